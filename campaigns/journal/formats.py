"""The list of formats that the journal downloads in, each with the module that writes it."""

from collections.abc import Iterable
from importlib import import_module
from typing import NamedTuple

from campaigns.journal.journal import Journal


class Format(NamedTuple):
    label: str
    purpose: str
    content_type: str
    module: str
    binary: bool = False

    def write(self, journal: Journal) -> Iterable[bytes]:
        """Text comes as a stream. A binary file is made at once, so any refusal or warning comes first."""
        # Imported when asked for: the PDF and spreadsheet libraries would slow the start of every command.
        chunks: Iterable[bytes] = import_module(f"campaigns.journal.writers.{self.module}").write(journal)
        return chunks


_XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

FORMATS = {
    "pdf": Format("PDF", "An almanac to print", "application/pdf", "pdf", binary=True),
    "md": Format("Markdown", "One page, for a wiki", "text/markdown; charset=utf-8", "markdown"),
    "xlsx": Format("XLSX", "For Excel or LibreOffice", _XLSX_TYPE, "xlsx", binary=True),
    "csv": Format("CSV", "For any spreadsheet", "text/csv; charset=utf-8", "csv"),
    "json": Format("JSON", "For scripts", "application/json", "json"),
    "zip": Format("Obsidian", "A folder of linked notes", "application/zip", "obsidian", binary=True),
}

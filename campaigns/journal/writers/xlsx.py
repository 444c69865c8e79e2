"""The XLSX download: one sheet with typed cells, a frozen header, and no text that runs as a formula."""

import io
import re
from contextlib import suppress
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from campaigns.journal.columns import columns_of, rows_of
from campaigns.journal.journal import Journal
from weather.errors import InputError
from weather.overland.row import Value

CELL_LENGTH = 32_767
WIDTHS = {
    "date": 22,
    "party": 20,
    "hex_name": 20,
    "sky": 15,
    "night_sky": 15,
    "ground": 12,
    "moon": 18,
    "headline": 18,
}
PROSE = (
    "route",
    "event",
    "battles",
    "disease_checks",
    "note",
    "secret_note",
    "ruling",
    "sentence",
    "cold_and_heat",
)
PROSE_WIDTH = 45

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_WRAPPED = Alignment(wrap_text=True, vertical="top")
_CUT_SHORT = (
    f"A spreadsheet’s cell holds {CELL_LENGTH:,} characters, so some days’ notes are cut short. "
    "The other formats have them whole."
)


def write(journal: Journal) -> list[bytes]:
    workbook, file = Workbook(write_only=True), io.BytesIO()
    workbook.properties.creator = "Hexcast"
    sheet = workbook.create_sheet("Journal")
    try:
        _fill(sheet, journal)
        workbook.save(file)
    except OSError as error:
        _discard(sheet)
        raise InputError(
            f"An XLSX file is put together in the temporary folder, which cannot take it ({error.strerror}). "
            "Make room there, set TMPDIR to another, or choose CSV."
        ) from error
    return [file.getvalue()]


def _discard(sheet: Any) -> None:
    """openpyxl would keep its temporary file until the server stops, and complain as it is collected."""
    if writer := sheet._writer:
        for stream in filter(None, (sheet._rows, writer.xf)):
            with suppress(OSError, StopIteration):
                stream.close()
        writer.cleanup()


def _fill(sheet: Any, journal: Journal) -> None:
    columns = columns_of(journal)
    sheet.freeze_panes = "C2"
    for number, name in enumerate(columns, start=1):
        width = PROSE_WIDTH if name in PROSE else WIDTHS.get(name, max(len(name) + 4, 10))
        sheet.column_dimensions[get_column_letter(number)].width = width
    sheet.append([_heading(sheet, name) for name in columns])
    count = 1
    for row in rows_of(journal, columns):
        sheet.append([_text(sheet, value, journal) if isinstance(value, str) else value for value in row])
        count += 1
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{count}"


def _heading(sheet: Any, name: str) -> Any:
    cell = WriteOnlyCell(sheet, name)
    cell.font, cell.fill = Font(bold=True), PatternFill("solid", start_color="ECE3CF")
    return cell


def _text(sheet: Any, text: str, journal: Journal) -> Any | Value:
    if not text:
        return None
    if len(text) > CELL_LENGTH and _CUT_SHORT not in journal.warnings:
        journal.warnings.append(_CUT_SHORT)
    cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub(" ", text))
    # Left to itself, the library takes "=…" for a formula and "#N/A" for an error.
    cell.data_type = "s"
    if len(text) > PROSE_WIDTH or "\n" in text:
        cell.alignment = _WRAPPED
    return cell

"""Reads CSV, TSV, XLSX and pasted tables as numbered rows of text."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice
from typing import NamedTuple

from campaigns.importers.text import check_size, check_unpacked_size, decode, encoding_warnings, tidy, visible
from weather.errors import InputError

MAX_ROWS = 200_000
MAX_COLUMNS = 200
# A spreadsheet may save every row that it has, empty or not.
_SHEET_ROWS = 2**20
_SEPARATORS = "\t;,|"
_DECIMAL_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9]+(?:[;\t|]|$))", re.MULTILINE)
_QUOTED_CELL = re.compile(r'(?<![^\t;,|\n])"[^"]*(?:(?:""[^"]*)*"(?![^\t;,|\r\n])|\Z)')
_MARKDOWN_RULE = re.compile(r"^(?=[|: ]*(?:--|:-|-:|\|-\|))(?=[-: ]*\|)[-|: ]+\r?$", re.MULTILINE)
_MARKDOWN_FENCE = re.compile(r"```+ ?\w*")
_EMPHASIS = re.compile(r"^(\*\*|__|[*_`])(.+)\1$")
_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


class TooManyRowsError(InputError):
    pass


class _Flattened(str):
    """A cell that was put on one line. `typed` has its line breaks and indents."""

    typed: str


class Row(NamedTuple):
    number: int
    """The line on which it starts, or the sheet's own row number."""
    cells: list[str]

    def cell(self, column: int | None) -> str:
        """Empty where the row is short, or the table has no such column."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def prose(self, column: int | None) -> str:
        """Like `cell`, but with its line breaks."""
        cell = self.cell(column)
        return cell.typed if isinstance(cell, _Flattened) else cell


class Sheet(NamedTuple):
    name: str
    """Empty for a text file."""
    rows: list[Row]


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise TooManyRowsError(f"The table is over the limit of {MAX_ROWS:,} rows. Use a smaller one.")


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_sheets(data: bytes) -> list[list[Row]]:
    """The filled rows of each visible sheet. A text file is one sheet."""
    return [sheet.rows for sheet in read_named_sheets(data)]


def read_named_sheets(data: bytes) -> list[Sheet]:
    check_size(len(data))
    return _read_workbook(data) if is_workbook(data) else [Sheet("", read_text(decode(data)))]


def sheet_warnings(data: bytes) -> list[str]:
    """Of a guessed encoding, which a workbook does not have."""
    return [] if is_workbook(data) else encoding_warnings(data)


def read_text(text: str) -> list[Row]:
    """The filled rows of delimited text, whatever its separator."""
    if text.count("\n") > _SHEET_ROWS + 1:
        check_rows(text.count("\n"))
    hint = re.match(r'"?sep=([\t;,|])"?\r?\n', text, re.IGNORECASE)
    separator = hint[1] if hint else max(_SEPARATORS, key=lambda each: _regularity(text, each))
    if separator == "|" and _MARKDOWN_RULE.search(text):
        return _filled(_markdown_rows(text))
    return _filled(islice(_split(text, separator), 1 if hint else 0, None))


def _markdown_rows(text: str) -> Iterator[Row]:
    """Without rules, emphasis and the bars at the edges. A line of prose is a row of one cell."""
    for number, line in enumerate(text.split("\n"), start=1):
        if not _MARKDOWN_RULE.match(line):
            cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
            yield Row(number, [_EMPHASIS.sub(r"\2", cell.strip()).replace("\\|", "|") for cell in cells])


def _regularity(text: str, separator: str) -> float:
    """How well the opening lines agree on a number of cells."""
    opening = _DECIMAL_COMMA.sub("", _QUOTED_CELL.sub("text", text[:50_000]))
    rows = islice(csv.reader(io.StringIO(opening, newline=None), delimiter=separator), 200)
    widths = [len(cells) for cells in rows if cells]
    counts = Counter(width for width in widths if width > 1)
    if not counts:
        return float(separator == ",") / 2
    [(usual, agreeing)] = counts.most_common(1)
    # Tabs and semicolons seldom turn up by chance, as commas do.
    trust = 1 if separator in ",|" else 1.5
    from_the_top = widths[0] == usual and agreeing > len(widths) / 2
    return trust * (agreeing + counts.total()) * (2 if from_the_top else 1)


def _split(text: str, separator: str) -> Iterator[Row]:
    # The extra line is swallowed only by a quotation that is never closed.
    lines = io.StringIO(f"{text}\n\0", newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if cells and cells[-1].endswith("\n\0"):
                raise csv.Error
            yield Row(number, cells)
            number = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"Line {number} has a quotation mark that is never closed, or an endless cell. Mend that line."
        ) from error


def _filled(rows: Iterable[Row]) -> list[Row]:
    filled = []
    for number, cells in rows:
        if not any(cells):
            continue
        texts = [cell and _on_one_line(cell) for cell in cells[:MAX_COLUMNS]]
        while texts and not texts[-1]:
            texts.pop()
        if texts and not (len(texts) == 1 and _MARKDOWN_FENCE.fullmatch(texts[0])):
            filled.append(Row(number, texts))
        check_rows(len(filled))
    return filled


def _on_one_line(cell: str) -> str:
    if (line := tidy(cell)) == cell.strip():
        return line
    flattened = _Flattened(line)
    flattened.typed = visible(cell).replace("\xa0", " ").replace("\r\n", "\n").strip()
    return flattened


def _read_workbook(data: bytes) -> list[Sheet]:
    if data.startswith(_OLD_EXCEL):
        raise InputError("This is an old or password-protected Excel file. Save it as plain XLSX or CSV.")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_unpacked_size(sum(member.file_size for member in archive.infolist()))
        return _sheets(data)
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error of its own: a damaged file may raise any.
        raise InputError(
            "The file is damaged, or is not an XLSX workbook. Save it as XLSX or CSV."
        ) from error


def _sheets(data: bytes) -> list[Sheet]:
    from openpyxl import load_workbook  # Slow to import, and seldom needed.

    warnings.filterwarnings("ignore", module="openpyxl")
    sheets = []
    with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)) as book:
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                # Some programs record a wrong size, which would cut the sheet short.
                sheet.reset_dimensions()
                values = enumerate(islice(sheet.iter_rows(values_only=True), _SHEET_ROWS), start=1)
                rows = _filled(Row(n, [_text(v) for v in row[:MAX_COLUMNS]]) for n, row in values)
                sheets.append(Sheet(tidy(sheet.title), rows))
    return sheets


def _text(value: object) -> str:
    if isinstance(value, float):
        # A leading zero shows that 1.125 is not a thousand and more.
        return re.sub(r"\b[1-9][0-9]{0,2}\.[0-9]{3}$", r"0\g<0>", f"{value:.12g}")
    return "" if value is None else str(value)

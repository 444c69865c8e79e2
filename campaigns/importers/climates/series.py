"""Finds the labelled runs of twelve months in a climate table, whether they go across or down."""

import re
from itertools import zip_longest
from typing import NamedTuple

from campaigns.importers.climates import wikitext
from campaigns.importers.tables import read_text
from campaigns.importers.text import fold
from weather.calendar import EARTH
from weather.climate.months import MONTHS
from weather.errors import InputError

MAX_CHARACTERS = 50_000
MONTH_NAMES = tuple(month.name for month in EARTH.months)
SHAPE = "Paste a table with twelve months of mean highs, mean lows, and wet days or precipitation."

_FIGURE = r"[-+−\u2010-\u2014]?[.,]?[0-9]+(?:[.,][0-9]+)*(?:E[-+][0-9]{2})?"
_UNIT = r"(?:[°º˚] ?[CF]?|[CF℃℉%\"″]|mm|cm|in|inches|days?|mph|km/h|kph|m/s|kn|kt|knots)"
CELL = re.compile(rf"({_FIGURE}) ?({_UNIT})?", re.IGNORECASE)
TRACE = re.compile(r"trace|tr\.?|t|< ?[0-9]*[.,]?[0-9]+", re.IGNORECASE)
_FALLS = re.compile(r"precip|rain|snow|wet", re.IGNORECASE)
_FOOTNOTE = re.compile(r"\[(?:[0-9]{1,3}|[a-z]|(?:note|nb) [0-9]+)\]|(?<=[0-9])[*†‡]+")
# Encyclopedias give each figure again in the other unit, in brackets and often on a line of its own.
_CONVERSION = re.compile(rf"(?<=[\w°.])\s{{0,6}}\((?:{_FIGURE} ?{_UNIT}?|[Tt]race)\)(?: ?°[CF])?")
_MONTH_OF_WORD = {
    word.lower(): n for n, name in enumerate(MONTH_NAMES) for word in (name, name[:3], name[:4])
}
_HEADING = re.compile(rf"\S+(?: \(?{_UNIT}\)?(?!\S))*")
_GAP = re.compile(r"\W*|n\W?a\W?|nan|inf|null|#.*|\S*[0-9]\S*|x+", re.IGNORECASE)
_FEWEST_SERIES = 3


class Series(NamedTuple):
    label: str
    cells: list[str]
    """From January, where the table names its months. A thirteenth is the year's."""


def find_series(text: str) -> list[Series]:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"That is over the limit of {MAX_CHARACTERS:,} characters. {SHAPE}")
    if wikitext.is_wikitext(text):
        text = wikitext.as_table(text)
    lines = _lines(_CONVERSION.sub("", _FOOTNOTE.sub("", text)))
    if _runs_down(lines):
        lines = _turned(lines)
    order = next(filter(None, map(_month_order, lines)), None)
    found = [_series(line, order) for line in lines if _figures_in(line) >= _FEWEST_SERIES]
    return [series for series in found if not _counts_the_months(series)]


def _lines(text: str) -> list[list[str]]:
    plain = text.splitlines()
    spaced = [_split_at_spaces(line) for line in plain]
    if "\t" not in text and sum(_figures_in(line) >= _FEWEST_SERIES for line in spaced) >= _FEWEST_SERIES:
        return [line for line in spaced if line]
    return [row.cells for row in read_text(text)]


def _split_at_spaces(line: str) -> list[str]:
    """A label, then figures with only spaces between them."""
    words = [word for word in line.split() if word != "|"]
    label_ends = max((n + 1 for n, word in enumerate(words) if not _is_figure(word)), default=0)
    if label_ends == len(words):
        return _HEADING.findall(" ".join(words))
    return [" ".join(words[:label_ends]), *words[label_ends:]]


def _is_figure(cell: str) -> bool:
    return bool(CELL.fullmatch(cell) or TRACE.fullmatch(cell))


def _figures_in(line: list[str]) -> int:
    return sum(map(_is_figure, line))


def _runs_down(lines: list[list[str]]) -> bool:
    if any(map(_month_order, lines)):
        return False
    counts = [count for count in map(_figures_in, lines) if count >= 2]
    return bool(counts) and (
        len(counts) > max(counts) or _month_order([line[0] for line in lines]) is not None
    )


def _turned(lines: list[list[str]]) -> list[list[str]]:
    """A table with a line for each month, turned to have a line for each figure."""
    body = [line for line in lines if _figures_in(line) >= 2 or fold(line[0]) in _MONTH_OF_WORD]
    above = lines[: lines.index(body[0])]
    width = len(body[0])
    headings = [[""] * (width - len(line)) + line for line in above if width - 1 <= len(line) <= width]
    labels = [" ".join(words) for words in zip(*headings, strict=True)] or [""] * width
    return [list(column) for column in zip_longest(labels, *body, fillvalue="")]


def _month_order(line: list[str]) -> list[int] | None:
    months = [_MONTH_OF_WORD[word] for word in fold(" ".join(line)).split() if word in _MONTH_OF_WORD]
    return months if sorted(months) == list(range(MONTHS)) else None


def _series(line: list[str], order: list[int] | None) -> Series:
    # T means a trace only in rows of precipitation, and not in a label such as "Max T".
    is_figure = _is_figure if _FALLS.search(" ".join(line)) else CELL.fullmatch
    first = next((n for n, cell in enumerate(line) if is_figure(cell)), len(line))
    # A gap after the label is a missing January, which must not let the year's figure slip in as December.
    while first > 1 and line[0] and len(line) - first <= MONTHS and _GAP.fullmatch(line[first - 1]):
        first -= 1
    label, cells = " ".join(line[:first]).strip(), line[first:]
    if order and len(cells) >= MONTHS:
        cells = [cells[order.index(month)] for month in range(MONTHS)] + cells[MONTHS:]
    return Series(label, cells)


def _counts_the_months(series: Series) -> bool:
    return [cell.lstrip("0") for cell in series.cells[:MONTHS]] == [str(n + 1) for n in range(MONTHS)]

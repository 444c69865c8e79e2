"""Finds the columns of a table that describe its hexes, and joins a row's into one description."""

import re
from collections.abc import Callable, Iterable
from itertools import islice

from campaigns.importers.maps.table_keys import position_of, unmarked
from campaigns.importers.maps.terrain_words import meaning_of
from campaigns.importers.tables import Row
from campaigns.importers.text import fold

_SAMPLED_CELLS = 200
_SENTENCE_WORDS = 5
# These say only that the column describes the hex, so they are not repeated in the description.
_GENERAL = r"description|descr?|note|key|text|entry|content|detail|summary|comment|remark|info|information"
_PARTICULAR = (
    r"feature|encounter|lair|landmark|hidden|secret|poi|interest|location|site|settlement|dungeon|ruin"
    r"|treasure|loot|npc|monster|creature|inhabitant|faction|rumou?r|hook|hazard|resource|event"
)
_WHOSE = r"(?:(?:hex|gm|dm|referee|judge|my|short|long|full)(?: s)? )?"
_GENERAL_HEADING = re.compile(rf"{_WHOSE}(?:{_GENERAL})s?")
_PLAIN_HEADING = re.compile(rf"{_WHOSE}(?:points? of )?(?:{_GENERAL}|{_PARTICULAR})s?(?: ?[0-9])?")
_HEADING_WORD = re.compile(rf"\b(?:{_GENERAL}|{_PARTICULAR})s?[0-9]?\b")
_MARKDOWN_BREAK = re.compile(r" ?<br ?/?> ?", re.IGNORECASE)


def is_plain_heading(cell: str) -> bool:
    """Such as `GM notes`, which could hardly be anything but a heading."""
    return bool(_PLAIN_HEADING.fullmatch(fold(cell[:100])))


def headed_as_prose(heading: Row, rows: list[Row]) -> list[int]:
    """The columns whose headings promise descriptions, except a second column of hex numbers."""
    named = [at for at, cell in enumerate(heading.cells) if _HEADING_WORD.search(fold(cell[:100]))]
    return [
        at
        for at in named
        if not (re.search("key|location", fold(heading.cell(at))) and _share(rows, at, position_of) > 1 / 2)
    ]


def holding_prose(rows: list[Row], share: float = 1 / 4) -> list[int]:
    """The columns in which more than this share of the filled cells are sentences."""
    return [at for at in _columns(rows) if _share(rows, at, _is_sentence) > share]


def holding_words(rows: list[Row]) -> list[int]:
    return [at for at in _columns(rows) if _share(rows, at, re.compile(r"[^\W\d]{3}").search) > 1 / 2]


def lists_terrains(rows: list[Row], column: int) -> bool:
    """As in `forest` and `rolling hills`, but not `forest shrine` or `hill giant`."""
    return _share(rows, column, lambda cell: len(cell.split()) <= 2 and meaning_of(cell.split()[-1])) > 4 / 5


def description(headings: Row, row: Row, columns: Iterable[int]) -> str:
    """A line for each cell, after its heading where that says something, as in `Lair: an owlbear`."""
    lines = []
    for at in columns:
        heading, text = headings.cell(at).rstrip(":?"), _MARKDOWN_BREAK.sub("\n", unmarked(row.prose(at)))
        is_telling = heading and not _GENERAL_HEADING.fullmatch(fold(heading))
        lines.append(f"{heading}: {text}" if is_telling else text)
    return "\n".join(dict.fromkeys(lines)).strip()


def _is_sentence(cell: str) -> bool:
    return len(cell.split(maxsplit=_SENTENCE_WORDS)) >= _SENTENCE_WORDS


def _columns(rows: list[Row]) -> range:
    return range(max((len(row.cells) for row in rows), default=0))


def _share(rows: list[Row], column: int, test: Callable[[str], object]) -> float:
    """Of the column's first filled cells, those that pass the test. A key often leaves most hexes empty."""
    cells = list(islice(filter(None, (row.cell(column) for row in rows)), _SAMPLED_CELLS))
    return sum(bool(test(cell)) for cell in cells) / (len(cells) or 1)

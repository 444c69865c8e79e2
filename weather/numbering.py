"""How a map labels its hexes, such as 0302 or C2, so that new hexes can be labelled and placed like them."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from string import ascii_uppercase
from typing import NamedTuple

from weather.grid import Position, label_for, parse_label

_LETTERED = re.compile(r"([A-Za-z]{1,2})([- ]?)([0-9]{1,4})")
_LAST_LETTERED_COLUMN = 26 * 27


def parse_lettered(label: str) -> Position | None:
    """`B7` is column 2, row 7. After Z comes AA."""
    found = _LETTERED.fullmatch(label.strip())
    if not found:
        return None
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ascii_uppercase.index(letter) + 1
    return Position(column, int(found[3]))


class Letters(NamedTuple):
    """How a lettered label is spelt: `C2`, `c-02`."""

    lower_case: bool
    separator: str
    digits: int

    def label(self, column: int, row: int) -> str:
        first, last = divmod(column - 1, 26)
        letters = (ascii_uppercase[first - 1] if first else "") + ascii_uppercase[last]
        return f"{letters.lower() if self.lower_case else letters}{self.separator}{row:0{self.digits}}"


class Numbering(NamedTuple):
    """A way of labelling hexes. `shift` is added to a label's column and row to give the hex's position."""

    letters: Letters | None = None
    row_first: bool = False
    shift: Position = Position(0, 0)

    def label(self, position: Position) -> str:
        """A position that letters cannot spell, such as one left of column A, gets a numeric label."""
        said = self._ordered(Position(position.column - self.shift.column, position.row - self.shift.row))
        if self.letters and 1 <= said.column <= _LAST_LETTERED_COLUMN and said.row >= 0:
            return self.letters.label(*said)
        return label_for(said)

    def position(self, label: str) -> Position | None:
        said = (parse_lettered(label) if self.letters else None) or parse_label(label)
        if said is None:
            return None
        column, row = self._ordered(said)
        return Position(column + self.shift.column, row + self.shift.row)

    def _ordered(self, position: Position) -> Position:
        return Position(position.row, position.column) if self.row_first else position


def numbering_of(labels: Mapping[Position, str]) -> Numbering:
    """The numbering that most of these labels follow, or else the usual column and row."""
    fits = [list(_fitting(position, label)) for position, label in labels.items()]
    votes = Counter(numbering for fitting in fits for numbering in fitting)
    return next((one for one, count in votes.most_common(1) if 2 * count > sum(map(bool, fits))), Numbering())


def _fitting(position: Position, label: str) -> Iterator[Numbering]:
    spellings: list[Letters | None] = [None]
    if found := _LETTERED.fullmatch(label):
        # C12 does not show whether its map writes C2 or C02.
        widths = [len(found[3])] if found[3].startswith("0") else range(1, len(found[3]) + 1)
        spellings = [Letters(found[1].islower(), found[2], digits) for digits in widths]
    for letters in spellings:
        for row_first in (False, True):
            if said := Numbering(letters, row_first).position(label):
                yield Numbering(
                    letters, row_first, Position(position.column - said.column, position.row - said.row)
                )

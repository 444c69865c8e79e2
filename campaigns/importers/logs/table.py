"""Finds a log's sheet, and gives each of its columns the role that is guessed or chosen for it."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice
from string import ascii_uppercase
from typing import NamedTuple

from campaigns.importers.examples import first_few
from campaigns.importers.logs.columns import guess_roles
from campaigns.importers.logs.date_cells import count_in, is_date
from campaigns.importers.logs.headings import SEARCHED_ROWS, split_headings
from campaigns.importers.logs.values import EVERY_SHEET, Choices, Column, Line, Role, Surroundings, Table
from campaigns.importers.tables import Row, Sheet, read_named_sheets, sheet_warnings
from weather.errors import InputError
from weather.matching import named

_SAMPLED_CELLS = 40
_EXAMPLES = 3
_DATED_LINE = re.compile(r"(?:[-*•] )?(.{1,80}?)(?:: | [-–—] )")
_OF_WEATHER = (Role.WEATHER, Role.HIGH, Role.LOW, Role.WIND)
_OF_DATES = (Role.DATE, Role.MONTH, Role.DAY)


class _Guess(NamedTuple):
    name: str
    headings: list[str]
    rows: list[Row]
    samples: list[list[str]]
    roles: list[Role]

    @property
    def score(self) -> tuple[bool, bool, int]:
        """How like a log it looks. A table to roll on has weather too, but no dates."""
        has_weather, has_dates = (not set(self.roles).isdisjoint(some) for some in (_OF_WEATHER, _OF_DATES))
        return has_weather, has_dates, len(self.rows)


def read_table(data: bytes, choices: Choices, around: Surroundings) -> Table:
    """Raises only InputError."""
    guesses = [_guess(sheet, around) for sheet in read_named_sheets(data) if sheet.rows]
    if not guesses:
        raise InputError("The file is empty. Check that it is the right one.")
    every = choices.sheet == EVERY_SHEET
    best = max(guesses, key=lambda guess: guess.score)
    if choices.sheet and not every:
        best = _sheet_named(choices.sheet, guesses)
    alike = [guess for guess in guesses if (guess.headings, guess.roles) == (best.headings, best.roles)]
    warnings = sheet_warnings(data)
    if not choices.sheet and (others := [f"“{guess.name}”" for guess in alike if guess is not best]):
        warnings.append(
            f"Only “{best.name}” is read. These sheets have the same columns: {first_few(others)}."
        )
    columns = [
        Column(at, _letter(at), heading, role, list(dict.fromkeys(cells))[:_EXAMPLES])
        for at, (heading, role, cells) in enumerate(zip(best.headings, best.roles, best.samples, strict=True))
    ]
    return Table(
        EVERY_SHEET if every else best.name,
        [guess.name for guess in guesses],
        _corrected(columns, choices.roles),
        [Line(row, one.name if every else "") for one in (alike if every else [best]) for row in one.rows],
        warnings,
    )


def _sheet_named(name: str, guesses: Sequence[_Guess]) -> _Guess:
    if found := named(name, guesses, lambda guess: [guess.name]):
        return found[0]
    sheets = ", ".join(f"“{guess.name}”" for guess in guesses if guess.name)
    cure = f"Choose one of: {sheets}." if sheets else "Only an XLSX file has sheets."
    raise InputError(f"There is no sheet “{name}”. {cure}", field="sheet")


def _guess(sheet: Sheet, around: Surroundings) -> _Guess:
    headings, rows = split_headings(_dates_apart(sheet.rows, around), around)
    # A row with one cell, in a wider table, is a title.
    full = [row for row in rows if sum(map(bool, row.cells)) > 1]
    full = full if len(full) * 2 > len(rows) else rows
    samples = [
        list(islice(filter(None, (row.cell(at) for row in full)), _SAMPLED_CELLS))
        for at in range(len(headings))
    ]
    return _Guess(sheet.name, headings, rows, samples, guess_roles(headings, samples, around))


def _dates_apart(rows: list[Row], around: Surroundings) -> list[Row]:
    """Plain lines such as "7 Thaw: cold, overcast" become a date and its words."""

    def is_dated(row: Row) -> bool:
        found = _DATED_LINE.match(row.cell(0))
        return bool(
            found and (count_in(found[1]) is not None or is_date(found[1], around.calendar, around.today))
        )

    opening = rows[:SEARCHED_ROWS]
    if sum(map(is_dated, opening)) * 2 <= len(opening):
        return rows
    lines = ((row, ", ".join(filter(None, row.cells))) for row in rows)
    return [
        Row(row.number, [found[1], line[found.end() :]] if (found := _DATED_LINE.match(line)) else [line])
        for row, line in lines
    ]


def _letter(index: int) -> str:
    before, last = divmod(index, len(ascii_uppercase))
    return (_letter(before - 1) if before else "") + ascii_uppercase[last]


def _corrected(columns: Sequence[Column], roles: Mapping[int | str, Role]) -> list[Column]:
    """A role that the GM gives is taken from the columns that were only guessed to have it."""
    given = {_index_of(which, columns): role for which, role in roles.items()}
    dropped = set(given.values()) | ({Role.DATE} if {Role.MONTH, Role.DAY} <= set(given.values()) else set())
    return [
        column._replace(role=given.get(column.number, Role.NONE if column.role in dropped else column.role))
        for column in columns
    ]


def _index_of(which: int | str, columns: Sequence[Column]) -> int:
    if isinstance(which, int):
        return which
    found = named(which, columns, lambda one: [one.heading]) or named(
        which, columns, lambda one: [one.letter]
    )
    if not found:
        known = ", ".join(column.heading or column.letter for column in columns)
        raise InputError(f"There is no column “{which}”. Give a letter, or one of: {known}.")
    return found[0].number

"""Finds a log's sheet, its headings and its columns."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice
from string import ascii_uppercase
from typing import NamedTuple

from campaigns.importers.examples import first_few
from campaigns.importers.logs.columns import guess_roles, role_named, tells_weather
from campaigns.importers.logs.dates import count_in, is_date, is_month
from campaigns.importers.logs.figures import is_unit
from campaigns.importers.logs.values import EVERY_SHEET, Choices, Column, Line, Role, Surroundings, Table
from campaigns.importers.tables import Row, Sheet, is_workbook, read_named_sheets
from campaigns.importers.text import encoding_warnings, fold
from weather.errors import InputError
from weather.matching import named

_SEARCHED_ROWS = 30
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
    def likeness(self) -> tuple[bool, bool, int]:
        """How like a log it looks. A table to roll on has weather too, but no dates."""
        has_weather, has_dates = (not set(self.roles).isdisjoint(some) for some in (_OF_WEATHER, _OF_DATES))
        return has_weather, has_dates, len(self.rows)


def read_table(data: bytes, choices: Choices, around: Surroundings) -> Table:
    """Raises only InputError."""
    guesses = [_guess(sheet, around) for sheet in read_named_sheets(data) if sheet.rows]
    if not guesses:
        raise InputError("The file is empty. Check that it is the right one.")
    every = choices.sheet == EVERY_SHEET
    best = max(guesses, key=lambda guess: guess.likeness)
    if choices.sheet and not every:
        best = _sheet_named(choices.sheet, guesses)
    alike = [guess for guess in guesses if (guess.headings, guess.roles) == (best.headings, best.roles)]
    warnings = [] if is_workbook(data) else encoding_warnings(data)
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
    sheet = sheet._replace(rows=_dates_apart(sheet.rows, around))
    heading = _heading_row(sheet.rows[:_SEARCHED_ROWS], around)
    rows = [row for row in sheet.rows if not heading or _is_of_the_body(row, heading)]
    width = max(len(row.cells) for row in sheet.rows)
    headings = [heading.cell(at) if heading else "" for at in range(width)]
    if heading and rows and _gives_units(rows[0]):
        units = rows.pop(0)
        headings = [
            f"{text} ({unit})" if is_unit(unit := units.cell(at)) else text
            for at, text in enumerate(headings)
        ]
    # A row with one cell, in a wider table, is a title.
    full = [row for row in rows if sum(map(bool, row.cells)) > 1]
    full = full if len(full) * 2 > len(rows) else rows
    samples = [
        list(islice(filter(None, (row.cell(at) for row in full)), _SAMPLED_CELLS)) for at in range(width)
    ]
    return _Guess(sheet.name, headings, rows, samples, guess_roles(headings, samples, around))


def _dates_apart(rows: list[Row], around: Surroundings) -> list[Row]:
    """Plain lines such as "7 Thaw: cold, overcast" become a date and its words."""

    def is_dated(row: Row) -> bool:
        found = _DATED_LINE.match(row.cell(0))
        return bool(
            found and (count_in(found[1]) is not None or is_date(found[1], around.calendar, around.today))
        )

    opening = rows[:_SEARCHED_ROWS]
    if sum(map(is_dated, opening)) * 2 <= len(opening):
        return rows
    lines = ((row, ", ".join(filter(None, row.cells))) for row in rows)
    return [
        Row(row.number, [found[1], line[found.end() :]] if (found := _DATED_LINE.match(line)) else [line])
        for row, line in lines
    ]


def _gives_units(row: Row) -> bool:
    """Whether it is a second row of headings, with only units or dashes."""
    return all(is_unit(cell) or not fold(cell) for cell in row.cells)


def _is_of_the_body(row: Row, heading: Row) -> bool:
    """A title above the headings is kept, since it may give the month."""
    return row.cells != heading.cells and (row.number > heading.number or sum(map(bool, row.cells)) == 1)


def _heading_row(rows: Sequence[Row], around: Surroundings) -> Row | None:
    """The row that names the most roles or, in a language that we do not know, the last before any data."""
    opening = []
    for row in rows:
        if sum(map(bool, row.cells)) > 1 and _is_data(row, around) and _roles_in(row) < 2:
            break
        opening.append(row)
    if any(map(_roles_in, opening)):
        return max(opening, key=_roles_in)
    wide = [row for row in opening if sum(map(bool, row.cells)) > 1]
    return wide[-1] if wide and len(opening) < len(rows) else None


def _roles_in(row: Row) -> int:
    """A heading such as Rain counts only beside one that cannot be a day's weather."""
    headings = [cell for cell in row.cells if len(cell.split()) <= 4 and role_named(cell)]
    if any(cell.isdigit() for cell in row.cells) or all(map(tells_weather, headings)):
        return 0
    return len(headings) if len(headings) * 4 >= len(set(row.cells) - {""}) else 0


def _is_data(row: Row, around: Surroundings) -> bool:
    calendar, today = around.calendar, around.today
    return any(
        re.match(r"[-−]?[0-9]", cell)
        or tells_weather(cell)
        or is_month(cell[:200], calendar, today)
        or is_date(cell[:200], calendar, today)
        for cell in filter(None, row.cells)
    )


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

"""Tells a log's headings from its titles and its days."""

import re
from collections.abc import Sequence

from campaigns.importers.logs.columns import role_named, tells_weather
from campaigns.importers.logs.date_cells import is_date, is_month
from campaigns.importers.logs.figures import is_unit
from campaigns.importers.logs.values import Surroundings
from campaigns.importers.tables import Row
from campaigns.importers.text import fold

SEARCHED_ROWS = 30


def split_headings(rows: Sequence[Row], around: Surroundings) -> tuple[list[str], list[Row]]:
    """Each column's heading, which may be empty, and the other rows."""
    heading = _heading_row(rows[:SEARCHED_ROWS], around)
    width = max(len(row.cells) for row in rows)
    if not heading:
        return [""] * width, list(rows)
    headings = [heading.cell(at) for at in range(width)]
    body = [row for row in rows if _is_of_the_body(row, heading)]
    if body and _gives_units(body[0]):
        units = body.pop(0)
        headings = [
            f"{text} ({unit})" if is_unit(unit := units.cell(at)) else text
            for at, text in enumerate(headings)
        ]
    return headings, body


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

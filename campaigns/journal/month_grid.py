"""A month laid out in weeks, whatever the calendar."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from campaigns.calendars.weeks import in_weeks, wrapped
from campaigns.journal.words import Line
from weather.calendar import Calendar, Date, MoonPhase

COLUMNS_WITHOUT_A_WEEK = 7


class Cell(NamedTuple):
    """`line` is missing for a day that is not in the journal. A day outside the week spans a whole row."""

    day: int
    date: Date
    moons: tuple[MoonPhase, ...]
    line: Line | None
    span: int


class MonthGrid(NamedTuple):
    weekdays: tuple[str, ...]
    rows: list[list[Cell | None]]


def month_grid(lines: Sequence[Line], calendar: Calendar) -> MonthGrid:
    days = calendar.month_span(lines[0].entry.day)
    week, by_day = calendar.week(days.start), {line.entry.day: line for line in lines}
    width = len(week) or min(len(days), COLUMNS_WITHOUT_A_WEEK)
    cells = []
    for day in days:
        date = calendar.date(day)
        span = width if week and date.weekday is None else 1
        cells.append(Cell(day, date, calendar.moons(day), by_day.get(day), span))
    return MonthGrid(week, list(_rows(cells, week)) if week else wrapped(cells, width))


def _rows(cells: Sequence[Cell], week: Sequence[str]) -> Iterator[list[Cell | None]]:
    for row in in_weeks(cells, week):
        yield from [row.cells] if row.in_week else ([cell] for cell in row.cells)

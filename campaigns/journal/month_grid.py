"""The Month page's grid: a month's days in rows of weeks, whatever the calendar."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from campaigns.calendars.weeks import in_weeks, wrapped
from campaigns.journal.entries import month_with_feasts, own_month
from campaigns.journal.words import Line
from weather.calendar import Calendar, Date, MoonPhase

COLUMNS_WITHOUT_A_WEEK = 7


class Cell(NamedTuple):
    """`line` is missing for a day that is not in the journal. A day outside the weeks spans a whole row."""

    day: int
    date: Date
    moons: tuple[MoonPhase, ...]
    line: Line | None
    span: int


class MonthGrid(NamedTuple):
    weekdays: tuple[str, ...]
    rows: list[list[Cell | None]]


def month_grid(lines: Sequence[Line], calendar: Calendar) -> MonthGrid:
    month, days = own_month(lines[0].entry.day, calendar), month_with_feasts(lines[0].entry.day, calendar)
    week, by_day = calendar.week(month.start), {line.entry.day: line for line in lines}
    width = len(week) or min(len(month), COLUMNS_WITHOUT_A_WEEK)

    def cell(day: int) -> Cell:
        date = calendar.date(day)
        apart = day not in month or (week and date.weekday is None)
        return Cell(day, date, calendar.moons(day), by_day.get(day), width if apart else 1)

    cells = [cell(day) for day in month]
    rows: list[list[Cell | None]] = [[cell(day)] for day in range(days.start, month.start)]
    rows += _rows(cells, week) if week else wrapped(cells, width)
    rows += ([cell(day)] for day in range(month.stop, days.stop))
    return MonthGrid(week, rows)


def _rows(cells: Sequence[Cell], week: Sequence[str]) -> Iterator[list[Cell | None]]:
    for row in in_weeks(cells, week):
        yield from [row.cells] if row.in_week else ([cell] for cell in row.cells)

"""What the calendar editor shows of the calendar being typed."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from campaigns.calendars.weeks import Row, in_weeks
from weather.calendar import Calendar, Date, MoonPhase

_MAX_MOON_MARKS = 3


class Cell(NamedTuple):
    date: Date
    is_today: bool
    moons: list[MoonPhase]


class SeasonLength(NamedTuple):
    season: str
    start: str
    days: int


@dataclass(frozen=True)
class Preview:
    calendar: Calendar
    saved: Calendar
    today: int
    shown: int

    @property
    def is_changed(self) -> bool:
        return self.calendar != self.saved

    @property
    def date(self) -> str:
        return self.calendar.full_label(self.today)

    @property
    def weekday(self) -> str | None:
        return self.calendar.date(self.today).weekday

    @property
    def season(self) -> str:
        return self.calendar.season_name(self.today)

    @property
    def moons(self) -> tuple[MoonPhase, ...]:
        return self.calendar.moons(self.today)

    @property
    def was(self) -> str:
        """Today under the saved calendar, if its date or its season is changing."""
        before, after = (
            (each.full_label(self.today), each.season_name(self.today))
            for each in (self.saved, self.calendar)
        )
        return "" if before == after else ", ".join(before)

    @property
    def year_lengths(self) -> list[int]:
        return sorted({kind.days for kind in self.calendar.years.kinds})

    @property
    def seasons(self) -> list[SeasonLength]:
        """The seasons of the year shown, in the order of their starts."""
        year = self.calendar.year_span(self.shown)
        runs = [(season, list(days)) for season, days in groupby(year, self.calendar.season_name)]
        lengths = [len(days) for _, days in runs]
        if len(runs) > 1 and runs[0][0] == runs[-1][0]:
            runs, lengths = runs[1:], [*lengths[1:-1], lengths[-1] + lengths[0]]
        return [
            SeasonLength(season, self.calendar.short_label(days[0]), length)
            for (season, days), length in zip(runs, lengths, strict=True)
        ]

    @property
    def month(self) -> Date:
        return self.calendar.date(self.shown)

    @property
    def week(self) -> tuple[str, ...]:
        return self.calendar.week(self.shown)

    @property
    def year(self) -> str:
        return self.calendar.year_name(self.shown)

    @property
    def headings(self) -> list[tuple[str, str]]:
        """Each weekday, and a short form of it. "Weekday 3" is told apart by its end."""
        short = 3 if len(self.week) <= 7 else 2
        alike = len({name[:short] for name in self.week}) == 1
        return [(name, (name.split()[-1] if alike else name)[:short]) for name in self.week]

    @property
    def festivals(self) -> list[Date]:
        return [cell.date for cell in self.cells if cell.date.festival not in (None, cell.date.month_name)]

    @property
    def previous(self) -> int:
        return self.calendar.month_span(self.shown).start - 1

    @property
    def next(self) -> int:
        return self.calendar.month_span(self.shown).stop

    @cached_property
    def cells(self) -> list[Cell]:
        return [self._cell(day) for day in self.calendar.month_span(self.shown)]

    @property
    def rows(self) -> list[Row[Cell]]:
        return list(in_weeks(self.cells, self.week))

    def _cell(self, day: int) -> Cell:
        calendar = self.calendar
        ages = ((moon, calendar.moon_age(moon, day)) for moon in calendar.satellites)
        marks = [moon.phase(age) for moon, age in ages if moon.turns_new_or_full(age)]
        return Cell(calendar.date(day), day == self.today, marks[:_MAX_MOON_MARKS])

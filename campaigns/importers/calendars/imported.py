"""The result of importing a calendar, and its summary for `import-calendar --format json`."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from weather.calendar import Calendar, OwnSeason, SeasonStart
from weather.season import Season


@dataclass(frozen=True)
class ImportedCalendar:
    """Day 1 of `calendar` is the file's current date.

    If the file has several calendars, `choices` names them, and `chosen` is this one's index.
    """

    program: str
    calendar: Calendar
    warnings: list[str]
    choices: tuple[str, ...] = ()
    chosen: int = 0

    def summary(self) -> dict[str, Any]:
        calendar, today = self.calendar, self.calendar.date(1)
        year_in_era, era = calendar.reckoning.year_and_name(today)
        starts: Sequence[SeasonStart | OwnSeason] = calendar.own_seasons or calendar.seasons
        return {
            "program": self.program,
            "months": [{"name": month.name, "days": month.days} for month in calendar.months],
            "weekdays": list(calendar.weekdays),
            "days_in_common_year": calendar.common_year_days,
            "has_leap": bool(calendar.leaps),
            "moons": [
                {"name": moon.name, "cycle": float(moon.cycle), "phase": phase.name}
                for moon, phase in zip(calendar.satellites, calendar.moons(1), strict=True)
            ],
            "seasons": [
                {
                    "name": start.title,
                    "season": self._weather_of(start).value,
                    "month": calendar.months[start.month].name,
                    "day": start.day,
                }
                for start in starts
            ],
            "current": {
                "date": calendar.label(1),
                "year": today.year,
                "month": today.month_name,
                "day": today.day,
                "weekday": today.weekday,
                "year_in_era": year_in_era,
                "era": era,
            },
            "warnings": self.warnings,
            "eras": [
                {
                    "name": each.name,
                    "year": each.year,
                    "month": calendar.months[each.month].name,
                    "day": each.day,
                    "first_year": each.first_year,
                }
                for each in calendar.eras
            ],
            "calendars": list(self.choices),
        }

    def _weather_of(self, start: SeasonStart | OwnSeason) -> Season:
        """Of a season of the world's own, the weather halfway through it."""
        if isinstance(start, SeasonStart):
            return start.season
        calendar = self.calendar
        first = calendar.years.ordinal(0, start.month, start.day) - calendar.offset
        days = range(first, first + calendar.common_year_days)
        length = sum(1 for _ in takewhile(lambda day: calendar.season_name(day) == start.name, days))
        return calendar.season(first + length // 2)

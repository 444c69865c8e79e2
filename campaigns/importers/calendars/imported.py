"""The result of importing a calendar, and its summary for `import-calendar --format json`."""

from dataclasses import dataclass
from typing import Any

from weather.calendar import Calendar


@dataclass(frozen=True)
class ImportedCalendar:
    """Day 1 of `calendar` is the file's current date."""

    program: str
    calendar: Calendar
    warnings: list[str]

    def summary(self) -> dict[str, Any]:
        calendar, today = self.calendar, self.calendar.date(1)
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
                    "season": start.season.value,
                    "month": calendar.months[start.month].name,
                    "day": start.day,
                }
                for start in calendar.seasons
            ],
            "current": {
                "date": calendar.label(1),
                "year": today.year,
                "month": today.month_name,
                "day": today.day,
                "weekday": today.weekday,
            },
            "warnings": self.warnings,
        }

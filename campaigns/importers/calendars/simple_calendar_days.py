"""Simple Calendar's count of days, which gives its weekdays and moons and is not always the true count."""

from dataclasses import dataclass

from weather.calendar import Leap, Month, YearRule

# How many years from the file's own are searched for a difference that deserves a warning.
YEARS_CHECKED = 400


@dataclass(frozen=True)
class DayCount:
    """`leap_start` is the file's `startingYear`, and `year_zero` its `yearZero`."""

    months: tuple[Month, ...]
    leaps: tuple[Leap, ...]
    leap_years: YearRule | None
    leap_start: int
    year_zero: int

    def extra_days(self, year: int) -> int:
        """How far its count of days in this year is ahead of the true one."""
        return self._extra_leap_years(year) * sum(leap.days for leap in self.leaps)

    def extra_weekdays(self, year: int) -> int:
        in_week = (leap.days for leap in self.leaps if self.months[leap.month].in_week)
        return self._extra_leap_years(year) * sum(in_week)

    def _extra_leap_years(self, year: int) -> int:
        """How many more leap years Simple Calendar counts before this year than there were.

        In a leap year up to `leap_start`, it counts that year too. It corrects for this only at year 0.
        """
        if self.leap_years is None:
            return 0
        is_leap = self.leap_years.includes
        extra = (is_leap(year) and year <= self.leap_start) - (
            is_leap(self.year_zero) and self.year_zero <= self.leap_start
        )
        if self.year_zero == 0:
            return extra + (year > 0 or (year < 0 and not is_leap(year)))
        return extra - (year < self.year_zero and year <= 0 and is_leap(year))

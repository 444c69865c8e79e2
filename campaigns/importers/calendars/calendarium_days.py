"""Calendarium's own count of days, from which it takes weekdays, moons and seasons that go by length.

It is not the number of days that have passed: it leaves out intercalary ones, and reckons earlier years'
leap days by a formula. Today's values are taken from it, so that they are those that the GM sees there.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from campaigns.importers.calendars.calendarium_months import Layout, LeapDay
from campaigns.importers.calendars.document import Node
from weather.calendar import Calendar, limits

_YEARS_CHECKED = 9


class _MonthStart(NamedTuple):
    days_before: int
    weekday: int


class DayCount:
    """`year` is today's, and like every year given to a method it is counted with a year 0."""

    def __init__(self, static: Node, layout: Layout, today: int, has_year_zero: bool) -> None:
        self._static, self._layout, self._has_year_zero = static, layout, has_year_zero
        self._years, self._today = layout.structure.years, today
        self._starts: dict[int, dict[int, _MonthStart]] = {}
        self.year, _, _ = self._years.locate(today)
        self.skips_days = any(each.is_intercalary for each in layout.leap_days) or (
            not layout.is_older and any(each.is_intercalary for each in layout.months)
        )

    def days_before(self, ordinal: int) -> int:
        year, kind, day = self._years.locate(ordinal)
        month = kind.month_of(day)
        return self._month_starts(year)[month].days_before + day - kind.starts[month]

    @property
    def first_weekday(self) -> int:
        """Of this year, such that today's month starts on the same weekday as in Calendarium."""
        _, kind, day = self._years.locate(self._today)
        months, today = self._layout.months, kind.month_of(day)
        starts = self._month_starts(self.year)
        plain = [index for index in starts if not (months[index].is_intercalary or months[index].week_length)]
        month = min(plain, key=lambda index: (index < today, abs(index - today)), default=today)
        return starts[month].weekday - kind.week_days_before(month, kind.starts[month])

    def year_lengths(self) -> set[int]:
        firsts = [self.days_before(self._years.start(self.year + step)) for step in range(_YEARS_CHECKED)]
        return {later - earlier for earlier, later in pairwise(firsts)}

    def moons_jump(self) -> bool:
        return len({ordinal - start.days_before for ordinal, start in self._coming_months()}) > 1

    def weekdays_jump(self, calendar: Calendar) -> bool:
        for ordinal, start in self._coming_months():
            day = ordinal - calendar.offset
            week, weekday = calendar.week(day), calendar.date(day).weekday
            if weekday and not calendar.week_restarts and weekday != week[start.weekday % len(week)]:
                return True
        return False

    def _coming_months(self) -> Iterator[tuple[int, _MonthStart]]:
        for year in range(self.year, self.year + _YEARS_CHECKED):
            for index, start in self._month_starts(year).items():
                yield self._years.ordinal(year, index, 1), start

    def _month_starts(self, year: int) -> dict[int, _MonthStart]:
        if year not in self._starts:
            self._starts[year] = dict(
                self._reckon(year if year > 0 or self._has_year_zero else year - 1, year)
            )
        return self._starts[year]

    def _reckon(self, written: int, counted: int) -> Iterator[tuple[int, _MonthStart]]:
        """Each month of one year, which is given both as the file writes it and as counted with a year 0."""
        layout = self._layout
        held = [index for index, days in enumerate(self._years[counted].lengths) if days]
        counts = [index for index in held if layout.is_older or not layout.months[index].is_intercalary]
        days = self._days_before_year(written, sum(layout.months[index].days for index in counts))
        weekday = self._first_weekday_of(written)
        added = [
            each.month for each in layout.leap_days if each.falls_in(written) and not each.is_intercalary
        ]
        # The older plugin's weekdays look a month's leap days up by its place among the ordinary months.
        place = 0
        for index in held:
            yield index, _MonthStart(days, weekday)
            month = layout.months[index]
            days += month.days * (index in counts) + added.count(index)
            if not layout.is_older:
                weekday += month.days * (not month.is_intercalary) + added.count(index)
            elif not month.is_intercalary:
                weekday += month.days + added.count(place)
                place += 1

    def _first_weekday_of(self, year: int) -> int:
        """After an era that ends a year, Calendarium counts weekdays from that year."""
        eras = [] if self._layout.is_older else self._static["eras"].items("eras", limits.MAX_ERAS)
        ended = [each["date"]["year"].whole(year) for each in eras if each["endsYear"].flag()]
        year -= min((each for each in ended if each < year), default=0)
        first = self._static["firstWeekDay"].whole(0)
        if year == 1:
            return first
        days = self._days_before_year(
            year, sum(each.days for each in self._layout.months if not each.is_intercalary)
        )
        return (-days if year < 0 else days) + first + self._static["offset"].whole(0)

    def _days_before_year(self, year: int, year_days: int) -> int:
        if year == 1:
            return 0
        years = year - 1 if year > 0 else -year
        leap_days = (each for each in self._layout.leap_days if not each.is_intercalary)
        earlier = abs(year) - (year >= 0)
        return years * year_days + (
            0 if year == -1 else sum(_leap_days_in(earlier, each) for each in leap_days)
        )


def _leap_days_in(years: int, leap_day: LeapDay) -> int:
    conditions = leap_day.conditions
    counts = [(years + (0 if each.ignores_offset else leap_day.offset)) // each.years for each in conditions]
    total = 0
    for index, condition in enumerate(conditions):
        later = zip(counts[index + 1 :], conditions[index + 1 :], strict=True)
        own = counts[index] - sum(count for count, each in later if not each.is_exception)
        total += -own if condition.is_exception else own
    return total

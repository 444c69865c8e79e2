"""What every reader builds first: a file's months, leap days and festivals, to place its dates on."""

from collections.abc import Sequence
from typing import NamedTuple

from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.report import Report
from weather.calendar import Calendar, Festival, Interval, Leap, Month, OwnSeason, SeasonStart, YearRule
from weather.calendar.limits import (
    MAX_FESTIVALS,
    MAX_INTERVALS,
    MAX_LEAPS,
    MAX_YEAR,
    check_count,
    check_range,
)
from weather.calendar.year_rule import GREGORIAN
from weather.calendar.years import Year, lay_out
from weather.errors import InputError


class Week(NamedTuple):
    """The weekdays' names, and the index `first` of the weekday on which `year` begins."""

    names: tuple[str, ...]
    year: int
    first: int


class Structure:
    def __init__(
        self, months: Sequence[Month], leaps: Sequence[Leap] = (), festivals: Sequence[Festival] = ()
    ) -> None:
        if not months:
            raise InputError("The file’s calendar has no months. Add some, and export it again.")
        check_count(leaps, MAX_LEAPS, "leap rules")
        check_count(festivals, MAX_FESTIVALS, "festivals")
        self.months, self.leaps, self.festivals = tuple(months), tuple(leaps), tuple(festivals)
        self.years = lay_out(self.months, self.leaps, self.festivals)
        self.shortest_year = min(self.years.kinds, key=lambda kind: kind.days)

    def calendar(
        self,
        seasons: tuple[SeasonStart, ...],
        today: int,
        week: Week,
        own_seasons: tuple[OwnSeason, ...] = (),
    ) -> Calendar:
        """The calendar whose day 1 is `today`, which is counted in days since year 0 began."""
        calendar = Calendar(
            self.months,
            seasons,
            weekdays=week.names,
            leaps=self.leaps,
            festivals=self.festivals,
            offset=today - 1,
            own_seasons=own_seasons,
        )
        return calendar.with_year_beginning_on(week.year, week.first)

    def nearest_month(self, month: int) -> int:
        return min(max(month, 0), len(self.months) - 1)

    def ordinal(self, year: int, month: int, day: int) -> int:
        """Days since year 0 began. As in the programs, a day past the month's end falls in the next month."""
        return self.years.ordinal(year, self.nearest_month(month), day)

    def today(self, year: int, month: int, day: int, report: Report) -> int:
        check_range(year, -MAX_YEAR, MAX_YEAR, "The file’s current year")
        if 0 <= month < len(self.months) and 1 <= day <= self.years[year].lengths[month]:
            return self.years.ordinal(year, month, day)
        report.warn("The file’s current date is not in its calendar, so today is the first day of that year.")
        return self.years.start(year)

    def new_year(self, year: int, report: Report) -> int:
        check_range(year, -MAX_YEAR, MAX_YEAR, "The file’s year")
        report.warn(f"The file has no current day, so today is the first day of {year}.")
        return self.years.start(year)


def date_in(year: Year, day_of_year: int) -> tuple[int, int]:
    """The month's index and the day from 1, of a day of the year that counts from 0."""
    month = year.month_of(day_of_year)
    return month, day_of_year - year.starts[month] + 1


def whole_length_leaps(months: Sequence[Month], lengths: list[Node], years: YearRule | None) -> list[Leap]:
    """Leap days, from `lengths`: how long each month is in a leap year."""
    if years is None:
        return []
    extras = [length.whole(month.days) - month.days for month, length in zip(months, lengths, strict=True)]
    return [Leap(index, extra, years) for index, extra in enumerate(extras) if extra]


def voting_rule(pattern: Node, offset: int) -> YearRule:
    """The rule in which every term of the pattern has one vote, as in Calendaria."""
    return YearRule(tuple(sorted(pattern_intervals(pattern, offset), key=lambda interval: interval.every)))


def pattern_intervals(pattern: Node, offset: int) -> list[Interval]:
    """From a pattern such as `400,!100,4`, in which `!` marks an exception and `+` ignores the offset."""
    terms = [term.strip() for term in pattern.text().replace(";", ",").split(",") if term.strip()]
    check_count(terms, MAX_INTERVALS, "parts in one leap rule")
    if not terms:
        raise pattern.fault("is missing")
    return [
        every(Node(term.strip("!+ "), pattern.path).whole(), 0 if "+" in term else offset, skip="!" in term)
        for term in terms
    ]


def gregorian(start: int) -> YearRule:
    return YearRule(tuple(every(each.every, start, each.skip) for each in GREGORIAN.intervals))


def every(years: int, start: int, skip: bool = False) -> Interval:
    return Interval(years, start % years if years > 0 else 0, skip)

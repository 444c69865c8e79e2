"""Reading Calendarium's months, leap days and week."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.report import Report
from campaigns.importers.calendars.structure import Structure, every
from weather.calendar import Festival, Leap, Month, YearRule, limits
from weather.errors import InputError


class Condition(NamedTuple):
    years: int
    is_exception: bool
    ignores_offset: bool


class FileMonth(NamedTuple):
    days: int
    is_intercalary: bool
    interval: int
    offset: int
    week_length: int


@dataclass(frozen=True)
class LeapDay:
    """`conditions` are in order of their years."""

    month: int
    conditions: tuple[Condition, ...]
    offset: int
    is_intercalary: bool

    def falls_in(self, year: int) -> bool:
        """An exception cancels the condition just before it or, if it is first, means all other years."""
        meets = [(year - self.offset) % each.years == 0 for each in self.conditions]
        cancels = [met and each.is_exception for met, each in zip(meets, self.conditions, strict=True)]
        return any(
            index == 0 and not met if each.is_exception else met and not any(cancels[index + 1 : index + 2])
            for index, (met, each) in enumerate(zip(meets, self.conditions, strict=True))
        )


@dataclass(frozen=True)
class Layout:
    """The file's months, leap days and week. Years here are as it writes them, without a year 0."""

    structure: Structure
    week: tuple[str, ...]
    months: list[FileMonth]
    leap_days: list[LeapDay]
    is_older: bool

    def months_of(self, year: int) -> list[int]:
        return [index for index, each in enumerate(self.months) if (year - each.offset) % each.interval == 0]

    def month_index(self, year: int, place: int) -> int:
        """The file's dates number only the months that their year has."""
        held = self.months_of(year)
        return held[place] if 0 <= place < len(held) else -1


def read_layout(static: Node, year: int, is_older: bool, report: Report) -> Layout:
    """`year` is the current one. Rules count written years, which before year 1 are one below ours."""
    entries = static["months"].items("months", limits.MAX_MONTHS)
    names = report.month_names(each["name"].text() for each in entries)
    file_months, months, leaps = [], [], []
    for index, (name, entry) in enumerate(zip(names, entries, strict=True)):
        festival, days = entry["type"].word() == "intercalary", entry["length"].whole()
        # The older plugin stores a month's interval and its own week, and uses neither.
        interval = 1 if is_older else max(entry["interval"].whole(1), 1)
        own_week = () if is_older or festival else _week(entry["week"], report)
        file_months.append(FileMonth(days, festival, interval, entry["offset"].whole(0), len(own_week)))
        months.append(Month(name, days if interval == 1 else 0, festival, not festival, own_week=own_week))
        if interval > 1:
            leaps.append(Leap(index, days, YearRule((every(interval, file_months[-1].offset + (year < 0)),))))

    leap_days, festivals = [], []
    for entry in static["leapDays"].items("leap days", limits.MAX_LEAPS):
        name, leap_day = report.name(entry["name"].text(), "Leap day"), _leap_day(entry)
        try:
            years = _rule(leap_day, file_months, shift=year < 0)
        except InputError as obstacle:
            report.warn(f"The leap day {name} is not imported: {obstacle}.")
            continue
        leap_days.append(leap_day)
        index, month, yearly = leap_day.month, months[leap_day.month], all(years.pattern())
        if leap_day.is_intercalary or month.festival or entry["after"].whole(0) > 0:
            day = min(max(entry["after"].whole(0), 0) or month.days, month.days) + 1
            festivals.append(
                Festival(name, index, day, not leap_day.is_intercalary, None if yearly else years)
            )
            if is_older and leap_day.is_intercalary and not entry["numbered"].flag() and day <= month.days:
                report.warn(f"{name} takes a number here, so the later days of {month.name} are one higher.")
        if yearly:
            months[index] = replace(month, days=month.days + 1)
        else:
            leaps.append(Leap(index, 1, years))
        if any(each.interval > 1 for each in file_months[:index]):
            report.warn(f"{name} stays in {month.name}; Calendarium moves it in years without a leap month.")
    week = _week(static["weekdays"], report)
    return Layout(Structure(months, leaps, festivals), week, file_months, leap_days, is_older)


def _week(values: Node, report: Report) -> tuple[str, ...]:
    return report.names(
        (day["name"].text() for day in values.items("weekdays", limits.MAX_WEEKDAYS)), "Weekday"
    )


def _leap_day(entry: Node) -> LeapDay:
    conditions = [
        Condition(each["interval"].whole(), each["exclusive"].flag(), each["ignore"].flag())
        for each in entry["interval"].items("parts in one leap rule", limits.MAX_INTERVALS)
        if each["interval"].whole(0) > 0
    ]
    in_order = tuple(sorted(conditions, key=lambda each: each.years))
    return LeapDay(
        entry["timespan"].whole(0), in_order, entry["offset"].whole(0), entry["intercalary"].flag()
    )


def _rule(leap_day: LeapDay, months: list[FileMonth], shift: int) -> YearRule:
    """A `YearRule` that picks the same years as `falls_in`.

    Such a rule adds a vote for each of its intervals that divides the year, and takes one off for each
    exception. So each common multiple of the file's intervals, smallest first, gets the votes it lacks.
    """
    if not 0 <= leap_day.month < len(months):
        raise InputError("its month is not in the file")
    if months[leap_day.month].interval > 1:
        raise InputError("its month is itself a leap month")
    multiples = {1}
    for condition in leap_day.conditions:
        multiples |= {math.lcm(each, condition.years) for each in multiples}
        if max(multiples) > limits.MAX_CYCLE_YEARS:
            raise InputError(f"its years take over {limits.MAX_CYCLE_YEARS:,} years to repeat")
    votes: dict[int, int] = {}
    for years in sorted(multiples):
        cast = sum(count for other, count in votes.items() if years % other == 0)
        votes[years] = leap_day.falls_in(leap_day.offset + years) - cast
    if not any(votes.values()):
        raise InputError("it falls in no year")
    start = leap_day.offset + shift
    return YearRule(
        tuple(
            every(years, start, skip=count < 0) for years, count in votes.items() for _ in range(abs(count))
        )
    )

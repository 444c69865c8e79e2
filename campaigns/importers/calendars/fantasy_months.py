"""Reading Fantasy Calendar's months (its "timespans") and leap days."""

import math
from dataclasses import replace

from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.fantasy_leaps import first_match_rule, read_intervals
from campaigns.importers.calendars.report import Report
from campaigns.importers.calendars.structure import Structure, every
from weather.calendar import Festival, Interval, Leap, Month, YearRule, limits
from weather.errors import InputError


def read_week(names: Node, report: Report) -> tuple[str, ...]:
    return report.names((name.text() for name in names.items("weekdays", limits.MAX_WEEKDAYS)), "Weekday")


def read_structure(year_data: Node, report: Report) -> Structure:
    builder = _Builder(report)
    timespans = year_data["timespans"].items("months", limits.MAX_MONTHS)
    for name, entry in zip(
        report.month_names(each["name"].text() for each in timespans), timespans, strict=True
    ):
        builder.add_month(name, entry)
    for entry in sorted(year_data["leap_days"].items("leap days", limits.MAX_LEAPS), key=_order):
        builder.add_day(entry)
    return Structure(builder.months, builder.leaps, builder.festivals)


def _order(leap_day: Node) -> tuple[bool, int]:
    """Days set into a month come first, by date, and then those added to its end."""
    return not leap_day["intercalary"].flag(), leap_day["day"].whole(0)


class _Builder:
    def __init__(self, report: Report) -> None:
        self._report = report
        self.months: list[Month] = []
        self.leaps: list[Leap] = []
        self.festivals: list[Festival] = []
        self._lengths: list[int] = []

    def add_month(self, name: str, entry: Node) -> None:
        festival, length = entry["type"].word() == "intercalary", entry["length"].whole()
        month = Month(name, length, festival, not festival, own_week=read_week(entry["week"], self._report))
        interval = entry["interval"].whole(1)
        if interval > 1:
            self.leaps.append(
                Leap(len(self.months), length, YearRule((every(interval, entry["offset"].whole(0)),)))
            )
        self.months.append(replace(month, days=0) if interval > 1 else month)
        self._lengths.append(length)

    def add_day(self, entry: Node) -> None:
        name, index = self._report.name(entry["name"].text(), "Leap day"), entry["timespan"].whole(0)
        intervals = read_intervals(entry)
        try:
            self._check_fits(index, intervals)
            years = first_match_rule(intervals)
        except InputError as obstacle:
            self._report.warn(
                f"The leap day {name} is not imported: {obstacle}. Check today’s weekday and moons."
            )
            return
        month, yearly = self.months[index], all(years.pattern())
        days = -1 if entry["removes_day"].flag() else 1
        if days > 0 and (entry["intercalary"].flag() or entry["show_text"].flag() or month.festival):
            self._name_day(name, entry, index, None if yearly else years)
        if yearly:
            self.months[index] = replace(month, days=month.days + days)
        else:
            self.leaps.append(Leap(index, days, years))
        if entry["adds_week_day"].flag():
            self._report.warn(f"The leap day {name} does not lengthen the week here, so check the weekdays.")

    def _check_fits(self, index: int, intervals: list[Interval]) -> None:
        if not 0 <= index < len(self.months):
            raise InputError("its month is not in the file")
        if self._lengths[index] and not self.months[index].days:
            raise InputError(f"its month, {self.months[index].name}, is itself a leap month")
        periods = [each.every for each in intervals] + [leap.years.period for leap in self.leaps]
        if math.lcm(*periods) > limits.MAX_CYCLE_YEARS:
            raise InputError(f"with it the leap years take over {limits.MAX_CYCLE_YEARS:,} years to repeat")

    def _name_day(self, name: str, entry: Node, index: int, years: YearRule | None) -> None:
        month, set_in = self.months[index], entry["intercalary"].flag()
        added = month.days - self._lengths[index]
        after = min(max(entry["day"].whole(0), 0) + added, month.days) if set_in else month.days
        self.festivals.append(Festival(name, index, after + 1, in_week=not set_in, years=years))
        if any(leap.month == index for leap in self.leaps):
            self._report.warn(
                f"{name} stays on day {after + 1} of {month.name}, even after another leap day."
            )
        if set_in and entry["not_numbered"].flag() and after < month.days:
            self._report.warn(
                f"{name} takes a number here, so the later days of {month.name} are one higher."
            )

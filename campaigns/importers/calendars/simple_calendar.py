"""Reading the exports (versions 1 and 2) and presets of Simple Calendar, a Foundry VTT module."""

from dataclasses import replace

from campaigns.importers.calendars.choices import Choice
from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.report import Report, era_around_year
from campaigns.importers.calendars.seasons import FileSeason, read_seasons
from campaigns.importers.calendars.simple_calendar_days import YEARS_CHECKED, DayCount
from campaigns.importers.calendars.simple_calendar_moons import MoonReader
from campaigns.importers.calendars.structure import Structure, Week, every, gregorian, whole_length_leaps
from weather.calendar import Calendar, Month, Moon, YearRule, limits

_VERSION_1_KEYS = {
    "months": "monthSettings",
    "weekdays": "weekdaySettings",
    "year": "yearSettings",
    "leapYear": "leapYearSettings",
    "seasons": "seasonSettings",
    "moons": "moonSettings",
    "general": "generalSettings",
}


def recognises(root: Node) -> bool:
    return bool(root["monthSettings"] or root["calendar"]["months"] or root["calendars"])


def choices(root: Node) -> list[Choice]:
    calendars = root["calendars"].items("calendars")
    found = [Choice(each["name"].text(), root.with_member("calendars", [each.value])) for each in calendars]
    return found or [Choice("", root)]


def read(root: Node, report: Report) -> Calendar:
    source = _Source(root)
    year = source["year"]
    weekdays = source["weekdays"].items("weekdays", limits.MAX_WEEKDAYS)
    week = report.names((weekday["name"].text() for weekday in weekdays), "Weekday")
    leap_years = _leap_years(source["leapYear"])
    months = _months(source.months, len(week), report)
    leaps = whole_length_leaps(months, [month["numberOfLeapYearDays"] for month in source.months], leap_years)
    structure = Structure(months, leaps)

    seasons = [
        FileSeason(
            each["name"].text(), *source.date(each["startingMonth"], each["startingDay"]), each["icon"].text()
        )
        for each in source["seasons"].items("seasons", limits.MAX_SEASONS)
    ]
    today = _today(source, structure, report)
    this_year, _, _ = structure.years.locate(today)
    leap_start, year_zero = source["leapYear"]["startingYear"].whole(0), year["yearZero"].whole(0)
    count = DayCount(structure.months, structure.leaps, leap_years, leap_start, year_zero)
    starts, own = read_seasons(seasons, structure, report)
    calendar = structure.calendar(
        starts, today, Week(week, year_zero, _first_weekday(year, count, this_year, report)), own
    )
    moons = _moons(source, MoonReader(structure, count, this_year, report), report)
    era = era_around_year(year["prefix"].text(), year["postfix"].text(), report)
    calendar = replace(_with_shared_pin(calendar, report), satellites=moons, era=era)
    _report_the_rest(root, source, calendar, report)
    return calendar


class _Source:
    """One calendar's settings, under the names that version 2 gives them."""

    def __init__(self, root: Node) -> None:
        self._is_version_1 = bool(root["monthSettings"])
        calendars = root["calendars"].items("calendars")
        self._settings = root if self._is_version_1 else next(iter(calendars), root["calendar"])
        self.months = self["months"].items("months", limits.MAX_MONTHS)

    def __getitem__(self, key: str) -> Node:
        return self._settings[_VERSION_1_KEYS.get(key, key) if self._is_version_1 else key]

    def date(self, month: Node, day: Node) -> tuple[int, int]:
        """A month's index and a day from 1. Version 1 gave the numbers that were shown."""
        if not self._is_version_1:
            return month.whole(0), day.whole(0) + 1
        numbers = [each["numericRepresentation"].whole(index + 1) for index, each in enumerate(self.months)]
        return numbers.index(month.whole(1)) if month.whole(1) in numbers else -1, day.whole(1)


def _leap_years(settings: Node) -> YearRule | None:
    rule, start = settings["rule"].word(), settings["startingYear"].whole(0)
    if rule == "gregorian":
        return gregorian(start)
    if rule == "custom" and settings["customMod"].whole(0) > 0:
        return YearRule((every(settings["customMod"].whole(), start),))
    if rule in ("custom", "none", ""):
        return None
    raise settings["rule"].fault("should be none, gregorian or custom")


def _months(entries: list[Node], week_length: int, report: Report) -> list[Month]:
    months = []
    for name, entry in zip(report.month_names(each["name"].text() for each in entries), entries, strict=True):
        festival, pinned = entry["intercalary"].flag(), entry["startingWeekday"]
        in_week = not festival or entry["intercalaryInclude"].flag()
        first_weekday = (pinned.whole() - 1) % week_length if pinned and week_length and in_week else None
        months.append(Month(name, entry["numberOfDays"].whole(), festival, in_week, first_weekday))
        if offset := entry["numericRepresentationOffset"].whole(0):
            report.warn(f"The days of {name} are numbered from 1, not from {offset + 1} as in the file.")
    return months


def _today(source: _Source, structure: Structure, report: Report) -> int:
    now = source["currentDate"]
    if not now["year"]:
        return structure.new_year(source["year"]["numericRepresentation"].whole(1), report)
    return structure.today(now["year"].whole(), *source.date(now["month"], now["day"]), report)


def _moons(source: _Source, reader: MoonReader, report: Report) -> tuple[Moon, ...]:
    entries = source["moons"].items("moons", limits.MAX_MOONS)
    return tuple(
        reader.read(name, entry, *source.date(entry["firstNewMoon"]["month"], entry["firstNewMoon"]["day"]))
        for name, entry in report.named(entries, "Moon")
    )


def _first_weekday(settings: Node, count: DayCount, year: int, report: Report) -> int:
    """Of `yearZero`, such that the weekdays of `year` are Simple Calendar's."""
    if len({count.extra_weekdays(each) for each in range(year, year + YEARS_CHECKED)}) > 1:
        report.warn(
            "Simple Calendar’s weekdays jump in some years before the leap years’ starting year, or year 1; "
            "here they run on evenly from the current year’s."
        )
    return settings["firstWeekday"].whole(0) + count.extra_weekdays(year)


def _with_shared_pin(calendar: Calendar, report: Report) -> Calendar:
    """Months that all start on the first weekday become the one setting that says so."""
    pins = [month.first_weekday for month in calendar.months if month.in_week]
    if len(pins) < 2 or len(set(pins)) > 1 or pins[0] is None:
        return calendar
    cure = (
        "clear each month’s weekday under More"
        if pins[0]
        else "untick “Every month starts on the first weekday”"
    )
    report.warn(
        f"Every month in the file starts on {calendar.weekdays[pins[0]]}. A known fault of Simple Calendar "
        f"sets that whenever its settings are saved; if your weeks should run on, {cure}."
    )
    if pins[0]:
        return calendar
    months = tuple(replace(month, first_weekday=None) for month in calendar.months)
    return replace(calendar, months=months, week_restarts=True)


def _report_the_rest(root: Node, source: _Source, calendar: Calendar, report: Report) -> None:
    notes = root["notes"]
    by_calendar = isinstance(notes.value, dict)
    report.left_out("notes", sum(map(len, notes.items("lists of notes"))) if by_calendar else len(notes))
    report.left_out("year names", len(source["year"]["yearNames"]))
    # The setting is on by default everywhere, but acts only in Pathfinder games, which count years as AR.
    if source["general"]["pf2eSync"].flag() and calendar.era.upper() == "AR":
        report.warn(
            "In a Pathfinder 2e game, Foundry overrides the file’s weekdays and leap years; check them."
        )

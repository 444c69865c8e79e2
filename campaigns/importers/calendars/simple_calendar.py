"""Simple Calendar, a Foundry module: its exports of both versions, and its presets."""

from dataclasses import replace

from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.moons import with_phases
from campaigns.importers.calendars.report import Report, listed
from campaigns.importers.calendars.seasons import FileSeason, four_seasons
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


def read(root: Node, report: Report) -> Calendar:
    source = _Source(root, report)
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
    calendar = structure.calendar(
        four_seasons(seasons, structure, report),
        _today(source, structure, report),
        Week(week, year["yearZero"].whole(0), year["firstWeekday"].whole(0)),
    )
    calendar = replace(
        calendar, satellites=_moons(source, structure, leap_years, report), era=_era(year, report)
    )
    _report_the_rest(root, source, calendar, report)
    return calendar


class _Source:
    """One calendar's settings, under the names that version 2 gives them."""

    def __init__(self, root: Node, report: Report) -> None:
        self._is_version_1 = bool(root["monthSettings"])
        calendars = root["calendars"].items("calendars")
        if len(calendars) > 1:
            others = listed(calendar["name"].text() or "unnamed" for calendar in calendars[1:])
            report.warn(f"Only the first calendar in the file is imported, not {others}.")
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


def _moons(
    source: _Source, structure: Structure, leap_years: YearRule | None, report: Report
) -> tuple[Moon, ...]:
    entries = source["moons"].items("moons", limits.MAX_MOONS)
    moons = []
    for name, entry in zip(
        report.names((each["name"].text() for each in entries), "Moon"), entries, strict=True
    ):
        first = entry["firstNewMoon"]
        restart = _restart_years(name, first, leap_years, report)
        year = 0 if restart else first["year"].whole(0)
        new_at = structure.ordinal(year, *source.date(first["month"], first["day"]))
        adjusted = new_at - entry["cycleDayAdjust"].number(0)
        moon = Moon(name, entry["cycleLength"].number(), adjusted, restart_years=restart)
        phases = entry["phases"].items("phases")
        moons.append(with_phases(moon, phases, [phase["length"].number(0) for phase in phases], report))
    return tuple(moons)


def _restart_years(name: str, first: Node, leap_years: YearRule | None, report: Report) -> int:
    reset = first["yearReset"].word()
    if reset == "x-years":
        return first["yearX"].whole(0)
    if reset != "leap-year" or leap_years is None:
        return 0
    interval, *exceptions = leap_years.intervals
    if exceptions or interval.start:
        report.warn(
            f"{name} starts its cycle afresh in each year that {interval.every} divides, "
            "not in each leap year as in the file."
        )
    return interval.every


def _era(year: Node, report: Report) -> str:
    prefix, postfix = year["prefix"].text(), year["postfix"].text()
    if prefix:
        report.warn(f"“{prefix[:40]}” is written after the year, not before it as in the file.")
    return report.name(f"{prefix} {postfix}".strip())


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

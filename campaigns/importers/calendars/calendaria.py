"""Calendaria, a Foundry module: its exports and its presets."""

from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal
from itertools import accumulate

from campaigns.importers.calendars.calendaria_names import read_festivals, shown_name
from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.moons import with_phases
from campaigns.importers.calendars.report import Report
from campaigns.importers.calendars.seasons import FileSeason, four_seasons, season_on
from campaigns.importers.calendars.structure import (
    Structure,
    Week,
    every,
    gregorian,
    voting_rule,
    whole_length_leaps,
)
from weather.calendar import Calendar, Leap, Month, Moon, YearRule, limits


def recognises(root: Node) -> bool:
    return bool(root["months"]["values"] or (root["days"]["values"] and root["years"]))


def read(root: Node, report: Report) -> Calendar:
    week = _week(root["days"]["values"], report)
    year_zero = root["years"]["yearZero"].whole(0)
    structure = _structure(root, len(week), report)
    calendar = structure.calendar(
        four_seasons(_seasons(root, structure), structure, report),
        _today(root["currentDate"], year_zero, structure, report),
        Week(week, year_zero, root["years"]["firstWeekday"].whole(0)),
    )
    report.left_out("climate zones", len(root["weather"]["zones"]))
    report.left_out("named cycles", len(root["cycles"]))
    report.left_out("week names", len(root["weeks"]["names"]))
    report.left_out("year names", len(root["years"]["names"]))
    return replace(
        calendar,
        satellites=_moons(root["moons"], year_zero, structure, report),
        era=_era(root["eras"], calendar.date(1).year, report),
    )


def _week(values: Node, report: Report) -> tuple[str, ...]:
    return report.names(map(shown_name, values.items("weekdays", limits.MAX_WEEKDAYS)), "Weekday")


def _leap_years(root: Node) -> YearRule | None:
    config, basic = root["leapYearConfig"], root["years"]["leapYear"]
    rule, start = config["rule"].word(), config["start"].whole(0)
    if rule == "gregorian":
        return gregorian(start)
    if rule == "custom":
        return voting_rule(config["pattern"], start) if config["pattern"] else None
    if rule == "simple":
        interval = config["interval"].whole(0)
    elif rule in ("none", ""):
        interval, start = basic["leapInterval"].whole(0), basic["leapStart"].whole(0)
    else:
        raise config["rule"].fault("should be none, simple, gregorian or custom")
    return YearRule((every(interval, start),)) if interval > 0 else None


def _structure(root: Node, week_length: int, report: Report) -> Structure:
    leap_years = _leap_years(root)
    entries = root["months"]["values"].items("months", limits.MAX_MONTHS)
    if entries:
        names = report.month_names(map(shown_name, entries))
        months = [
            _month(name, entry, week_length, report) for name, entry in zip(names, entries, strict=True)
        ]
        leaps = whole_length_leaps(months, [entry["leapDays"] for entry in entries], leap_years)
    else:
        report.warn("The file has no months, so its whole year is one month.")
        months = [Month("Year", root["days"]["daysPerYear"].whole())]
        leaps = [Leap(0, 1, leap_years)] if leap_years else []
    festivals = read_festivals(root["festivals"], Structure(months, leaps), leap_years, report)
    return Structure(months, leaps, festivals)


def _month(name: str, entry: Node, week_length: int, report: Report) -> Month:
    festival, pinned = entry["type"].word() == "intercalary", entry["startingWeekday"]
    own_week = _week(entry["weekdays"], report)
    week_length = len(own_week) or week_length
    if own_week and not pinned:
        report.warn(f"{name} has its own week, which here always starts on {own_week[0]}.")
    first_weekday = pinned.whole() % week_length if pinned and week_length and not festival else None
    return Month(name, entry["days"].whole(), festival, not festival, first_weekday, own_week)


def _month_and_day(date: Node) -> tuple[int, int]:
    return date["month"].whole(0), date["dayOfMonth"].whole(date["day"].whole(1) - 1) + 1


def _today(now: Node, year_zero: int, structure: Structure, report: Report) -> int:
    if not now["year"]:
        return structure.new_year(year_zero, report)
    return structure.today(now["year"].whole(), *_month_and_day(now), report)


def _seasons(root: Node, structure: Structure) -> list[FileSeason]:
    entries = root["seasons"]["values"].items("seasons", limits.MAX_SEASONS)
    if root["seasons"]["type"].word() == "periodic":
        durations = (each["duration"].whole(structure.shortest_year.days // len(entries)) for each in entries)
        starts = accumulate(durations, initial=root["seasons"]["offset"].whole(0))
        return [
            season_on(structure, shown_name(entry), start, entry["seasonalType"].text())
            for entry, start in zip(entries, starts, strict=False)
        ]
    # Files from before festivals had a `dayOfMonth` count a season's month from 1.
    first_month = int(
        any(each["day"] and not each["dayOfMonth"] for each in root["festivals"].items("festivals"))
    )
    return [_dated_season(entry, first_month, structure) for entry in entries]


def _dated_season(entry: Node, first_month: int, structure: Structure) -> FileSeason:
    name, kind, day = shown_name(entry), entry["seasonalType"].text(), entry["dayStart"].whole(0)
    if entry["monthStart"]:
        return FileSeason(name, entry["monthStart"].whole() - first_month, day + 1, kind)
    return season_on(structure, name, day, kind)


def _moons(values: Node, year_zero: int, structure: Structure, report: Report) -> tuple[Moon, ...]:
    entries = values.items("moons", limits.MAX_MOONS)
    return tuple(
        _moon(name, entry, year_zero, structure, report)
        for name, entry in zip(report.names(map(shown_name, entries), "Moon"), entries, strict=True)
    )


def _moon(name: str, entry: Node, year_zero: int, structure: Structure, report: Report) -> Moon:
    """The reference year counts from `year_zero`, and phases begin and end on whole days."""
    cycle, reference = entry["cycleLength"].number(), entry["referenceDate"]
    phases = entry["phases"].items("phases")
    spans = [(phase["start"].number(0), phase["end"].number(1)) for phase in phases]
    spans = spans or [(Decimal(eighth) / 8, Decimal(eighth + 1) / 8) for eighth in range(8)]
    index = entry["referencePhase"].whole(0)
    age = (spans[index][0] * cycle if 0 <= index < len(spans) else 0) + entry["cycleDayAdjust"].number(0)
    day = structure.ordinal(year_zero + reference["year"].whole(0), *_month_and_day(reference))
    moon = Moon(name, cycle, day - age)
    lengths = [_rounded(end * cycle) - _rounded(start * cycle) for start, end in spans]
    return with_phases(moon, phases, lengths, report) if phases else replace(moon, phase_days=tuple(lengths))


def _rounded(days: Decimal) -> Decimal:
    return days.to_integral_value(ROUND_HALF_UP)


def _era(values: Node, year: int, report: Report) -> str:
    eras = sorted(values.items("eras"), key=lambda era: era["startYear"].whole(1))
    if not eras:
        return ""
    era = next((era for era in reversed(eras) if era["startYear"].whole(1) <= year), eras[0])
    name = report.name(shown_name(era, "abbreviation") or shown_name(era))
    report.other_eras(name, [shown_name(other) for other in eras if other is not era])
    if era["startYear"].whole(1) != 1:
        report.warn(f"Years keep the file’s running count; they do not start again with the era {name}.")
    return name

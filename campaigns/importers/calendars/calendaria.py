"""Reading the exports and presets of Calendaria, a Foundry VTT module."""

from dataclasses import replace
from decimal import Decimal
from itertools import accumulate

from campaigns.importers.calendars.calendaria_eras import read_eras
from campaigns.importers.calendars.calendaria_moons import read_moons
from campaigns.importers.calendars.calendaria_names import in_order, month_and_day, read_festivals, shown_name
from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.report import Report
from campaigns.importers.calendars.seasons import FileSeason, periodic_starts, read_seasons, season_on
from campaigns.importers.calendars.structure import (
    Structure,
    Week,
    every,
    gregorian,
    voting_rule,
    whole_length_leaps,
)
from weather.calendar import Calendar, Leap, Month, YearRule, limits


def recognises(root: Node) -> bool:
    return bool(root["months"]["values"] or (root["days"]["values"] and root["years"]))


def read(root: Node, report: Report) -> Calendar:
    week = _week(root["days"]["values"], report)
    year_zero = root["years"]["yearZero"].whole(0)
    structure = _structure(root, len(week), report)
    today = _today(root["currentDate"], year_zero, structure, report)
    starts, own = read_seasons(_seasons(root, structure, today, report), structure, report)
    calendar = structure.calendar(
        starts, today, Week(week, year_zero, root["years"]["firstWeekday"].whole(0)), own
    )
    report.left_out("climate zones", len(root["weather"]["zones"]))
    report.left_out("named cycles", len(root["cycles"]))
    report.left_out("week names", len(root["weeks"]["names"]))
    report.left_out("year names", len(root["years"]["names"]))
    calendar = replace(
        calendar,
        months=_with_pins_moved(calendar, report),
        satellites=read_moons(root, structure, today, report),
    )
    return read_eras(calendar, root, report)


def _week(values: Node, report: Report) -> tuple[str, ...]:
    entries = in_order(values, values.items("weekdays", limits.MAX_WEEKDAYS), "ordinal")
    return report.names(map(shown_name, entries), "Weekday")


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
    values = root["months"]["values"]
    entries = in_order(values, values.items("months", limits.MAX_MONTHS), "ordinal")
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
    if own_week and pinned and len(own_week) != week_length:
        report.warn(f"{name} has {len(own_week)} weekdays here, where Calendaria counts {week_length}.")
    week_length = len(own_week) or week_length
    if own_week and not pinned:
        report.warn(f"{name} has its own week, which here always starts on {own_week[0]}.")
    first_weekday = pinned.whole() % week_length if pinned and week_length and not festival else None
    return Month(name, entry["days"].whole(), festival, not festival, first_weekday, own_week)


def _with_pins_moved(calendar: Calendar, report: Report) -> tuple[Month, ...]:
    """Calendaria moves a month's `startingWeekday` back by the year's earlier days outside the week."""
    _, this_year, _ = calendar.years.locate(calendar.offset + 1)
    months = list(calendar.months)
    for index, month in enumerate(months):
        week = month.own_week or calendar.weekdays
        if month.first_weekday is None:
            continue
        firsts = {
            kind: (
                month.first_weekday + kind.week_days_before(index, kind.starts[index]) - kind.starts[index]
            )
            % len(week)
            for kind in calendar.years.kinds
        }
        months[index] = replace(month, first_weekday=firsts[this_year])
        if set(firsts.values()) != {month.first_weekday}:
            report.warn(
                "Calendaria’s dates move a month’s fixed first weekday back for each earlier day outside the "
                "week, though its month view does not. Such months start here as its dates of this year do."
            )
    return tuple(months)


def _today(now: Node, year_zero: int, structure: Structure, report: Report) -> int:
    if not now["year"]:
        return structure.new_year(year_zero, report)
    return structure.today(now["year"].whole(), *month_and_day(now), report)


def _seasons(root: Node, structure: Structure, today: int, report: Report) -> list[FileSeason]:
    entries = root["seasons"]["values"].items("seasons", limits.MAX_SEASONS)
    if entries and root["seasons"]["type"].word() == "periodic":
        lengths = [each["duration"].number(structure.shortest_year.days // len(entries)) for each in entries]
        first = structure.years.start(root["years"]["yearZero"].whole(0)) + root["seasons"]["offset"].number(
            0
        )
        ordinals = list(accumulate(lengths[:-1], initial=first))
        starts = periodic_starts(ordinals, sum(lengths, Decimal(0)), structure, today, report)
        return [
            FileSeason(shown_name(entry), *start, entry["seasonalType"].text())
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

"""Putting a list's months in place of a calendar's.

Whatever falls in a month whose name is still there keeps its date. Otherwise today, seasons and eras keep
their place in the year, and leap rules and named days go.
"""

import re
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from campaigns.importers.calendars.month_entry import ListedMonth
from campaigns.importers.calendars.month_list import MonthList
from campaigns.importers.calendars.report import Report, listed
from campaigns.importers.calendars.seasons import FileSeason, is_workable, read_seasons
from campaigns.importers.calendars.structure import Structure, Week, date_in
from campaigns.importers.text import fold
from weather.calendar import Calendar, Era, Festival, Interval, Leap, Month, OwnSeason, SeasonStart, YearRule
from weather.calendar.words import spelling
from weather.errors import InputError

Dated = TypeVar("Dated", SeasonStart, OwnSeason, Era)

_USUAL_LEAP_YEARS = YearRule((Interval(4),))


def with_new_months(old: Calendar, new: MonthList, report: Report) -> Calendar:
    """Day 1 of `old`, and of the result, is today."""
    week = report.names(new.weekdays, "Weekday") or old.weekdays
    months = _months(new.months, old, week, report)
    indexes = {spelling(month.name): index for index, month in enumerate(months)}
    kept = {
        index: indexes[spelling(month.name)]
        for index, month in enumerate(old.months)
        if spelling(month.name) in indexes
    }
    leaps = _leaps(old, new.months, months, kept, report)
    structure = Structure(months, leaps, _festivals(old, Structure(months, leaps), kept, report))
    mover, was = _DateMover(old, structure, kept), old.date(1)
    year = old.counted_year(was.year)
    month, day = mover.date(was.month, was.day)
    today = structure.ordinal(year, month, min(day, structure.years[year].lengths[month]))
    starts, own = _seasons(old, new.months, mover, report)
    calendar = replace(
        structure.calendar(starts, today, Week(week, year, 0), own),
        week_restarts=old.week_restarts,
        has_year_zero=old.has_year_zero,
        era=old.era,
        eras=tuple(map(mover.moved, old.eras)),
    )
    if new.today:
        calendar = _dated(calendar, new.today)
    elif calendar.label(1) != old.label(1):
        report.warn(f"Today keeps its place in the year, as {calendar.full_label(1)}. Change it under Today.")
    if week and not new.weekdays and not kept:
        report.warn(f"The list has no weekdays, so these are kept: {listed(week)}.")
    calendar = _with_weekday(calendar, new.today, None if new.weekdays else was.weekday)
    if old.satellites and not kept:
        report.warn(f"The moons are kept, in today’s phases: {listed(moon.name for moon in old.satellites)}.")
    moons = (calendar.with_moon_age(moon, 1, old.moon_age(moon, 1)) for moon in old.satellites)
    return replace(calendar, satellites=tuple(moons))


class _DateMover:
    """Moves dates from the old months to the new. `kept` has the new index of each that stays."""

    def __init__(self, old: Calendar, structure: Structure, kept: dict[int, int]) -> None:
        self.structure, self.kept = structure, kept
        self._old_year = min(old.years.kinds, key=lambda kind: kind.days)

    def date(self, month: int, day: int) -> tuple[int, int]:
        """The new month and day. The first of a month goes to the first of a new one, if one is close by."""
        year = self.structure.shortest_year
        if month in self.kept:
            return self.kept[month], min(day, self.structure.years.longest(self.kept[month]))
        place = min(self._old_year.day_of_year(month, day) * year.days // self._old_year.days, year.days - 1)
        firsts = (year.starts[index] for index, each in enumerate(self.structure.months) if each.days > 1)
        close = [first for first in firsts if day == 1 and abs(first - place) < year.days / 24]
        place = min(close, key=lambda first: abs(first - place), default=place)
        return date_in(year, place)

    def moved(self, part: Dated) -> Dated:
        month, day = self.date(part.month, part.day)
        return replace(part, month=month, day=day)


def _months(entries: list[ListedMonth], old: Calendar, week: tuple[str, ...], report: Report) -> list[Month]:
    """A single day among longer months is a festival. One is outside the week unless it is whole weeks.

    A month whose name and length are unchanged stays the kind that it was.
    """
    lengths = [max(each.days or 0, each.leap_days or 0) for each in entries]
    names = report.month_names(each.name for each in entries)
    known = {(spelling(each.name), each.days): each for each in old.months}
    months, weekless = [], []
    for name, entry, longest in zip(names, entries, lengths, strict=True):
        festival = entry.is_festival or (entry.days or longest) == 1 < max(lengths)
        in_week = not festival or (len(week) > 1 and longest % len(week) == 0)
        same = None if entry.is_festival else known.get((spelling(name), entry.days or 0))
        if same:
            months.append(
                replace(same, name=name, first_weekday=same.first_weekday if week == old.weekdays else None)
            )
        else:
            months.append(Month(name, entry.days or 0, festival, in_week))
            weekless += [] if in_week else [name]
    if week and weekless:
        report.warn(f"These are festivals between months, outside the week: {listed(weekless)}.")
    return months


def _leaps(
    old: Calendar, entries: list[ListedMonth], months: list[Month], kept: dict[int, int], report: Report
) -> list[Leap]:
    carried = [replace(leap, month=kept[leap.month]) for leap in old.leaps if leap.month in kept]
    leaps = []
    for index, (entry, month) in enumerate(zip(entries, months, strict=True)):
        own = [leap for leap in carried if leap.month == index]
        if entry.leap_days is None or entry.leap_days == month.days:
            # A month that came only in leap years would otherwise get its days twice.
            was_leap_month = any(kept.get(each) == index and not old.months[each].days for each in kept)
            leaps += [] if was_leap_month and month.days else own
            continue
        years = entry.leap_years or next((leap.years for leap in own), None)
        if years is None:
            report.warn(f"The list does not say which years leap, so {month.name} leaps {_USUAL_LEAP_YEARS}.")
        leaps.append(Leap(index, entry.leap_days - month.days, years or _USUAL_LEAP_YEARS))
    if gone := [old.months[leap.month].name for leap in old.leaps if leap.month not in kept]:
        report.warn(f"The leap days of {listed(dict.fromkeys(gone))} go with the old months.")
    return leaps


def _festivals(old: Calendar, structure: Structure, kept: dict[int, int], report: Report) -> list[Festival]:
    stay = [
        each
        for each in old.festivals
        if each.month in kept and each.day <= structure.years.longest(kept[each.month])
    ]
    if gone := [each.name for each in old.festivals if each not in stay]:
        report.warn(f"These named days go with the old months: {listed(dict.fromkeys(gone))}.")
    return [replace(each, month=kept[each.month]) for each in stay]


def _seasons(
    old: Calendar, entries: list[ListedMonth], mover: _DateMover, report: Report
) -> tuple[tuple[SeasonStart, ...], tuple[OwnSeason, ...]]:
    structure = mover.structure
    named = [(index, entry.season) for index, entry in enumerate(entries) if entry.season]
    found = [
        FileSeason(season, index, 1)
        for place, (index, season) in enumerate(named)
        if fold(season) != fold(named[place - 1][1])
    ]
    if found:
        return read_seasons(found, structure, report)
    starts, own = tuple(map(mover.moved, old.seasons)), tuple(map(mover.moved, old.own_seasons))
    if not is_workable(starts, structure) or len({(each.month, each.day) for each in own}) < len(own):
        return read_seasons([], structure, report)
    if any(each.month not in mover.kept for each in old.seasons):
        dates = ", ".join(
            f"{each.title} from {each.day} {structure.months[each.month].name}" for each in starts
        )
        report.warn(f"The seasons keep their places in the year: {dates}. Check that they suit your world.")
    return starts, own


def _dated(calendar: Calendar, today: str) -> Calendar:
    """Words after the year, as in "1 Hammer 1492 DR", are the era of a calendar that has no later ones."""
    with suppress(InputError):
        return calendar.dated(1, today)
    era = None if calendar.eras else re.search(r"\d +([^\W\d]\D*)$", today)
    is_era = era and re.search(r"[^\W\d]", today[: era.start()])
    try:
        return (replace(calendar, era=era[1]) if era and is_era else calendar).dated(1, today)
    except InputError as error:
        raise InputError(f"For today: {error}", field="date") from error


def _with_weekday(calendar: Calendar, today: str, weekday: str | None) -> Calendar:
    """Today gets the weekday that its date begins with, or `weekday`, or else the year starts the week."""
    typed, week = spelling(today), calendar.weekdays
    weekday = next(
        (name for name in week if typed and spelling(name) == typed[: len(spelling(name))]), weekday
    )
    date = calendar.date(1)
    if weekday not in week or date.weekday is None:
        return calendar.with_year_beginning_on(calendar.counted_year(date.year), 0)
    step = week.index(weekday) - week.index(date.weekday)
    return replace(calendar, first_weekday=(calendar.first_weekday + step) % len(week))

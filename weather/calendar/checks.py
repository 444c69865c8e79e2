"""Checks that a calendar's months, festivals, seasons, eras and weekdays agree with one another."""

from collections import Counter

from weather.calendar.limits import (
    MAX_DAY_NUMBER,
    MAX_ERAS,
    MAX_FESTIVALS,
    MAX_LEAPS,
    MAX_MONTHS,
    MAX_MOONS,
    MAX_SEASONS,
    MAX_YEAR,
    check_count,
    check_name,
    check_range,
)
from weather.calendar.parts import Era, Festival, Leap, OwnSeason, SeasonStart, check_week
from weather.calendar.protocol import CalendarLike
from weather.calendar.words import spelling
from weather.errors import InputError


def check_calendar(calendar: CalendarLike) -> None:
    _check_sizes(calendar)
    _check_references(calendar)
    _check_month_names(calendar)
    _check_days_exist(calendar)
    if calendar.eras:
        calendar.reckoning.check(
            [month.name for month in calendar.months] + [festival.name for festival in calendar.festivals]
        )
    if abs(calendar.years.locate(calendar.offset + 1)[0]) > MAX_YEAR:
        raise InputError("The calendar’s date is too far from its year 0; choose a nearer year.")


def within_reach(day: int, text: str) -> int:
    if abs(day) > MAX_DAY_NUMBER:
        raise InputError(f"“{text.strip()}” is too far from the campaign’s days; check the year.")
    return day


def _check_sizes(calendar: CalendarLike) -> None:
    if not calendar.months:
        raise InputError("The calendar has no months; give it at least one.")
    check_count(calendar.months, MAX_MONTHS, "months")
    check_count(calendar.leaps, MAX_LEAPS, "leap rules")
    check_count(calendar.festivals, MAX_FESTIVALS, "festivals")
    check_count(calendar.seasons, MAX_SEASONS, "seasons")
    check_count(calendar.own_seasons, MAX_SEASONS, "seasons")
    check_count(calendar.eras, MAX_ERAS, "eras")
    check_count(calendar.satellites, MAX_MOONS, "moons")
    check_week(calendar.weekdays)
    if calendar.era:
        check_name(calendar.era, "The era")


def _check_references(calendar: CalendarLike) -> None:
    parts: tuple[Leap | Festival | SeasonStart | OwnSeason | Era, ...] = (
        *calendar.leaps,
        *calendar.festivals,
        *calendar.seasons,
        *calendar.own_seasons,
        *calendar.eras,
    )
    for part in parts:
        check_range(
            part.month + 1, 1, len(calendar.months), "The month of a leap rule, festival, season or era"
        )
    check_range(calendar.first_weekday + 1, 1, len(calendar.weekdays) or 1, "The first weekday")
    for month in calendar.months:
        if month.first_weekday is not None:
            week = month.own_week or calendar.weekdays
            check_range(month.first_weekday + 1, 1, len(week) or 1, f"The first weekday of {month.name}")


def _check_month_names(calendar: CalendarLike) -> None:
    uses = Counter(spelling(month.name) for month in calendar.months)
    for month in calendar.months:
        if uses[spelling(month.name)] > 1:
            raise InputError(f"Two months are called {month.name}; rename one, so that dates are clear.")


def _check_days_exist(calendar: CalendarLike) -> None:
    for index, month in enumerate(calendar.months):
        if not calendar.years.longest(index):
            raise InputError(f"{month.name} has no days in any year; give it a day, or remove it.")
    dates = [(each.name, each.month, each.day) for each in calendar.festivals]
    dates += [(f"The start of {each.title}", each.month, each.day) for each in calendar.seasons]
    dates += [(f"The start of {each.name}", each.month, each.day) for each in calendar.own_seasons]
    dates += [(f"The start of {each.name}", each.month, each.day) for each in calendar.eras]
    for what, index, day in dates:
        if day > calendar.years.longest(index):
            raise InputError(
                f"{what} is on day {day} of {calendar.months[index].name}, which has only "
                f"{calendar.years.longest(index)}; choose an earlier day."
            )

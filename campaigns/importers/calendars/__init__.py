"""Importing a calendar from a list of months, or from a program's JSON file, recognised by its content."""

from collections.abc import Callable
from typing import NamedTuple

from campaigns.importers.calendars import (
    calendaria,
    calendaria_settings,
    calendarium,
    donjon,
    fantasy_calendar,
    seasons_and_stars,
    seasons_and_stars_variants,
    simple_calendar,
)
from campaigns.importers.calendars.choices import Choice, chosen_index, names_of
from campaigns.importers.calendars.document import Node, load
from campaigns.importers.calendars.imported import ImportedCalendar
from campaigns.importers.calendars.month_list import is_list, read_list
from campaigns.importers.calendars.new_months import with_new_months
from campaigns.importers.calendars.other_programs import refuse_other_programs
from campaigns.importers.calendars.report import Report, listed
from campaigns.importers.text import check_size, decode, encoding_warnings
from weather.calendar import EARTH, Calendar
from weather.errors import InputError

__all__ = ["PROGRAMS", "ImportedCalendar", "calendars_in", "read_calendar"]

PROGRAMS = "Fantasy Calendar, Calendarium, Simple Calendar, Calendaria, Seasons & Stars or donjon"


class _Format(NamedTuple):
    program: Callable[[Node], str]
    recognises: Callable[[Node], bool]
    read: Callable[[Node, Report], Calendar]
    choices: Callable[[Node], list[Choice]] = lambda root: [Choice("", root)]


_FORMATS = (
    _Format(lambda _: "Fantasy Calendar", fantasy_calendar.recognises, fantasy_calendar.read),
    _Format(calendarium.program, calendarium.recognises, calendarium.read, calendarium.choices),
    _Format(
        lambda _: "Seasons & Stars",
        seasons_and_stars.recognises,
        seasons_and_stars.read,
        seasons_and_stars_variants.choices,
    ),
    _Format(
        lambda _: "Simple Calendar", simple_calendar.recognises, simple_calendar.read, simple_calendar.choices
    ),
    _Format(
        lambda _: "Calendaria",
        calendaria_settings.recognises,
        calendaria_settings.read,
        calendaria_settings.choices,
    ),
    _Format(lambda _: "Calendaria", calendaria.recognises, calendaria.read),
    _Format(lambda _: "donjon", donjon.recognises, donjon.read),
)


def read_calendar(data: bytes, choice: str | int = "", current: Calendar = EARTH) -> ImportedCalendar:
    """`choice` is the name or number of one of the file's calendars.

    A list of months replaces those of `current`, whose day 1 is today.
    """
    report = Report()
    if (text := _list_in(data)) is not None:
        calendar = with_new_months(current, read_list(text, report), report)
        return ImportedCalendar("a list of months", calendar, [*encoding_warnings(data), *report.warnings])
    format, choices = _open(data)
    index, names = chosen_index(choices, choice), names_of(choices)
    if len(names) > 1 and choice == "":
        others = listed(names[:index] + names[index + 1 :])
        report.warn(
            f"The file holds {len(names)} calendars. This is {names[index]}; you can choose {others}."
        )
    root = choices[index].root
    calendar = format.read(root, report)
    warnings = [*encoding_warnings(data), *report.warnings]
    return ImportedCalendar(format.program(root), calendar, warnings, names if len(names) > 1 else (), index)


def calendars_in(data: bytes) -> tuple[str, ...]:
    """The names of a file's calendars, even if one of them cannot be read."""
    return () if _list_in(data) is not None else names_of(_open(data)[1])


def _list_in(data: bytes) -> str | None:
    check_size(len(data))
    text = decode(data)
    return text if is_list(text) else None


def _open(data: bytes) -> tuple[_Format, list[Choice]]:
    root = load(data)
    refuse_other_programs(root)
    for format in _FORMATS:
        if format.recognises(root):
            return format, format.choices(root)
    raise InputError(
        f"The file is not a calendar that Hexcast knows. Export it as JSON from {PROGRAMS}, "
        "or paste a list of its months under Settings → Calendar."
    )

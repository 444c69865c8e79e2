"""Importing a calendar from another program's JSON file, which is recognised by its content."""

from campaigns.importers.calendars import calendaria, donjon, fantasy_calendar, simple_calendar
from campaigns.importers.calendars.document import load
from campaigns.importers.calendars.imported import ImportedCalendar
from campaigns.importers.calendars.report import Report
from campaigns.importers.calendars.unread import refuse_unread
from campaigns.importers.text import encoding_warnings
from weather.errors import InputError

__all__ = ["ImportedCalendar", "read_calendar"]

_FORMATS = (
    ("Fantasy Calendar", fantasy_calendar.recognises, fantasy_calendar.read),
    ("Simple Calendar", simple_calendar.recognises, simple_calendar.read),
    ("Calendaria", calendaria.recognises, calendaria.read),
    ("donjon", donjon.recognises, donjon.read),
)


def read_calendar(data: bytes) -> ImportedCalendar:
    root = load(data)
    refuse_unread(root)
    for program, recognises, read in _FORMATS:
        if recognises(root):
            report = Report()
            return ImportedCalendar(program, read(root, report), [*encoding_warnings(data), *report.warnings])
    raise InputError(
        "The file is not a calendar that Hexcast knows. "
        "Export it as JSON from Fantasy Calendar, Simple Calendar, Calendaria or donjon, "
        "or enter it under Settings → Calendar."
    )

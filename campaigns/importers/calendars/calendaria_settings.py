"""Finding the calendars in Calendaria's export of its settings."""

from campaigns.importers.calendars import calendaria
from campaigns.importers.calendars.calendaria_names import shown_name
from campaigns.importers.calendars.choices import Choice
from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.report import Report
from weather.calendar import Calendar
from weather.errors import InputError


def recognises(root: Node) -> bool:
    return bool(root["calendarData"] or (root["settings"] and root["exportedAt"] and root["version"]))


def choices(root: Node) -> list[Choice]:
    """The calendar in use if the GM included it, and otherwise those that the GM made."""
    if root["calendarData"]:
        return [Choice(shown_name(root["calendarData"]), root)]
    made, active = root["settings"]["customCalendars"], root["settings"]["activeCalendar"].value
    if not isinstance(made.value, dict) or not made.value:
        raise InputError(
            "This export of Calendaria’s settings was made without its calendar. "
            "Export the settings again, and tick the box that includes the calendar."
        )
    return [
        Choice(shown_name(entry), root.with_member("calendarData", entry.value), key == active)
        for key, entry in zip(made.value, made.items("calendars"), strict=True)
    ]


def read(root: Node, report: Report) -> Calendar:
    data, settings = root["calendarData"], root["settings"]
    if (
        len(settings["customCalendars"])
        and not settings["customCalendars"][settings["activeCalendar"].text()]
    ):
        report.warn("The file lacks the calendar that was in use; to get it, include it in the export.")
    report.left_out("notes", len(root["notes"]))
    if (now := data["currentDate"])["year"]:
        # Unlike the calendar editor's export, this one counts the current year from `yearZero`.
        shown = now["year"].whole() + data["years"]["yearZero"].whole(0)
        data = data.with_member("currentDate", now.with_member("year", shown).value)
    return calendaria.read(data, report)

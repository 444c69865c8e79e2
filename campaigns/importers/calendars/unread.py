"""Files of programs that Hexcast does not import, so that a refusal can name the program and the way in."""

from campaigns.importers.calendars.document import Node
from weather.errors import InputError

_BY_HAND = "Enter the calendar under Settings → Calendar"
_THROUGH_CALENDARIA = f"{_BY_HAND}, or import the file into Calendaria and use its calendar editor’s Export."


def refuse_unread(root: Node) -> None:
    first = next(iter(root["calendars"].items("calendars")), root)
    if first["static"]["months"]:
        raise _not_read("Calendarium (Obsidian)", _THROUGH_CALENDARIA)
    if first["translations"] and first["months"]:
        raise _not_read("Seasons & Stars", _THROUGH_CALENDARIA)
    if _is_kanka(root):
        raise _not_read("Kanka", f"{_BY_HAND}.")
    if root["calendarData"] or (root["settings"] and root["exportedAt"] and root["version"]):
        raise InputError(
            "This is Calendaria’s export of its settings, which Hexcast does not read. "
            "Open the calendar in Calendaria’s calendar editor, and use Export there."
        )
    if root["format"].value == "hexcast-backup":
        raise InputError("This is a Hexcast backup, not a calendar file. Restore it to get its calendar.")


def _is_kanka(root: Node) -> bool:
    """Its API wraps a calendar, or a list of them, in `data`; its campaign export does not."""
    data = root["data"] or root
    calendar = Node(data.value[0]) if isinstance(data.value, list) and len(data) else data
    return bool(calendar["months"] and calendar["weekdays"] and calendar["has_leap_year"])


def _not_read(program: str, way_in: str) -> InputError:
    return InputError(f"This file is from {program}, which Hexcast does not read. {way_in}")

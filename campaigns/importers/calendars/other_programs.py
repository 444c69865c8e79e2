"""Files that Hexcast does not import, so that a refusal can name the program and the way in."""

from campaigns.importers.calendars.document import Node
from weather.errors import InputError


def refuse_other_programs(root: Node) -> None:
    if _is_kanka(root):
        raise InputError(
            "This file is from Kanka, which Hexcast does not read. "
            "Paste a list of its months under Settings → Calendar."
        )
    if root["format"].value == "hexcast-backup":
        raise InputError("This is a Hexcast backup, not a calendar file. Restore it to get its calendar.")


def _is_kanka(root: Node) -> bool:
    """Its API wraps a calendar, or a list of them, in `data`; its campaign export does not."""
    data = root["data"] or root
    calendar = Node(data.value[0]) if isinstance(data.value, list) and len(data) else data
    return bool(calendar["months"] and calendar["weekdays"] and calendar["has_leap_year"])

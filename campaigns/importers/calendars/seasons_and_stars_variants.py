"""The variants in a Seasons & Stars file: the same calendar with other names or another count of years."""

from typing import Any

from campaigns.importers.calendars.choices import Choice
from campaigns.importers.calendars.document import Node
from weather.errors import InputError

_MAX_VARIANTS = 100


def choices(root: Node) -> list[Choice]:
    """As in the module, a variant that is the default takes the place of the calendar itself."""
    if root["baseCalendar"] and not root["months"]:
        raise InputError(
            f"This Seasons & Stars file holds only variants of its “{root['baseCalendar'].text()[:40]}” "
            "calendar, and no months. Import that calendar’s own file."
        )
    variants = [
        Choice(each["name"].text(), _applied(root, each), each["default"].flag())
        for each in root["variants"].items("variants", _MAX_VARIANTS)
    ]
    texts = root["translations"]["en"] or next(iter(root["translations"].items("translations")), root)
    itself = Choice(texts["label"].text() or root["id"].text(), root)
    return variants if any(each.is_default for each in variants) else [itself, *variants]


def _applied(root: Node, variant: Node) -> Node:
    overrides, year = variant["overrides"], root["year"]
    if epoch := variant["config"]["yearOffset"]:
        current = year["currentYear"].whole() + epoch.whole() - year["epoch"].whole(0)
        year = year.with_member("epoch", epoch.whole()).with_member("currentYear", current)
    root = root.with_member("year", _merged(year, overrides["year"]))
    for key in ("months", "weekdays"):
        if root[key] and len(overrides[key]):
            entries = [_merged(each, overrides[key][each["name"].text()]) for each in root[key].items(key)]
            root = root.with_member(key, entries)
    return root.with_member("moons", overrides["moons"].value) if overrides["moons"] else root


def _merged(entry: Node, changes: Node) -> Any:
    are_objects = isinstance(entry.value, dict) and isinstance(changes.value, dict)
    return entry.value | changes.value if are_objects else entry.value

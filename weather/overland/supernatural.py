"""Supernatural weather: now and then, a week brings an event from the region's own table."""

from collections.abc import Sequence

from weather.dice import die, expression
from weather.overland.tables import load

WEEK = 7
EVENT_FROM = 17
STARTER_TABLES: dict[str, list[str]] = load("supernatural")


def event_on(day: int, table: Sequence[str], seed: str, region_key: str) -> str:
    """The day's event, or nothing."""
    week, weekday = divmod(day - 1, WEEK)
    key = (seed, region_key, "supernatural", week)
    if not table or die(WEEK, *key, "day") != weekday + 1 or expression("3d6").roll(*key) < EVENT_FROM:
        return ""
    return table[die(len(table), *key, "event") - 1]

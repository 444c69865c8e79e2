"""Streaks of rain or snow, and the HT rolls that they call for."""

from typing import NamedTuple

from weather.overland.sky import Sky

DAYS_TO_CHECK = 7
ALWAYS_SUCCEEDS = 4
ALWAYS_FAILS = 17
_KINDS = {Sky.RAINY: "rain", Sky.SNOWY: "snow"}


class Streak(NamedTuple):
    """`kind` is `rain`, `snow` or, where any wet day counts, `wet`."""

    kind: str
    days: int

    @property
    def check_due(self) -> bool:
        return self.days % DAYS_TO_CHECK == 0

    @property
    def next_check(self) -> int:
        """The day of the streak on which the next check falls, which may be today."""
        return self.days + -self.days % DAYS_TO_CHECK


def streak_after(yesterday: Streak | None, sky: Sky, *, sheltered: bool, any_wet_day: bool) -> Streak | None:
    kind = ("wet" if sky.wet else None) if any_wet_day else _KINDS.get(sky)
    if sheltered or kind is None:
        return None
    if yesterday and (any_wet_day or yesterday.kind == kind):
        return Streak(kind, yesterday.days + 1)
    return Streak(kind, 1)


def resists(roll: int, health: int) -> bool:
    return roll <= ALWAYS_SUCCEEDS or (roll < ALWAYS_FAILS and roll <= health)

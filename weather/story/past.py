"""What the reader has seen of earlier days, which tells what has changed and whether a snow is the first."""

from collections.abc import Callable
from typing import NamedTuple

from weather.overland.day import Day
from weather.overland.ground import Ground
from weather.overland.sky import Sky

SNOWLESS_DAYS = 60


class Seen(NamedTuple):
    """What a story recalls of an earlier day. `place` is the hex's id, to tell whether the party moved."""

    place: int
    sky: Sky
    high_f: int
    wind_mph: int
    ground: Ground | None

    @classmethod
    def of(cls, day: Day, place: int = 0) -> "Seen":
        return cls(place, day.sky, day.high_f, day.wind_mph, day.ground)


Past = Callable[[int], Seen | None]
"""Gives the day of that number, if the reader lived it."""


def no_past(number: int) -> None:
    return None


def is_first_snow(day: Day, number: int, past: Past) -> bool:
    """Whether snow falls on bare ground, after a long run of days with none falling or lying."""
    if not day.sky.frozen or day.ground is Ground.SNOW:
        return False
    earlier = (past(number - ago) for ago in range(1, SNOWLESS_DAYS + 1))
    return all(seen and not seen.sky.frozen and seen.ground is not Ground.SNOW for seen in earlier)

"""What wind does to missiles, flyers, vehicles and drifting things."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import count, takewhile

from weather.overland.wind import Beaufort

ROUGH_WATER_MPH = 10
FLAMES_OUT_MPH = 50
AIR_WALKERS_FALL_MPH = 73
HURRICANE_FORCE = 12
HURRICANE_CLIMBING = -2
_RANGE_STEPS = (10, 15, 20, 30, 50, 70)


class Missile(StrEnum):
    ARROW = "arrow"
    FIREARM = "firearm"
    THROWN = "thrown"
    BLOWPIPE = "blowpipe"


BASE_RANGE_YD = {Missile.ARROW: 150, Missile.FIREARM: 300, Missile.THROWN: 500, Missile.BLOWPIPE: 30}


def _range_table() -> Iterator[int]:
    return (step * 10**power for power in count() for step in _RANGE_STEPS)


def shot_penalty(wind: Beaufort, missile: Missile, range_yd: int) -> int:
    base = BASE_RANGE_YD[missile]
    if range_yd < base:
        return 0
    steps_past = sum(step >= base for step in takewhile(lambda step: step < range_yd, _range_table()))
    return wind.mind << steps_past


def flight_change(mph: int, *, lighter_than_air: bool) -> int:
    """Added to air Move with the wind, and taken from it against."""
    return mph // (5 if lighter_than_air else 10)


def drift_yd(mph: int) -> float:
    """How far something drifts in a second."""
    return mph / 2


def control_penalty(wind: Beaufort, *, flying_low: bool) -> int:
    return wind.dx * (2 if flying_low else 1)

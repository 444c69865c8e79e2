"""Wind: its speed from a roll's result, its direction, and the Beaufort scale."""

from bisect import bisect_right
from functools import cache, lru_cache
from typing import NamedTuple

from weather.dice import expression
from weather.overland.inputs import DIRECTIONS, Direction
from weather.overland.spare import COMPASS_FACES
from weather.overland.tables import ResultTable, load

THIN_AIR_FT = 5_000
STORMY_FORCE = 7  # The first that halves Move.


class Beaufort(NamedTuple):
    force: int
    name: str
    from_mph: int
    waves_ft: tuple[float, ...]
    move_divisor: int = 1
    dx: int = 0
    mind: int = 0
    damage: int = 0
    hearing: int = 0


_TABLE = load("wind")
SPEEDS = ResultTable(_TABLE["speed"], expression)
BEAUFORT = tuple(
    Beaufort(force, **{**row, "waves_ft": tuple(row["waves_ft"])})
    for force, row in enumerate(_TABLE["force"])
)
STORMY_MPH = BEAUFORT[STORMY_FORCE].from_mph
_THRESHOLDS = [level.from_mph for level in BEAUFORT]
LIGHTEST_MPH = min(speed.base for speed in SPEEDS.values() if speed.base)


def speed_mph(result: int, spare: int) -> int:
    speed = SPEEDS[result]
    return speed.roll(spare, "gust") if speed.count else speed.base


@lru_cache(maxsize=4096)
def result_for_speed(mph: int, rolled: int) -> int:
    return SPEEDS.nearest(lambda speed: min(abs(possible - mph) for possible in speed.odds()), rolled)


def beaufort(mph: int, elevation_ft: int = 0) -> Beaufort:
    """The level of this speed. With an elevation, the lower level whose effects apply in thin air."""
    force = bisect_right(_THRESHOLDS, mph) - 1
    return BEAUFORT[max(0, force - max(0, elevation_ft) // THIN_AIR_FT)]


def direction(number: int, prevailing: Direction | None) -> Direction:
    """A d12 whose top four faces are the prevailing wind, or a d8 without one, read from a large number."""
    face = number % (12 if prevailing else 8)
    return prevailing if prevailing and face >= len(DIRECTIONS) else DIRECTIONS[face]


def drifting_direction(number: int, prevailing: Direction | None) -> Direction:
    """The same odds as `direction`, on a die whose neighbouring faces are neighbouring directions."""
    return _compass(prevailing)[number % COMPASS_FACES]


@cache
def _compass(prevailing: Direction | None) -> list[Direction]:
    return sorted((direction(face, prevailing) for face in range(COMPASS_FACES)), key=DIRECTIONS.index)

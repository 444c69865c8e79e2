"""Wind chill, and the range of temperatures in which a character is comfortable."""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from weather.overland.tables import load

_TABLE = load("wind_chill")
_SPEEDS: list[int] = _TABLE["mph"]
_FELT: dict[int, list[int]] = {int(air_f): row for air_f, row in _TABLE["felt"].items()}
_WARMEST_ROW, _COLDEST_ROW = max(_FELT), min(_FELT)
HOT_BAND_F = 10


@lru_cache(maxsize=16_384)
def felt_f(air_f: int, wind_mph: int, simple: bool) -> int:
    if air_f > _WARMEST_ROW or wind_mph < _SPEEDS[0]:
        return air_f
    if simple:
        return air_f - wind_mph
    row = (air_f + 2) // 5 * 5
    past_the_table = min(0, row - _COLDEST_ROW)
    return min(air_f, _FELT[row - past_the_table][bisect_right(_SPEEDS, wind_mph) - 1] + past_the_table)


class ComfortZone(NamedTuple):
    low_f: int
    high_f: int

    def is_cold(self, felt: int) -> bool:
        return felt < self.low_f

    def is_hot(self, felt: int) -> bool:
        return felt > self.high_f - HOT_BAND_F


HUMAN = ComfortZone(35, 90)

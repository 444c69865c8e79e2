"""`Backdrop`: the climate, season and daylight that a day is told against."""

from functools import lru_cache
from typing import NamedTuple

from weather.season import SEASONS, Season
from weather.story.daylight import DAY_MINUTES, Daylight, daylight, usual_latitude


class Backdrop(NamedTuple):
    """`koppen` differs from the `climate` code only in a GM's own climate. Either is empty if unknown."""

    climate: str = ""
    koppen: str = ""
    season: Season | None = None
    daylight: Daylight = Daylight(DAY_MINUTES // 2)

    @classmethod
    @lru_cache(maxsize=4096)
    def at(cls, year_phase: float, climate: str, koppen: str, latitude: float | None = None) -> "Backdrop":
        light = daylight(usual_latitude(koppen) if latitude is None else latitude, year_phase)
        return cls(climate, koppen, SEASONS[int(year_phase * len(SEASONS))], light)

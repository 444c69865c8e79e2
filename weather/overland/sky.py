"""The kinds of sky, and which one a precipitation result gives at a temperature and wind speed."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from weather.overland.tables import ResultTable, load
from weather.overland.temperature import FREEZING_F


class Sky(StrEnum):
    SUNBAKED = "sunbaked"
    CLEAR = "clear"
    PARTLY_CLOUDY = "partly_cloudy"
    MOSTLY_CLOUDY = "mostly_cloudy"
    OVERCAST = "overcast"
    DRIZZLY = "drizzly"
    RAINY = "rainy"
    FLURRY = "flurry"
    SNOWY = "snowy"
    FOGGY = "foggy"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()

    @property
    def wet(self) -> bool:
        """Whether anything falls."""
        return self in WET

    @property
    def frozen(self) -> bool:
        return self in FROZEN_FORM.values()

    @property
    def hindrance(self) -> "Hindrance | None":
        return HINDRANCES.get(self)


class Hindrance(NamedTuple):
    noun: str
    amount_in: float
    vision_yd: int
    varied_vision_yd: str
    hearing: int
    varied_hearing: str
    halves_travel: bool = False


FROZEN_FORM = {Sky.DRIZZLY: Sky.FLURRY, Sky.RAINY: Sky.SNOWY}
WET = frozenset({*FROZEN_FORM, *FROZEN_FORM.values()})
FAIR = frozenset(Sky) - WET - {Sky.FOGGY}

_TABLE = load("sky")
SKIES = ResultTable(_TABLE["result"], Sky)
HINDRANCES = {Sky(name): Hindrance(**row) for name, row in _TABLE["hindrance"].items()}


def sky_for(result: int, air_f: int, wind_mph: int) -> Sky:
    sky = SKIES[result]
    if sky not in FROZEN_FORM:
        return sky
    if air_f <= FREEZING_F:
        return FROZEN_FORM[sky]
    return sky if wind_mph else Sky.FOGGY


@lru_cache(maxsize=1024)
def result_for_sky(sky: Sky, rolled: int) -> int:
    """The result nearest the rolled one that can give this sky."""

    def can_give(printed: Sky) -> bool:
        return sky in (printed, FROZEN_FORM.get(printed)) or (sky is Sky.FOGGY and printed.wet)

    return SKIES.nearest(lambda printed: not can_give(printed), rolled)

"""How drifting weather's totals go together: a day's rain with its wind, and with the next day's rain."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cache
from itertools import accumulate, pairwise, product
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from weather.overland.drift import AFTER_FRONTS, WIND_FROM_PRECIPITATION
from weather.overland.inputs import Setting
from weather.overland.odds import Chances, read_off
from weather.overland.sky import SKIES, Sky
from weather.overland.storms import wind_odds

_SLICES = 20
# The field's correlation with yesterday's is 0.44, but it forgets faster than a chain of such days would.
# With this one, a chain has the field's long spells, which are what make and dry mud.
SPELL_CORRELATION = 0.35

Joint = Mapping[tuple[int, int], float]


class WetAndWindy(NamedTuple):
    """The odds of a day's precipitation and wind totals; and of its wind's speed under each printed sky."""

    precipitation: Chances
    wind: Chances
    mph_under: Mapping[Sky, Chances]


def wet_and_windy(setting: Setting, precipitation: Collection[int], wind: Collection[int]) -> WetAndWindy:
    """For a day whose totals are known to be among these."""
    joint = _together(WIND_FROM_PRECIPITATION)
    whole = sum(joint[pair] for pair in product(precipitation, wind))
    wet, windy = defaultdict[int, float](float), defaultdict[int, float](float)
    under: dict[Sky, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for total, gust in product(precipitation, wind):
        chance = joint[total, gust] / whole
        wet[total] += chance
        windy[gust] += chance
        under[SKIES[total + setting.modifiers.precipitation]][gust] += chance
    return WetAndWindy(wet, windy, {sky: _speeds(gusts, setting) for sky, gusts in under.items()})


def _speeds(gusts: Chances, setting: Setting) -> Chances:
    whole = sum(gusts.values())
    results = {gust + setting.wind_modifier: chance / whole for gust, chance in gusts.items()}
    return read_off(results, lambda result: wind_odds(result, setting), None)[1]


def precipitation_with_tomorrows() -> Joint:
    return _together(SPELL_CORRELATION)


@cache
def _together(correlation: float) -> Joint:
    """The chance of each pair of totals that are read off two fields with this correlation."""
    normal, below = NormalDist(), [0.0, *accumulate(AFTER_FRONTS.values())]
    edges = [normal.inv_cdf(share) for share in below[1:-1]]
    joint = dict.fromkeys(((one, other) for one in AFTER_FRONTS for other in AFTER_FRONTS), 0.0)
    for (one, chance), start in zip(AFTER_FRONTS.items(), below, strict=False):
        for part in range(_SLICES):
            value = normal.inv_cdf(start + chance * (part + 0.5) / _SLICES)
            others = NormalDist(correlation * value, sqrt(1 - correlation**2))
            for other, (low, high) in zip(
                AFTER_FRONTS, pairwise([0, *map(others.cdf, edges), 1]), strict=True
            ):
                joint[one, other] += chance / _SLICES * (high - low)
    return joint

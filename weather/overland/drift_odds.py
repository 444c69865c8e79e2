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
# The odds of mud treat each day as depending on yesterday alone. The field's own correlation with yesterday,
# 0.44, would then make wet and dry spells too long; this one gives them the field's lengths.
SPELL_CORRELATION = 0.35

Joint = Mapping[tuple[int, int], float]


class WetAndWindy(NamedTuple):
    """The odds of a day's precipitation and wind totals; and of its wind's speed under each printed sky."""

    precipitation: Chances
    wind: Chances
    mph_under: Mapping[Sky, Chances]


def wet_and_windy(setting: Setting, precipitation: Collection[int], wind: Collection[int]) -> WetAndWindy:
    """For a day whose totals are known to be among these."""
    joint = _joint_odds(WIND_FROM_PRECIPITATION)
    whole = sum(joint[pair] for pair in product(precipitation, wind))
    wet, windy = defaultdict[int, float](float), defaultdict[int, float](float)
    under: dict[Sky, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for total, wind_total in product(precipitation, wind):
        chance = joint[total, wind_total] / whole
        wet[total] += chance
        windy[wind_total] += chance
        under[SKIES[total + setting.modifiers.precipitation]][wind_total] += chance
    return WetAndWindy(wet, windy, {sky: _speeds(totals, setting) for sky, totals in under.items()})


def _speeds(totals: Chances, setting: Setting) -> Chances:
    whole = sum(totals.values())
    results = {total + setting.wind_modifier: chance / whole for total, chance in totals.items()}
    return read_off(results, lambda result: wind_odds(result, setting), None)[1]


def precipitation_with_tomorrows() -> Joint:
    return _joint_odds(SPELL_CORRELATION)


@cache
def _joint_odds(correlation: float) -> Joint:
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

"""How drifting weather's totals go together: a day's rain with its wind, and with the next day's rain."""

from collections.abc import Mapping
from functools import cache
from itertools import accumulate, pairwise
from math import sqrt
from statistics import NormalDist

from weather.overland.drift import AFTER_FRONTS, WIND_FROM_PRECIPITATION

_SLICES = 20

Joint = Mapping[tuple[int, int], float]


def precipitation_with_wind() -> Joint:
    return _together(WIND_FROM_PRECIPITATION)


def precipitation_with_tomorrows() -> Joint:
    # Imported late, so that a campaign by the book never waits for numpy.
    from weather.overland.fields import PRECIPITATION, likeness_to_yesterday

    return _together(likeness_to_yesterday(PRECIPITATION))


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

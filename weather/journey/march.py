"""A day's march: how the miles that a day earns take a party along its route."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from weather.journey.costs import Land, Scale
from weather.overland.travel import Means

IDLE_DAYS_TO_STOP = 30
# Sizes in kilometres and paces such as a third are not exact as floats.
_DECIMALS = 6


class Toll(NamedTuple):
    """What entering a hex costs, and whether the party embarks or lands to do so."""

    miles: float
    crosses_shore: bool = False


class Progress(NamedTuple):
    """How many hexes of its route a party has entered, its miles toward the next, and its days with none."""

    entered: int = 0
    carried: float = 0
    idle_days: int = 0

    @property
    def is_stuck(self) -> bool:
        return self.idle_days >= IDLE_DAYS_TO_STOP


def tolls_along(lands: Sequence[Land], scale: Scale, means: Means) -> list[Toll]:
    """For each hex after the first, as far as the party can go."""
    tolls = []
    for here, there in pairwise(lands):
        if (cost := scale.cost(here, there, means)) is None:
            break
        tolls.append(Toll(cost, here.is_sea != there.is_sea))
    return tolls


def march(progress: Progress, miles: float, tolls: Sequence[Toll]) -> Progress:
    """After a day of travel that earns these miles. `tolls` are for the whole route."""
    if not miles:
        return progress._replace(idle_days=progress.idle_days + 1)
    entered = progress.entered
    # More than the next hex costs can be carried only if the GM has since made it cheaper.
    miles_left = min(progress.carried, tolls[entered].miles) + miles
    while entered < len(tolls) and round(miles_left - tolls[entered].miles, _DECIMALS) >= 0:
        toll, entered = tolls[entered], entered + 1
        miles_left = 0 if toll.crosses_shore or entered == len(tolls) else max(0, miles_left - toll.miles)
    return Progress(entered, miles_left)


def fair_days(progress: Progress, tolls: Sequence[Toll], at_sea: bool, means: Means) -> int:
    """The days that the rest of the route takes if the weather never slows it. The party is `at_sea` now."""
    days = 0
    while progress.entered < len(tolls):
        after = march(progress, means.usual_miles(at_sea), tolls)
        if after.entered > progress.entered and tolls[after.entered - 1].crosses_shore:
            at_sea = not at_sea
        progress, days = after, days + 1
    return days

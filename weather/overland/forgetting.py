"""A shortcut for maps. After a few weeks, every possible past has usually led to the same present.

So what is carried into a day can often be proved from those weeks alone, without folding a year or two.
"""

from collections.abc import Iterator

from weather.overland.day import Carry, Day, Results
from weather.overland.ground import DAYS_TO_CLEAR, Ground, GroundState, ground_after
from weather.overland.temperature import MAX_STEPS

_ANY_GROUND = frozenset(GroundState(ground, cleared) for ground in Ground for cleared in range(DAYS_TO_CLEAR))
# Beyond any departure that dice or a ruling can reach.
_FARTHEST_DEPARTURE = 3 * MAX_STEPS


def bounds_after(unleaned: Results) -> tuple[Carry, Carry]:
    """The least and the most that a day can hand on, given its results without a yesterday.

    A front moves a result by 1 at most, and a higher yesterday never makes a lower today. So every other
    past stays between these two, and once they meet it has met them.
    """

    def bound(shift: int) -> Carry:
        warmth, precipitation, wind = unleaned
        warmth = warmth._replace(result=warmth.result + shift, departure=shift * _FARTHEST_DEPARTURE)
        return Carry(Results(warmth, precipitation + shift, wind + shift))

    return bound(-1), bound(1)


def certain_carry(least: Iterator[Day], most: Iterator[Day]) -> Carry | None:
    """What two folds from those bounds prove is carried out of their last day, if they prove it."""
    for low, high in zip(least, most, strict=True):
        # The bounds hold for any dice, typed ones too, but not always for a value that is set outright.
        if low.ruling and low.ruling.sets_outright:
            return None
        # From a day that ends any run of drizzle or flurries, the ground is one of a few.
        if low.results == high.results and not (low.next_dawn.drizzle_run or low.next_dawn.flurry_run):
            break
    else:
        return None
    day, grounds = low, {low.next_dawn} if low.setting.site.at_sea else set(_ANY_GROUND)
    for day in least:
        if day.ruling and day.ruling.ground:
            grounds = {day.next_dawn}
        elif len(grounds) > 1:
            grounds = {
                ground_after(dawn, day.sky, day.high_f, day.setting.site.mud_prone) for dawn in grounds
            }
    # If every possible ground has led to the same one, then the fold's own has led there too.
    return day.carry if len(grounds) == 1 else None

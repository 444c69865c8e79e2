"""A shortcut for maps: works out a day's carry from the last few weeks, without folding a year or two.

Weather "forgets" its past: after a few weeks of the same dice, every possible earlier state has usually led
to the same fronts and ground. This module checks whether that has happened, so its answer is exact.
"""

from collections.abc import Iterator

from weather.overland.day import Carry, Day, Results
from weather.overland.ground import DAYS_TO_CLEAR, Ground, GroundState, ground_after
from weather.overland.temperature import MAX_STEPS

_ANY_GROUND = frozenset(GroundState(ground, cleared) for ground in Ground for cleared in range(DAYS_TO_CLEAR))
# Beyond any departure that dice or a ruling can reach.
_FARTHEST_DEPARTURE = 3 * MAX_STEPS


def bounds_after(unleaned: Results) -> tuple[Carry, Carry]:
    """The lowest and highest carries that a day can pass on, given its results without fronts.

    A front moves a result by 1 at most, and a higher result yesterday never gives a lower one today. So a
    fold from any real carry stays between the folds from these two, and equals them once they are equal.
    """

    def bound(shift: int) -> Carry:
        warmth, precipitation, wind = unleaned
        warmth = warmth._replace(result=warmth.result + shift, departure=shift * _FARTHEST_DEPARTURE)
        return Carry(Results(warmth, precipitation + shift, wind + shift))

    return bound(-1), bound(1)


def certain_carry(least: Iterator[Day], most: Iterator[Day]) -> Carry | None:
    """The carry after the last day of the folds from those two bounds, or None if the past still matters."""
    for low, high in zip(least, most, strict=True):
        # The bounds hold for any dice, typed ones too, but not always for a value that is set outright.
        if low.ruling and low.ruling.sets_outright:
            return None
        # With no run of drizzle or flurries under way, `_ANY_GROUND` lists every possible ground.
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
    # If every possible ground has led to one state, `day` has that state, whatever ground it began with.
    return day.carry if len(grounds) == 1 else None

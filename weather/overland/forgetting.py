"""A shortcut for maps: works out a day's carry from the last few weeks, without folding a year or two.

Weather "forgets" its past: after a few weeks of the same dice, every possible earlier state has usually led
to the same fronts and ground. This module checks whether that has happened, so its answer is exact.
"""

from collections.abc import Iterator, Sequence, Set
from functools import cache

from weather.overland.day import Carry, Day, Results
from weather.overland.ground import DAYS_TO_CLEAR, Ground, GroundState, ground_after
from weather.overland.temperature import MAX_STEPS, Warmth, departure_after

_ANY_GROUND = frozenset(GroundState(ground, cleared) for ground in Ground for cleared in range(DAYS_TO_CLEAR))
_DRY_OR_SNOW = frozenset(state for state in _ANY_GROUND if state.ground in (Ground.DRY, Ground.SNOW))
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
    later = list(least)
    return [low, *later][-1].carry if _ends_on_one_ground(low, later, _ANY_GROUND) else None


def certain_departure(totals: Sequence[int]) -> int | None:
    """The departure after days with these temperature totals, or None if earlier days still matter."""
    least, most = -_FARTHEST_DEPARTURE, _FARTHEST_DEPARTURE
    for total in totals:
        least, most = _departure_after(total, least), _departure_after(total, most)
    return least if least == most else None


def certain_ground(days: Sequence[Day], *, may_be_muddy: bool) -> bool:
    """Whether these days end on the same ground, whatever ground they began on.

    Mud takes longer to clear than snow, so fewer days are enough where the ground cannot have begun muddy.
    """
    for index, day in enumerate(days):
        if not (day.next_dawn.drizzle_run or day.next_dawn.flurry_run):
            return _ends_on_one_ground(day, days[index + 1 :], _ANY_GROUND if may_be_muddy else _DRY_OR_SNOW)
    return False


def _ends_on_one_ground(first: Day, later: Sequence[Day], possible: Set[GroundState]) -> bool:
    """`first` leaves one of the `possible` grounds, and no run of drizzle or flurries under way."""
    grounds = {first.next_dawn} if first.setting.site.at_sea else possible
    for day in later:
        if len(grounds) == 1 or (day.ruling and day.ruling.ground):
            return True
        grounds = {ground_after(dawn, day.sky, day.high_f, day.setting.site.mud_prone) for dawn in grounds}
    return len(grounds) == 1


@cache
def _departure_after(total: int, yesterday: int) -> int:
    return departure_after(total, Warmth(0, "cold", yesterday))

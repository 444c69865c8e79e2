"""Reading which years a Fantasy Calendar leap day falls in."""

import math
from collections import Counter

from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.structure import every, pattern_intervals
from weather.calendar import Interval, YearRule, limits
from weather.errors import InputError

# An interval's `every` and `start`.
_Years = tuple[int, int]


def read_intervals(leap_day: Node) -> list[Interval]:
    """A cyclic leap day lists its years within one cycle, and keeps the cycle's length in `offset`."""
    offset = leap_day["offset"].whole(0)
    if not leap_day["cyclic_interval"].flag():
        return pattern_intervals(leap_day["interval"], offset)
    years = [interval.every for interval in pattern_intervals(leap_day["interval"], 0)]
    return [every(max(offset, min(years)), year) for year in years]


def first_match_rule(intervals: list[Interval]) -> YearRule:
    """In Fantasy Calendar the first interval that falls on a year decides, where a `YearRule` counts votes.

    So each interval, from the last to the first, cancels the votes already cast in its years.
    """
    votes: Counter[_Years] = Counter()
    for interval in reversed(intervals):
        for years, count in list(votes.items()):
            if count and (shared := _shared_years(years, interval)):
                votes[shared] -= count
        votes[interval.every, interval.start] += not interval.skip
        if sum(map(abs, votes.values())) > limits.MAX_INTERVALS:
            raise InputError(f"its intervals overlap in more than {limits.MAX_INTERVALS} ways")
    parts = [
        Interval(*years, skip=count < 0) for years, count in sorted(votes.items()) for _ in range(abs(count))
    ]
    if not parts:
        raise InputError("it falls in no year")
    return YearRule(tuple(parts))


def _shared_years(years: _Years, interval: Interval) -> _Years | None:
    step, start = years
    period = math.lcm(step, interval.every)
    return next(((period, year) for year in range(start, period, step) if interval.vote(year)), None)

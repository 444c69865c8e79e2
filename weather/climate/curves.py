"""Smooth curves through a year's monthly or seasonal figures.

A phase is a time of year, from 0, the first moment of winter, to 1.
"""

from collections.abc import Sequence
from math import cos, sqrt, tau

from weather.season import Season

# Each round halves the error, so this many leave far less than a thousandth of a degree.
_ROUNDS = 30
_RAMP = 1 / 6

# Chosen to match the daily records of eight stations; see docs/accuracy.md.
_WINTER_SPREAD_PER_ROOT_DEGREE = 1.5
_SUMMER_SPREAD_SHARE = 0.7
_LEAST_SPREAD_F = 2.0
_MAX_SPREAD_F = 9.5


class MonthlyCurve:
    """A closed quadratic spline whose mean over each month is that month's figure.

    Straight lines between the figures would make the hottest month too cool and the coldest too warm.
    """

    def __init__(self, means: Sequence[float]) -> None:
        knots = list(means)
        for _ in range(_ROUNDS):
            knots = [
                (6 * mean - before - after) / 4
                for mean, (before, _, after) in zip(means, _with_neighbours(knots), strict=True)
            ]
        self._pieces = [
            ((before + knot) / 2, knot - before, (before + after) / 2 - knot)
            for before, knot, after in _with_neighbours(knots)
        ]

    def at(self, phase: float) -> float:
        month, along = divmod(phase * len(self._pieces), 1)
        start, slope, bend = self._pieces[int(month) % len(self._pieces)]
        return start + along * (slope + along * bend)


class SeasonalShift:
    """Moves each season's mean by its own amount, with no jump at an edge and no spill into a neighbour."""

    def __init__(self, shifts: Sequence[float]) -> None:
        self._seasons = []
        for before, shift, after in _with_neighbours(shifts):
            start, end = _shared(before, shift), _shared(shift, after)
            plateau = (shift - _RAMP * (start + end) / 2) / (1 - _RAMP)
            self._seasons.append((start, plateau, end))

    def at(self, phase: float) -> float:
        season, along = divmod(phase * len(self._seasons), 1)
        start, plateau, end = self._seasons[int(season) % len(self._seasons)]
        edge, distance = (start, along) if along < 0.5 else (end, 1 - along)
        return plateau if distance >= _RAMP else edge + (plateau - edge) * distance / _RAMP


def spread_f(yearly_range_f: float, phase: float) -> float:
    """The standard deviation of a day's high. It is largest in midwinter, and where seasons differ most."""
    winter = min(_WINTER_SPREAD_PER_ROOT_DEGREE * sqrt(yearly_range_f), _MAX_SPREAD_F)
    summeriness = (1 - cos(tau * (phase - Season.WINTER.middle))) / 2
    return max(winter * (1 - (1 - _SUMMER_SPREAD_SHARE) * summeriness), _LEAST_SPREAD_F)


def _with_neighbours(ring: Sequence[float]) -> list[tuple[float, float, float]]:
    return [(ring[index - 1], value, ring[(index + 1) % len(ring)]) for index, value in enumerate(ring)]


def _shared(one: float, other: float) -> float:
    """As much of a shift as two seasons have in common."""
    return min(one, other, key=abs) if one * other > 0 else 0.0

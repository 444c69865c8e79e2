"""Scales and paths for SVG charts, in hundredths of the plot's width and height.

Paths go in an `<svg viewBox="0 0 100 100" preserveAspectRatio="none">`, which stretches. Labels go beside it
at `x="…%"` and `y="…%"`, so that they keep their size on a phone.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from weather.units import Units, celsius, minus

Point = tuple[float, float]


class Tick(NamedTuple):
    label: str
    at: str


@dataclass(frozen=True, slots=True)
class Axis:
    """A vertical axis between two round numbers."""

    bottom: int
    top: int
    step: int

    @classmethod
    def covering(cls, values: Iterable[float], *, most_steps: int = 6) -> "Axis":
        ordered = sorted(values)
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        axes = (cls._around(ordered[0], ordered[-1], step) for step in steps)
        return next(axis for axis in axes if axis.top - axis.bottom <= most_steps * axis.step)

    @classmethod
    def _around(cls, least: float, most: float, step: int) -> "Axis":
        bottom = floor(least / step) * step
        return cls(bottom, max(ceil(most / step) * step, bottom + step), step)

    def y(self, value: float) -> float:
        return 100 * (self.top - value) / (self.top - self.bottom)

    def y_if_shown(self, value: float) -> float | None:
        return self.y(value) if self.bottom <= value <= self.top else None

    def points(self, values: Sequence[float]) -> list[Point]:
        """Two values or more, evenly spaced from the left edge to the right."""
        return [(100 * index / (len(values) - 1), self.y(value)) for index, value in enumerate(values)]

    @property
    def ticks(self) -> list[Tick]:
        values = range(self.bottom, self.top + 1, self.step)
        return [Tick(minus(value), percent(self.y(value))) for value in values]


def exact_degrees(degrees_f: float, units: Units) -> float:
    """A temperature in the reader's unit. It is not rounded, since that would put steps in the curves."""
    return celsius(degrees_f) if units is Units.METRIC else degrees_f


def percent(hundredths: float) -> str:
    return f"{round(hundredths, 2):g}%"


def line(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{round(x, 2):g},{round(y, 1):g}" for x, y in points)


def band(upper: Sequence[Point], lower: Sequence[Point]) -> str:
    """The area between two lines."""
    return line([*upper, *reversed(lower)]) + "Z"

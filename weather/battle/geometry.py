"""The board from above, in inches: x runs east from the west edge, y north from the south edge."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate, pairwise
from math import atan2, cos, degrees, dist, radians, sin
from types import MappingProxyType
from typing import NamedTuple

from weather.units import nearest

# Positions are rounded to this many places, so that a move due south leaves x exactly as it was.
DECIMALS = 3
COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
BEARINGS = MappingProxyType({name: index * 45 for index, name in enumerate(COMPASS)})


class Point(NamedTuple):
    x: float
    y: float

    def shifted(self, east: float, north: float) -> "Point":
        # Adding 0.0 turns −0.0 into 0.0.
        return Point(round(self.x + east, DECIMALS) + 0.0, round(self.y + north, DECIMALS) + 0.0)

    def moved(self, bearing: float, distance: float) -> "Point":
        """Bearings are degrees clockwise from north."""
        return self.shifted(distance * sin(radians(bearing)), distance * cos(radians(bearing)))

    def bearing_to(self, other: "Point") -> float:
        return degrees(atan2(other.x - self.x, other.y - self.y)) % 360


class Leg(NamedTuple):
    bearing: float
    distance: float


def walk(start: Point, legs: Iterable[Leg]) -> tuple[Point, ...]:
    return tuple(accumulate(legs, lambda point, leg: point.moved(*leg), initial=start))


class Quadrant(StrEnum):
    NW = "NW"
    NE = "NE"
    SW = "SW"
    SE = "SE"

    @property
    def is_north(self) -> bool:
        return "N" in self

    @property
    def is_east(self) -> bool:
        return "E" in self

    @property
    def label(self) -> str:
        return f"{'north' if self.is_north else 'south'}-{'east' if self.is_east else 'west'}"


@dataclass(frozen=True, slots=True)
class Board:
    width: int
    depth: int

    @property
    def centre(self) -> Point:
        return Point(self.width / 2, self.depth / 2)

    def holds(self, point: Point) -> bool:
        return 0 <= point.x <= self.width and 0 <= point.y <= self.depth

    def slide(self, start: Point, bearing: float, distance: float) -> Point:
        """Move in a straight line, stopping at an edge."""
        return self.reach(start, start.moved(bearing, distance))

    def reach(self, start: Point, goal: Point) -> Point:
        """The last point on the board of the line from `start` to `goal`."""
        share = min(_share_inside(start.x, goal.x, self.width), _share_inside(start.y, goal.y, self.depth))
        return start.shifted(share * (goal.x - start.x), share * (goal.y - start.y))

    def confine(self, path: Sequence[Point]) -> tuple[Point, ...]:
        """A path as far as it first leaves the board."""
        for index, (start, goal) in enumerate(pairwise(path), start=1):
            if not self.holds(goal):
                return (*path[:index], self.reach(start, goal))
        return tuple(path)

    def from_corner(self, quadrant: Quadrant, across: float, inward: float) -> Point:
        """Measure from the board's corner in a quadrant, stopping at the quadrant's far sides."""
        across, inward = min(across, self.centre.x), min(inward, self.centre.y)
        return Point(
            self.width - across if quadrant.is_east else across,
            self.depth - inward if quadrant.is_north else inward,
        )

    def nearest_edges(self, point: Point) -> tuple[tuple[float, str], tuple[float, str]]:
        """A point's distance from the nearer of west and east, then from the nearer of south and north."""
        return (
            (self.width - point.x, "east") if point.x > self.centre.x else (point.x, "west"),
            (self.depth - point.y, "north") if point.y > self.centre.y else (point.y, "south"),
        )

    def locate(self, point: Point) -> str:
        return ", ".join(f"{inches(distance)} from {edge}" for distance, edge in self.nearest_edges(point))


def _share_inside(start: float, goal: float, limit: float) -> float:
    edge = min(max(goal, 0), limit)
    return 1 if edge == goal else (edge - start) / (goal - start)


def fit(path: Sequence[Point], length: float) -> tuple[Point, ...]:
    """A path cut at a length; one that is too short carries on along its last leg."""
    legs = [(start, end) for start, end in pairwise(path) if start != end]
    walked = [path[0]]
    for start, end in legs[:-1]:
        if dist(start, end) >= length:
            break
        length -= dist(start, end)
        walked.append(end)
    start, end = legs[len(walked) - 1]
    return (*walked, start.moved(start.bearing_to(end), length))


def length_of(path: Sequence[Point]) -> float:
    return sum(dist(start, end) for start, end in pairwise(path))


def to_quarter(distance: float) -> float:
    """Rounded to the nearest quarter inch."""
    return nearest(distance * 4) / 4


def inches(distance: float) -> str:
    whole, quarters = divmod(int(to_quarter(distance) * 4), 4)
    fraction = ("", "¼", "½", "¾")[quarters]
    return f"{whole or ''}{fraction}″" if fraction else f"{whole}″"


def compass(bearing: float) -> str:
    return COMPASS[nearest(bearing / 45) % len(COMPASS)]

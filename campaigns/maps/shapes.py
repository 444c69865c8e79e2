"""Hexes as SVG paths. Every corner is a whole number, so neighbours share their corners exactly."""

from collections.abc import Collection, Iterable, Iterator, Set
from itertools import pairwise

from weather.grid import LANE_WIDTH, Layout, Position

Point = tuple[int, int]

HEX = 52
"""The distance between neighbouring hexes' centres."""
LANE = 45
RADIUS = 30
_FLAT_CORNERS = ((-15, -26), (15, -26), (30, 0), (15, 26), (-15, 26), (-30, 0))
_POINTY_CORNERS = tuple((y, x) for x, y in reversed(_FLAT_CORNERS))


class Shapes:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._scale = (LANE / LANE_WIDTH, HEX) if layout.flat else (HEX, LANE / LANE_WIDTH)
        corners = _FLAT_CORNERS if layout.flat else _POINTY_CORNERS
        self._sides = list(zip(corners, (*corners[1:], corners[0]), strict=True))

    def centre(self, position: Position) -> Point:
        x, y = self._layout.centre(position)
        return round(x * self._scale[0]), round(y * self._scale[1])

    def point(self, x: float, y: float) -> tuple[float, float]:
        """From the units of `Layout.centre`."""
        return x * self._scale[0], y * self._scale[1]

    @property
    def hexagon(self) -> str:
        """One hex, about the origin."""
        return self.outline([(0, 0)])

    def outline(self, centres: Iterable[Point]) -> str:
        """The path round all these hexes, without the sides that they share."""
        inside = set(centres)
        return _path(self._edges(inside, inside, facing=False))

    def loops(self, centres: Iterable[Point]) -> Iterator[list[Point]]:
        """The corners of that outline, clockwise round the hexes. Each loop ends where it began."""
        inside = set(centres)
        return _chains(self._edges(inside, inside, facing=False))

    def border(self, centres: Collection[Point], others: Set[Point]) -> str:
        """The path along which the first hexes touch the others."""
        return _path(self._edges(centres, others, facing=True))

    def _edges(self, centres: Collection[Point], others: Set[Point], facing: bool) -> dict[Point, Point]:
        edges = {}
        for (ax, ay), (bx, by) in self._sides:
            across_x, across_y = ax + bx, ay + by
            for x, y in centres:
                if ((x + across_x, y + across_y) in others) is facing:
                    edges[x + ax, y + ay] = x + bx, y + by
        return edges


def _path(edges: dict[Point, Point]) -> str:
    return "".join(map(_line, _chains(edges)))


def _chains(edges: dict[Point, Point]) -> Iterator[list[Point]]:
    """Only three hexes meet at a corner, so at most one edge leaves it."""
    loose_ends = sorted(edges.keys() - edges.values())
    for start in [*loose_ends, *edges]:
        if start in edges:
            corners = [start]
            while there := edges.pop(corners[-1], None):
                corners.append(there)
            yield corners


def _line(corners: list[Point]) -> str:
    steps = "".join(f"{bx - ax} {by - ay} " for (ax, ay), (bx, by) in pairwise(corners))
    return f"M{corners[0][0]} {corners[0][1]}l{steps}{'z' if corners[0] == corners[-1] else ''}"

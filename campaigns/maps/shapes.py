"""Hexes as SVG paths. Every corner is a whole number, so neighbours share their corners exactly."""

from collections.abc import Collection, Iterable, Iterator, Set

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

    @property
    def hexagon(self) -> str:
        """One hex, about the origin."""
        return self.outline([(0, 0)])

    def outline(self, centres: Iterable[Point]) -> str:
        """The path round all these hexes, without the sides that they share."""
        inside = set(centres)
        return _path(self._edges(inside, inside, facing=False))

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
    """Only three hexes meet at a corner, so at most one edge leaves it."""
    loose_ends = sorted(edges.keys() - edges.values())
    return "".join("".join(_follow(edges, start)) for start in [*loose_ends, *edges] if start in edges)


def _follow(edges: dict[Point, Point], start: Point) -> Iterator[str]:
    yield f"M{start[0]} {start[1]}l"
    here = start
    while there := edges.pop(here, None):
        yield f"{there[0] - here[0]} {there[1] - here[1]} "
        here = there
    if here == start:
        yield "z"

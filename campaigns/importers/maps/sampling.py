"""Lays a hex grid over polygons of longitude and latitude."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from campaigns.importers.maps.values import Choices
from weather.errors import InputError
from weather.grid import HEX_MILES, LANE_WIDTH, MAX_HEXES, Layout, Position, nearest

Point = tuple[float, float]
Outline = list[Point]

MILES_PER_DEGREE = 69.09


@dataclass(frozen=True)
class Grid:
    """Numbered from 1, and stretched to fill the polygons' bounds."""

    layout: Layout
    columns: int
    rows: int
    west: float
    east: float
    south: float
    north: float

    def positions(self) -> list[Position]:
        return [Position(c, r) for c in range(1, self.columns + 1) for r in range(1, self.rows + 1)]

    def latitude(self, position: Position) -> float:
        return self.north - (position.row - 0.5) / self.rows * (self.north - self.south)

    def _in_lanes(self, point: Point) -> Point:
        """In hexes: across the straight lines of centres, then along them."""
        column = 0.5 + (point[0] - self.west) / (self.east - self.west) * self.columns
        row = 0.5 + (self.north - point[1]) / (self.north - self.south) * self.rows
        return (column, row) if self.layout.flat else (row, column)

    def _shift(self, lane: int) -> float:
        """Alternate lanes lie a quarter of a hex before and after the middle."""
        return 0.25 if self.layout.shifted(lane) else -0.25

    def inside(self, outline: Outline) -> Iterator[list[Position]]:
        """For each lane that the outline crosses, the hexes whose centres it holds."""
        points = [self._in_lanes(point) for point in outline]
        edges = list(zip(points, points[1:] + points[:1], strict=True))
        for lane in range(math.ceil(min(points)[0]), math.floor(max(points)[0]) + 1):
            crossings = sorted(
                y1 + (y2 - y1) * (lane - x1) / (x2 - x1) - self._shift(lane)
                for (x1, y1), (x2, y2) in edges
                if (x1 <= lane) != (x2 <= lane)
            )
            spans = zip(crossings[::2], crossings[1::2], strict=True)
            places = [place for start, end in spans for place in range(math.ceil(start), math.ceil(end))]
            yield [Position(lane, place) if self.layout.flat else Position(place, lane) for place in places]


def grid_over(outlines: list[Outline], choices: Choices) -> Grid:
    """Of 24-mile hexes, measured at the middle latitude, unless the GM gave a size."""
    longitudes, latitudes = zip(*(point for outline in outlines for point in outline), strict=True)
    west, east, south, north = min(longitudes), max(longitudes), min(latitudes), max(latitudes)
    if min(east - west, north - south) < 0.001 or abs(north + south) >= 180:
        raise InputError("The cells cover no ground on a globe. Export the map's cells again.")
    layout = choices.layout or Layout.FLAT_EVEN
    hexes_per_degree = MILES_PER_DEGREE / HEX_MILES
    wide = (east - west) * math.cos(math.radians((north + south) / 2)) * hexes_per_degree
    high = (north - south) * hexes_per_degree
    wide, high = (wide / LANE_WIDTH, high) if layout.flat else (wide, high / LANE_WIDTH)
    return Grid(layout, *_size(wide, high, choices), west, east, south, north)


def _size(wide: float, high: float, choices: Choices) -> tuple[int, int]:
    columns = choices.columns or max(1, round(choices.rows * wide / high if choices.rows else wide))
    rows = choices.rows or max(1, round(choices.columns * high / wide if choices.columns else high))
    if columns * rows > MAX_HEXES:
        most = max(1, math.isqrt(int(MAX_HEXES * wide / high)) - 1)
        raise InputError(
            f"A grid of {columns:,} by {rows:,} is over the limit of {MAX_HEXES:,} hexes. "
            f"Ask for {most:,} columns or fewer.",
            field="columns",
        )
    return columns, rows


def sample(grid: Grid, outlines: list[Outline]) -> dict[Position, int]:
    """The index of the outline under each hex's centre. A gap takes its nearest neighbour's."""
    covered: dict[Position, int] = {}
    # Cells that tile the ground take far less work than this; heaped ones could take hours.
    budget = 200_000 + 10 * grid.columns * grid.rows + 5 * sum(map(len, outlines))
    for index, outline in enumerate(outlines):
        for lane in grid.inside(outline):
            covered.update(dict.fromkeys(lane, index))
            budget -= len(lane) + len(outline)
            if budget < 0:
                raise InputError("The cells overlap too much to be a map. Export the map's cells again.")
    if not covered:
        raise InputError("No hex falls on a cell. Ask for more columns.", field="columns")
    positions = grid.positions()
    covered |= nearest(grid.layout, covered, [position for position in positions if position not in covered])
    return {position: covered[position] for position in positions}

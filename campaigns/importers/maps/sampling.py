"""Lays a hex grid over polygons of longitude and latitude."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from campaigns.importers.maps.values import Choices
from weather.errors import InputError
from weather.grid import HEX_MILES, LANE_WIDTH, MAX_HEXES, Layout, Position, nearest

Point = tuple[float, float]
Outline = list[Point]

MILES_PER_DEGREE = 69.09
PROPOSED_HEXES = 5_000
_RESIZE = "For another size, give the columns or rows."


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
    warning: str = ""
    """Says how the size was chosen, unless the GM gave it."""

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
    """Of the size that the GM gave, or else of 24-mile hexes on a world like the Earth, if those fit."""
    longitudes, latitudes = zip(*(point for outline in outlines for point in outline), strict=True)
    west, east, south, north = min(longitudes), max(longitudes), min(latitudes), max(latitudes)
    if min(east - west, north - south) < 0.001 or abs(north + south) >= 180:
        raise InputError("The cells cover no ground on a globe. Export the map's cells again.")
    layout = choices.layout or Layout.FLAT_EVEN
    hexes_per_degree = MILES_PER_DEGREE / HEX_MILES
    wide, high = (east - west) * hexes_per_degree, (north - south) * hexes_per_degree
    is_tiny = max(wide, high) < 1
    if not is_tiny:
        wide *= math.cos(math.radians((north + south) / 2))
    wide, high = (wide / LANE_WIDTH, high) if layout.flat else (wide, high / LANE_WIDTH)

    size, why = _chosen_size(wide, high, choices, cells=len(outlines) if is_tiny else None)
    warnings = [_tiny_map_warning(north)] if is_tiny else []
    if why:
        warnings.append(f"The file gives no scale. Its grid is {size[0]:,} by {size[1]:,}, {why}. {_RESIZE}")
    return Grid(layout, *size, west, east, south, north, " ".join(warnings))


def _chosen_size(
    wide: float, high: float, choices: Choices, cells: int | None
) -> tuple[tuple[int, int], str]:
    """Columns and rows, and why those. `cells` is given where the degrees say nothing of the size."""
    earlier, world = choices.earlier, "a world the size of the Earth"
    if choices.columns or choices.rows:
        return _size(wide, high, choices.columns, choices.rows), ""
    if earlier.columns or earlier.rows:
        return _size(wide, high, earlier.columns, earlier.rows), "as at an earlier import"
    if cells:
        return _size_of(min(cells, PROPOSED_HEXES), wide / high), "to suit the number of cells"
    if max(1, round(wide)) * max(1, round(high)) > MAX_HEXES:
        why = f"since on {world} its {HEX_MILES}-mile hexes would be over the limit of {MAX_HEXES:,}"
        return _size_of(PROPOSED_HEXES, wide / high), why
    return _size(wide, high, None, None), f"which makes {HEX_MILES}-mile hexes on {world}"


def _tiny_map_warning(latitude: float) -> str:
    return (
        f"The cells cover almost no ground: all lie within one hex, at latitude {latitude:.0f}°. "
        "Export them again, or choose the climates’ band or latitudes yourself."
    )


def encloses_ground(outline: Outline) -> bool:
    """Whether any of its points is off the line through the others."""
    x0, y0 = outline[0]
    return any((x1 - x0) * (y2 - y0) != (x2 - x0) * (y1 - y0) for (x1, y1), (x2, y2) in pairwise(outline))


def _size_of(hexes: int, shape: float) -> tuple[int, int]:
    """`shape` is columns to a row."""
    columns = min(max(1, round(math.sqrt(hexes * shape))), hexes)
    return columns, max(1, round(hexes / columns))


def _size(wide: float, high: float, asked_columns: int | None, asked_rows: int | None) -> tuple[int, int]:
    columns = asked_columns or max(1, round(asked_rows * wide / high if asked_rows else wide))
    rows = asked_rows or max(1, round(asked_columns * high / wide if asked_columns else high))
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

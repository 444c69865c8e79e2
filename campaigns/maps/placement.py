"""Where a picture lies on the map, and how to work that out from two hexes that are marked on it."""

from math import ceil, dist, floor
from typing import NamedTuple

from campaigns.maps.plate import Box
from campaigns.maps.shapes import Shapes
from weather.errors import InputError
from weather.grid import LANE_WIDTH, MAX_INDEX, Layout, Position

Size = tuple[int, int]
Pair = tuple[float, float]

SMALLEST_HEX_PX = 4
ROUNDING_PX = 0.2
MOST_STRETCH = 1.6
# Marks that are closer than this along one side, in hexes, say too little about that side's scale.
LEAST_SPAN = 1.4

_NO_FIT = (
    "Those two hexes do not lie that way on the picture. Check their numbers, which count right and down, "
    "and whether the tops are flat or pointy."
)


class HexMark(NamedTuple):
    """The middle of a hex, in the picture's pixels."""

    position: Position
    pixel: Pair


class Placement(NamedTuple):
    """A picture of `size` pixels, with its edges in the units of `Layout.centre`."""

    layout: Layout
    size: Size
    left: float
    top: float
    right: float
    bottom: float

    @property
    def scale(self) -> Pair:
        """Pixels to a hex, across and down."""
        return self.size[0] / (self.right - self.left), self.size[1] / (self.bottom - self.top)

    @property
    def stretch(self) -> float:
        """Above 1, the picture's hexes are wider than regular ones."""
        return self.scale[0] / self.scale[1]

    @property
    def box(self) -> Box:
        """In the units that maps are drawn in."""
        point = Shapes(self.layout).point
        return Box(*point(self.left, self.top), *point(self.right - self.left, self.bottom - self.top))

    def mark(self, position: Position) -> HexMark:
        (x, y), (across, down) = self.layout.centre(position), self.scale
        return HexMark(position, ((x - self.left) * across, (y - self.top) * down))

    def covered(self) -> tuple[range, range]:
        """The columns and rows whose middles are on the picture."""
        lanes, places = (LANE_WIDTH, 0), (1, 0.25)
        across, down = (lanes, places) if self.layout.flat else (places, lanes)
        return _indices(self.left, self.right, *across), _indices(self.top, self.bottom, *down)

    def corner_marks(self) -> tuple[HexMark, HexMark]:
        columns, rows = self.covered()
        first, last = Position(columns[0], rows[0]), Position(columns[-1], rows[-1])
        return self.mark(first), self.mark(last)

    def is_nearly(self, other: "Placement") -> bool:
        """Whether they differ by no more than the rounding of their marks."""
        slips = (abs(mine - its) for mine, its in zip(self[2:], other[2:], strict=True))
        return self[:2] == other[:2] and max(slips) * max(self.scale) < ROUNDING_PX

    def check(self) -> None:
        if self.left >= self.right or self.top >= self.bottom:
            raise InputError(_NO_FIT)
        if not 1 / MOST_STRETCH <= self.stretch <= MOST_STRETCH:
            raise InputError(_NO_FIT)
        if min(self.scale) < SMALLEST_HEX_PX:
            raise InputError(
                f"A hex would be under {SMALLEST_HEX_PX} pixels wide. Use fewer hexes, or a larger picture."
            )
        if not all(self.covered()):
            raise InputError("A hex would be larger than the picture. Use more hexes.")
        if max(abs(edge) for edge in (self.left, self.top, self.right, self.bottom)) > 2 * MAX_INDEX:
            raise InputError(f"Columns and rows are numbered up to {MAX_INDEX:,}.")


def _indices(start: float, end: float, step: float, offset: float) -> range:
    """The columns or rows whose middles lie between two edges.

    One numbered below 1 counts only if all of it is there, since a picture's margin is the likelier cause.
    """
    first, first_whole = (ceil((edge - offset) / step) for edge in (start, start + 0.5))
    return range(first if first >= 1 else min(first_whole, 1), floor((end - offset) / step) + 1)


def through_marks(layout: Layout, size: Size, first: HexMark, second: HexMark) -> Placement:
    """Width and height are scaled apart, for stretched hexes, unless the marks are nearly in line."""
    if first.position == second.position:
        raise InputError("Both marks name one hex. Mark two that are far apart.")
    if max(abs(at) for at in (*first.pixel, *second.pixel)) > 3 * max(size):
        raise InputError("A mark is far off the picture. Put it on a hex.")
    if dist(first.pixel, second.pixel) < SMALLEST_HEX_PX:
        raise InputError("Both marks are in one place. Mark two hexes that are far apart.")
    (ax, ay), (bx, by) = layout.centre(first.position), layout.centre(second.position)
    (px, py), (qx, qy) = first.pixel, second.pixel
    if min(abs(bx - ax), abs(by - ay)) >= LEAST_SPAN:
        across, down = (qx - px) / (bx - ax), (qy - py) / (by - ay)
    else:
        across = down = ((qx - px) * (bx - ax) + (qy - py) * (by - ay)) / dist((ax, ay), (bx, by)) ** 2
    if min(across, down) <= 0:
        raise InputError(_NO_FIT)
    left, top = (ax + bx - (px + qx) / across) / 2, (ay + by - (py + qy) / down) / 2
    placement = Placement(layout, size, left, top, left + size[0] / across, top + size[1] / down)
    if dist(placement.mark(first.position).pixel, first.pixel) > across / 2:
        raise InputError(_NO_FIT)
    placement.check()
    return placement


def laid_over(layout: Layout, size: Size, first: Position, columns: int) -> Placement:
    """Regular hexes, so many across the picture, from `first` in its top left corner."""
    across, down = (LANE_WIDTH, 1) if layout.flat else (1, LANE_WIDTH)
    left, top = (first.column - 0.5) * across, (first.row - 0.5) * down
    left, top = (left, top + 0.25) if layout.flat else (left + 0.25, top)
    width = columns * across
    placement = Placement(layout, size, left, top, left + width, top + width * size[1] / size[0])
    placement.check()
    return placement

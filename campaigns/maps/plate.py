"""`Plate`: a drawn map, as in an atlas. It holds the SVG paths that templates/map/plate.html renders.

Hexes of one colour are one path. Hexes of one mark are another, filled with a pattern that repeats the mark
at every centre, so the number of elements does not grow with the number of hexes.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import ceil, sqrt
from typing import NamedTuple
from zlib import crc32

from campaigns.maps.shapes import HEX, LANE, RADIUS, Point, Shapes
from weather.grid import Layout, Position

MARGIN = RADIUS + 6
WIDEST_IN_DETAIL = 45 * HEX
MAX_SPOTS = 220


class Mark(NamedTuple):
    """A symbol from a sprite, a few characters, or both. `turn` is in degrees, and turns only the symbol."""

    symbol: str = ""
    text: str = ""
    turn: int = 0
    sprite: str = "icons.svg"

    @property
    def id(self) -> str:
        return f"mark-{crc32(repr(self).encode()):x}"


class Look(NamedTuple):
    colour: str
    mark: Mark | None


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def __str__(self) -> str:
        return " ".join(map(str, self))


class Repeat(NamedTuple):
    """The tile of a pattern, and the hex centres that touch it."""

    box: Box
    centres: tuple[tuple[float, float], ...]


class Spot(NamedTuple):
    """A large mark that stands for many hexes, on a map zoomed out too far to show each one's."""

    at: Point
    scale: float
    mark: Mark


class Plate(NamedTuple):
    box: Box
    hexagon: str
    repeat: Repeat
    rim: str
    coast: str
    sea: str
    sea_colours: Sequence[tuple[str, str]] = ()
    land_colours: Sequence[tuple[str, str]] = ()
    marks: Sequence[tuple[Mark, str]] = ()
    spots: Sequence[Spot] = ()

    @property
    def far(self) -> bool:
        return max(self.box.width, self.box.height) > WIDEST_IN_DETAIL


def draw(layout: Layout, looks: Mapping[Position, Look], sea: set[Position]) -> Plate:
    """`looks` holds at least one hex."""
    centres, blank = blank_plate(layout, tuple(looks), frozenset(sea))
    outline = cache(Shapes(layout).outline)
    alike: dict[tuple[bool, Look], list[Point]] = defaultdict(list)
    for position, look in looks.items():
        alike[position in sea, look].append(centres[position])
    coloured: dict[tuple[bool, str], list[Point]] = defaultdict(list)
    marked: dict[Mark | None, list[Point]] = defaultdict(list)
    for (wet, look), group in alike.items():
        coloured[wet, look.colour] += group
        marked[look.mark] += group
    colours = [(wet, colour, outline(tuple(group))) for (wet, colour), group in coloured.items()]
    return blank._replace(
        sea_colours=[(colour, path) for wet, colour, path in colours if wet],
        land_colours=[(colour, path) for wet, colour, path in colours if not wet],
        marks=[(mark, outline(tuple(group))) for mark, group in marked.items() if mark],
        spots=_spots(layout, looks, centres),
    )


@lru_cache(maxsize=16)
def blank_plate(
    layout: Layout, positions: tuple[Position, ...], sea: frozenset[Position]
) -> tuple[Mapping[Position, Point], Plate]:
    """The hexes' centres and the map's outlines, which are the same on every day and layer."""
    shapes = Shapes(layout)
    centres = {position: shapes.centre(position) for position in positions}
    water = {centres[position] for position in sea}
    return centres, Plate(
        box=box_round(list(centres.values())),
        hexagon=shapes.hexagon,
        repeat=_repeat(layout, shapes.centre(Position(0, 0))),
        rim=shapes.outline(centres.values()),
        coast=shapes.border(water, set(centres.values()) - water),
        sea=shapes.outline(water),
    )


def box_round(centres: list[Point]) -> Box:
    xs, ys = zip(*centres, strict=True)
    left, top = min(xs) - MARGIN, min(ys) - MARGIN
    return Box(left, top, max(xs) + MARGIN - left, max(ys) + MARGIN - top)


def _repeat(layout: Layout, origin: Point) -> Repeat:
    x, y = origin
    centres = ((LANE / 2, HEX / 2), (LANE * 1.5, 0), (LANE * 1.5, HEX))
    if layout.flat:
        return Repeat(Box(x - LANE / 2, y - HEX / 2, 2 * LANE, HEX), centres)
    return Repeat(Box(x - HEX / 2, y - LANE / 2, HEX, 2 * LANE), tuple((b, a) for a, b in centres))


def _spots(layout: Layout, looks: Mapping[Position, Look], centres: Mapping[Position, Point]) -> list[Spot]:
    """Large marks on a staggered lattice, at hexes whose neighbours are mostly the same colour."""
    stride = max(2, ceil(sqrt(len(looks) / MAX_SPOTS)))
    spots = []
    for position, (colour, mark) in looks.items():
        lane, off_lane = divmod(position.column, stride)
        if mark and not off_lane and position.row % stride == lane % 2 * (stride // 2):
            around = [looks.get(neighbour) for neighbour in layout.neighbours(position)]
            if sum(look is not None and look.colour == colour for look in around) > 3:
                spots.append(Spot(centres[position], round(stride * 0.7, 1), mark))
    return spots


def layout_sample(layout: Layout) -> tuple[str, Box]:
    """Three columns by three rows, from 0101."""
    shapes = Shapes(layout)
    centres = [shapes.centre(Position(column, row)) for column in (1, 2, 3) for row in (1, 2, 3)]
    return "".join(shapes.outline([centre]) for centre in centres), box_round(centres)

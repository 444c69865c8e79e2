"""The weather chart's wind arrows, on lattices from fine to coarse so that one suits every zoom."""

from cmath import rect
from collections.abc import Sequence
from functools import cache
from itertools import pairwise, product
from math import dist, radians
from operator import itemgetter
from typing import NamedTuple
from zlib import crc32

from campaigns.maps.layers import GALE_BAND, wind_band
from campaigns.maps.shapes import HEX, Point
from campaigns.maps.tiles import Conditions
from weather.overland.inputs import Direction

SPACINGS_IN_HEXES = (1, 2, 3, 5, 8, 13, 21, 34)
MOST_ARROWS = 1300
FEW_ARROWS = 30
# The least distance between two arrows, as a share of their lattice's spacing.
CLOSEST = 0.8


class Lattice(NamedTuple):
    """`places` are indexes into the map's hexes, with their centres."""

    hexes_apart: int
    places: list[tuple[int, Point]]


class Arrows(NamedTuple):
    """One lattice's arrows, as two paths. `spacing` is in the map's units."""

    spacing: int
    winds: str
    gales: str

    @property
    def id(self) -> str:
        """Differs from day to day, since two days are on the page while one fades into the next."""
        return f"winds-{self.spacing}-{crc32(self.winds.encode()):x}"


def lattices(centres: Sequence[Point]) -> list[Lattice]:
    found: list[Lattice] = []
    for apart in SPACINGS_IN_HEXES:
        if len(centres) / apart**2 <= (FEW_ARROWS if apart == 1 else MOST_ARROWS):
            found.append(Lattice(apart, _places(centres, apart * HEX)))
            if len(found[-1].places) <= FEW_ARROWS and apart > 1:
                break
    return found


def _places(centres: Sequence[Point], spacing: int) -> list[tuple[int, Point]]:
    """The hex nearest the middle of each square of a brick pattern, so that ragged maps get arrows too."""
    left, top = map(min, zip(*centres, strict=True))
    nearest: dict[Point, tuple[float, int]] = {}
    for index, (x, y) in enumerate(centres):
        row, down = divmod(y - top + HEX // 3, spacing)
        column, across = divmod(x - left + HEX // 3 + row % 2 * spacing // 2, spacing)
        candidate = (abs(complex(across - spacing / 2, down - spacing / 2)), index)
        nearest[column, row] = min(candidate, nearest.get((column, row), candidate))
    # At the map's edge, a square's nearest hex may be in its corner, where it would crowd the next arrow.
    kept: dict[Point, int] = {}
    for (column, row), (_, index) in sorted(nearest.items(), key=itemgetter(1)):
        around = product(range(column - 1, column + 2), range(row - 1, row + 2))
        if all(dist(centres[index], centres[kept[at]]) > CLOSEST * spacing for at in around if at in kept):
            kept[column, row] = index
    return [(index, centres[index]) for index in sorted(kept.values())]


def draw_arrows(lattice: Lattice, conditions: Sequence[Conditions]) -> Arrows:
    size = 0.45 + 0.4 * lattice.hexes_apart
    winds: list[str] = []
    gales: list[str] = []
    for index, (x, y) in lattice.places:
        reading = conditions[index].reading
        band = wind_band(reading.wind_mph)
        (gales if band >= GALE_BAND else winds).append(f"M{x} {y}{arrow(band, reading.wind_from, size)}")
    return Arrows(lattice.hexes_apart * HEX, "".join(winds), "".join(gales))


@cache
def arrow(band: int, source: Direction | None, size: float = 1) -> str:
    """A path from the arrow's middle. Each band of wind is longer than the last, with one more feather."""
    if not band or source is None:
        radius = round(3 * size)
        return f"m{-radius} 0a1 1 0 0 0 {2 * radius} 0a1 1 0 0 0 {-2 * radius} 0"
    tip = 7 + 3.5 * band
    shaft: list[complex] = [4 - tip if band > 1 else -tip, tip]
    head = [tip - 6 - 4j, tip, tip - 6 + 4j]
    feathers = ([at - 4 - 4j, at, at - 4 + 4j] for at in (4 - tip + 5 * n for n in range(band - 1)))
    turn = rect(size, radians(source.heading - 90))
    path, pen = "", 0j
    for line in (shaft, head, *feathers):
        points = [complex(round((point * turn).real), round((point * turn).imag)) for point in line]
        moves = (after - before for before, after in pairwise([pen, *points]))
        path += "m" + " ".join(f"{int(move.real)} {int(move.imag)}" for move in moves)
        pen = points[-1]
    return path.replace(" -", "-")

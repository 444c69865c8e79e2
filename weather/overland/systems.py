"""Weather systems, an option: dice are shared by patches of hexes, which drift across the map.

Each of a roll's two dice is read off its own endless grid of patches, which slides east each day. A
patch's die is fair and the two grids are independent, so every hex still has exactly 2d6 odds.

A patch drifts further in a day than it is wide, so no hex reads one twice and its days are as independent as
real dice. The forecast, a climate's odds and natural temperatures all count on that.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil, floor, sqrt

from weather.dice import entropy
from weather.overland.rolls import SPARE_RANGE, Dice, Totals

PATCH_WIDTH_HEXES = 8
PATCH_LENGTH_HEXES = 16
DRIFT_HEXES_A_DAY = 9
SMALLEST_CELL = 2
MAX_CELLS = 300


def cell_width(hex_count: int) -> int:
    """Hexes share dice within a cell; a huge map gets wide cells, so that there are few to fold."""
    return max(SMALLEST_CELL, ceil(sqrt(hex_count / MAX_CELLS)))


def cell_corner(centre: tuple[float, float], width: int) -> tuple[int, int]:
    return floor(centre[0] / width) * width, floor(centre[1] / width) * width


@lru_cache(maxsize=65_536)
def _patch(seed: str, grid: int, across: int, down: int) -> tuple[int, int, int]:
    bits = entropy(seed, "system", grid, across, down)
    return bits % 6 + 1, bits // 6 % 6 + 1, bits // 36 % 6 + 1


@dataclass(frozen=True, slots=True)
class SystemDice:
    """The dice of the cell whose corner is at `x`, `y`, measured in hexes."""

    seed: str
    x: int
    y: int

    @classmethod
    def at(cls, seed: str, centre: tuple[float, float], width: int) -> "SystemDice":
        return cls(seed, *cell_corner(centre, width))

    def roll(self, day: int) -> Dice:
        x, y = self.x - DRIFT_HEXES_A_DAY * day, self.y
        # The grids lean opposite ways, which hides their corners and keeps their edges off the same paths.
        width, length = 2 * PATCH_WIDTH_HEXES, PATCH_LENGTH_HEXES
        first_patch = (2 * x + y) // width, (y + x // 7) // length
        first = _patch(self.seed, 1, *first_patch)
        second = _patch(self.seed, 2, (2 * x - y + 7) // width, (y - x // 5) // length)
        totals = Totals(first[0] + second[0], first[1] + second[1], first[2] + second[2])
        return Dice(totals, entropy(self.seed, "system", *first_patch, day) % SPARE_RANGE)

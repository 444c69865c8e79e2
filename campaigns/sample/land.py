"""The sample's map: a western sea, a wooded coast, a mountain spine, and steppe and desert in its lee."""

from math import ceil, floor, hypot, sin, sqrt
from typing import NamedTuple

from weather.dice import die
from weather.grid import Position
from weather.terrain import Terrain

WIDTH_TO_HEIGHT = 4 / 3
PEAKS_FT = 11_000


class Plot(NamedTuple):
    terrain: Terrain
    climate: str
    elevation_ft: int
    in_the_lee: bool


class Land:
    def __init__(self, seed: str, hexes: int) -> None:
        self._seed = seed
        self.columns = ceil(sqrt(hexes * WIDTH_TO_HEIGHT))
        self.rows = ceil(hexes / self.columns)
        positions = (Position(index % self.columns + 1, index // self.columns + 1) for index in range(hexes))
        self.plots = {position: self._plot(position) for position in positions}

    def dry_land_near(self, east: float, south: float) -> Position:
        """Both are shares of the map, from its north-west corner."""

        def miss(position: Position) -> tuple[bool, float]:
            x, y = self._share(position)
            return self.plots[position].terrain is Terrain.SEA, hypot(x - east, y - south)

        return min(self.plots, key=miss)

    def _share(self, position: Position) -> tuple[float, float]:
        return (position.column - 0.5) / self.columns, (position.row - 0.5) / self.rows

    def _plot(self, position: Position) -> Plot:
        x, y = self._share(position)
        rough, damp = self._noise("rough", x, y), self._noise("damp", x, y)
        inland = x - (0.13 + 0.07 * sin(9 * y + 1) + 0.16 * max(0.0, y - 0.6) + 0.06 * rough)
        past_ridge = x - (0.6 - 0.12 * y + 0.04 * sin(7 * y) + 0.04 * rough)
        height = max(0.0, 1 - abs(past_ridge) / 0.13) * (1.1 - 0.6 * y)
        feet = round(PEAKS_FT * height**2 + 1500 * max(0.0, inland) + 100, -2)
        if inland < 0:
            return Plot(Terrain.SEA, "Cfb", 0, False)
        terrain, climate = _cover(y + 0.1 * damp, damp, inland, height, past_ridge > 0)
        return Plot(terrain, climate, int(feet), past_ridge > 0)

    def _noise(self, kind: str, x: float, y: float) -> float:
        """From −1 to 1, and smooth over about a sixth of the map."""
        left, top = floor(6 * x), floor(6 * y)
        return sum(
            (die(201, self._seed, kind, across, down) - 101)
            / 100
            * (1 - abs(6 * x - across))
            * (1 - abs(6 * y - down))
            for across in (left, left + 1)
            for down in (top, top + 1)
        )


def _cover(south: float, damp: float, inland: float, height: float, in_the_lee: bool) -> tuple[Terrain, str]:
    if height > 0.5:
        return Terrain.MOUNTAINS, "ET" if height > 0.8 else "Dfc"
    if height > 0.25:
        return Terrain.HILLS, "BSk" if in_the_lee else "Dfb"
    if in_the_lee:
        if south > 0.62:
            return Terrain.DESERT, "BWh"
        return (Terrain.BARRENS, "BSh") if south > 0.5 else (Terrain.GRASSLAND, "BSk")
    if south < 0.25:
        return Terrain.FOREST, "Dfb"
    if south > 0.75:
        return Terrain.SCRUBLAND, "Csa"
    if inland < 0.07 and damp > 0.15:
        return Terrain.SWAMP, "Cfb"
    return Terrain.FOREST if damp > 0.05 else Terrain.GRASSLAND, "Cfb"

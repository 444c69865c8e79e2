"""What it costs to enter a hex, in level miles: the miles that the same effort makes on open, flat land."""

from collections.abc import Mapping
from typing import NamedTuple

from weather.errors import InputError
from weather.grid import HEX_MILES
from weather.overland.travel import Means
from weather.terrain import Terrain

HEX_SIZES = (0.1, 1000)
PACES = (0.01, 10)
ROAD_PACE = 1
DEFAULT_PACES: Mapping[str, float] = {
    Terrain.GRASSLAND: 1,
    Terrain.SCRUBLAND: 1,
    Terrain.BARRENS: 1,
    Terrain.FOREST: 1 / 2,
    Terrain.HILLS: 1 / 2,
    Terrain.DESERT: 1 / 2,
    Terrain.JUNGLE: 1 / 5,
    Terrain.SWAMP: 1 / 5,
    Terrain.MOUNTAINS: 1 / 5,
}


class Land(NamedTuple):
    """What a hex's cost depends on."""

    terrain: str
    paved_road: bool = False

    @property
    def is_sea(self) -> bool:
        return self.terrain == Terrain.SEA


class Scale(NamedTuple):
    """A campaign's hex size, and each terrain's pace as a share of a party's usual miles."""

    hex_miles: float = HEX_MILES
    paces: Mapping[str, float] = DEFAULT_PACES

    def cost(self, here: Land, there: Land, means: Means) -> float | None:
        """None if the party cannot go there."""
        if there.is_sea:
            return self.hex_miles if means.boat_miles else None
        pace = self.paces[there.terrain]
        if means.on_road and here.paved_road and there.paved_road and not here.is_sea:
            pace = max(pace, ROAD_PACE)
        return self.hex_miles / pace

    @property
    def least_cost(self) -> float:
        return self.hex_miles / max(ROAD_PACE, *self.paces.values())

    def check(self) -> None:
        if not _is_within(self.hex_miles, HEX_SIZES):
            raise InputError("A hex is from {} to {:,} miles across.".format(*HEX_SIZES), field="hex_miles")
        for terrain, pace in self.paces.items():
            if terrain not in DEFAULT_PACES:
                raise InputError(f"Only these have a pace: {', '.join(DEFAULT_PACES)}.", field="paces")
            if not _is_within(pace, PACES):
                raise InputError(
                    "The pace in {} is from {} to {}, such as 1/2.".format(terrain, *PACES), field=terrain
                )


def _is_within(figure: object, limits: tuple[float, float]) -> bool:
    return isinstance(figure, int | float) and limits[0] <= figure <= limits[1]

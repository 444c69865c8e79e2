"""What a map knows of a hex. These types have no field for anything secret, so players' maps use them too."""

from typing import NamedTuple

from weather.grid import Position
from weather.overland.day import Day
from weather.overland.ground import Ground
from weather.overland.inputs import Direction
from weather.overland.sky import Sky
from weather.overland.travel import factor_text, travel_factor
from weather.overland.wind import Beaufort, beaufort
from weather.terrain import Terrain


class Reading(NamedTuple):
    """A day's weather as a traveller meets it: no dice, and no sign of a ruling."""

    sky: Sky
    high_f: int
    low_f: int
    wind_mph: int
    wind_from: Direction | None
    ground: Ground | None
    travel: float | None

    @classmethod
    def of(cls, day: Day, on_road: bool) -> "Reading":
        travel = travel_factor(day, on_road)
        return cls(day.sky, day.high_f, day.low_f, day.wind_mph, day.wind_from, day.ground, travel)

    @property
    def beaufort(self) -> Beaufort:
        return beaufort(self.wind_mph)

    @property
    def travel_text(self) -> str:
        return f"×{factor_text(self.travel)}" if self.travel else ""


class ClimateName(NamedTuple):
    code: str
    name: str
    koppen: str


class RegionName(NamedTuple):
    number: int
    name: str


class Tile(NamedTuple):
    position: Position
    label: str
    name: str
    terrain: Terrain
    elevation_ft: int
    climate: ClimateName
    region: RegionName
    revealed: bool

    def __str__(self) -> str:
        return f"{self.label} {self.name}".strip()

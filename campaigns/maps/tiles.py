"""What a map knows of a hex. These types have no field for anything secret, so players' maps use them too."""

from typing import NamedTuple

from weather.grid import Position
from weather.overland.day import Day
from weather.overland.reading import Reading
from weather.overland.travel import factor_text, travel_factor
from weather.terrain import Terrain


class Conditions(NamedTuple):
    reading: Reading
    travel: float | None

    @classmethod
    def of(cls, day: Day, on_road: bool) -> "Conditions":
        return cls(Reading.of(day), travel_factor(day, on_road))

    @classmethod
    def of_the_air(cls, day: Day) -> "Conditions":
        return cls(Reading.of(day)._replace(ground=None), None)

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
    paved_road: bool = False

    def __str__(self) -> str:
        return f"{self.label} {self.name}".strip()


class Trail(NamedTuple):
    """Where a party has lately been. It stands at the last position."""

    party: str
    positions: list[Position]

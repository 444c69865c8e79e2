"""The inputs of a day besides its dice: the climate's modifiers, the hex's site and the rule options.

They are named tuples, which are cheap to make, because a fold makes thousands of them.
"""

from enum import StrEnum
from typing import NamedTuple

from weather.terrain import Terrain

MODIFIER_RANGE = range(-11, 10)
SEA_WIND = 2
COOLING_F_PER_1000_FT = 3.5


class Direction(StrEnum):
    N = "N"
    NE = "NE"
    E = "E"
    SE = "SE"
    S = "S"
    SW = "SW"
    W = "W"
    NW = "NW"

    @property
    def word(self) -> str:
        return "-".join({"N": "north", "E": "east", "S": "south", "W": "west"}[letter] for letter in self)

    @property
    def heading(self) -> int:
        """Degrees clockwise from north that a wind from this direction blows toward."""
        return (DIRECTIONS.index(self) * 45 + 180) % 360


DIRECTIONS = tuple(Direction)


class Modifiers(NamedTuple):
    day: int
    night: int
    precipitation: int
    wind: int


class Normal(NamedTuple):
    """A climate's usual day at one time of year; `spread_f` is the standard deviation of the high."""

    high_f: float
    low_f: float
    spread_f: float


class Storms(StrEnum):
    NONE = "none"
    TRUE = "true"
    DRAMATIC = "dramatic"


class Options(NamedTuple):
    fronts: bool = True
    exact_temperatures: bool = False
    night_roll: bool = False
    simple_wind_chill: bool = False
    varied_senses: bool = False
    drifting_systems: bool = False
    storms: Storms = Storms.NONE

    @property
    def fronts_shift_sky_and_wind(self) -> bool:
        """Whether fronts shift the precipitation and wind rolls, as they never do in drifting systems."""
        return self.fronts and not self.drifting_systems


class Site(NamedTuple):
    terrain: Terrain = Terrain.GRASSLAND
    mud_prone: bool = True
    elevation_ft: int = 0
    paved_road: bool = False
    prevailing_wind: Direction | None = None
    cooling_f: int = 0

    @property
    def at_sea(self) -> bool:
        return self.terrain == "sea"


class Setting(NamedTuple):
    """With a `normal`, temperatures are natural; without one they are by the book."""

    modifiers: Modifiers
    normal: Normal | None = None
    site: Site = Site()
    options: Options = Options()

    @property
    def wind_modifier(self) -> int:
        return self.modifiers.wind + (SEA_WIND if self.site.at_sea else 0)

    @property
    def has_living_nights(self) -> bool:
        """Whether the low has a die of its own and follows the cloud, as real ones do."""
        return self.options.drifting_systems and self.normal is not None


def cooling_f(elevation_ft: int, base_ft: int) -> int:
    return int(max(0, elevation_ft - base_ft) * COOLING_F_PER_1000_FT / 1000 + 0.5)

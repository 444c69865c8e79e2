"""Groups a map's hexes whose weather must be the same ("lookalikes"), so that it is computed once a group.

Hexes are read as `HexRow` tuples, which are far cheaper than models on a big map.
"""

from collections.abc import Hashable, Sequence
from operator import attrgetter
from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from campaigns.history.world import World
from campaigns.models import Hex, WeatherDay
from weather.grid import Position
from weather.overland.drift import cell_of
from weather.overland.inputs import cooling_f
from weather.overland.systems import cell_corner
from weather.overland.wind import THIN_AIR_FT
from weather.place import anchor
from weather.terrain import Terrain


class HexRow(NamedTuple):
    id: int
    key: str
    column: int
    row: int
    label: str
    name: str
    region_id: int
    climate: str
    terrain: str
    elevation_ft: int
    mud_prone: bool | None
    paved_road: bool
    revealed: bool

    @property
    def pk(self) -> int:
        return self.id

    @property
    def position(self) -> Position:
        return Position(self.column, self.row)


def rows_of(hexes: QuerySet[Hex]) -> list[HexRow]:
    return list(map(HexRow._make, hexes.values_list(*HexRow._fields)))


# Hexes are told apart by every other field, so one that is added to the row counts unless it is listed here.
IRRELEVANT = ("id", "label", "name", "revealed")
COUNTED_BY_THEIR_EFFECT = ("key", "column", "row", "elevation_ft")
_other_fields = attrgetter(
    *(name for name in HexRow._fields if name not in IRRELEVANT + COUNTED_BY_THEIR_EFFECT)
)

UNDERFOOT = ("terrain", "mud_prone", "paved_road")
_air_fields = attrgetter(
    *(name for name in HexRow._fields if name not in IRRELEVANT + COUNTED_BY_THEIR_EFFECT + UNDERFOOT)
)


def likenesses(world: World, rows: Sequence[HexRow], day: int, ground: bool = True) -> list[Hashable]:
    """A key for each hex. Those with equal keys have the same air on this day and, if asked, going."""
    campaign, centre = world.campaign, world.campaign.grid.centre
    played, rulings_naming = _played_lately(world, day), world.ruled(anchor(day), day).naming
    bases = {pk: region.base_elevation_ft for pk, region in world.regions.items()}
    return [
        row.key
        if row.key in played
        else (
            rulings_naming(row.key),
            campaign.weather_systems and cell_corner(centre(row.position), campaign.system_cell_hexes),
            campaign.drifting_systems and cell_of(centre(row.position), campaign.hex_miles),
            campaign.altitude_cooling and cooling_f(row.elevation_ft, bases[row.region_id]),
            (row.elevation_ft // THIN_AIR_FT, _other_fields(row))
            if ground
            else (row.terrain == Terrain.SEA, _air_fields(row)),
        )
        for row in rows
    ]


def _played_lately(world: World, day: int) -> set[str]:
    """The keys of hexes whose fold starts from a played day of their own."""
    lately = WeatherDay.objects.filter(hex=OuterRef("pk"), day__range=(anchor(day) - 1, day))
    return set(world.campaign.hexes.filter(Exists(lately)).values_list("key", flat=True))

"""A big map is read as light rows, and its weather is worked out once for hexes that cannot differ."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from campaigns.history.world import World
from campaigns.models import Hex, WeatherDay
from weather.grid import Position
from weather.overland.inputs import cooling_f
from weather.overland.systems import cell_corner
from weather.overland.wind import THIN_AIR_FT
from weather.place import anchor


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
    def position(self) -> Position:
        return Position(self.column, self.row)


def rows_of(hexes: QuerySet[Hex]) -> list[HexRow]:
    return list(map(HexRow._make, hexes.values_list(*HexRow._fields)))


def likenesses(world: World, rows: Sequence[HexRow], day: int) -> list[Hashable]:
    """Equal for hexes whose weather, ground and travel speed must be equal on this day."""
    campaign, centre = world.campaign, world.campaign.grid.centre
    apart = _singled_out(world, day)
    bases = {pk: region.base_elevation_ft for pk, region in world.regions.items()}
    return [
        row.key
        if row.key in apart
        else (
            campaign.weather_systems and cell_corner(centre(row.position), campaign.system_cell_hexes),
            campaign.altitude_cooling and cooling_f(row.elevation_ft, bases[row.region_id]),
            row.elevation_ft // THIN_AIR_FT,
            row.region_id,
            row.climate,
            row.terrain,
            row.mud_prone,
            row.paved_road,
        )
        for row in rows
    ]


def _singled_out(world: World, day: int) -> set[str]:
    """The keys of hexes with a past of their own: played days, or rulings that name them."""
    lately = WeatherDay.objects.filter(hex=OuterRef("pk"), day__range=(anchor(day) - 1, day))
    played = world.campaign.hexes.filter(Exists(lately)).values_list("key", flat=True)
    return {*played, *(key for ruling in world.rulings(anchor(day), day) for key in ruling.hex_keys)}

"""`World`: a campaign's settings, read once and turned into the inputs of the rules."""

import json
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any, Protocol

from campaigns.history.ruled import Ruled, rulings_on, strength
from campaigns.models import Campaign, Hex, Region, Ruling
from campaigns.models.workings import optional
from weather.calendar import Calendar
from weather.climate import CODES, Climate, builtin
from weather.grid import Position
from weather.overland.drift import DriftingDice
from weather.overland.effects.own import OwnEffect
from weather.overland.inputs import Direction, Site, cooling_f
from weather.overland.rolls import DiceSource, PlaceDice
from weather.overland.supernatural import event_on
from weather.overland.systems import SystemDice
from weather.place import Place, RuledSpan, Year
from weather.terrain import Terrain


class HexLike(Protocol):
    """What the weather needs of a hex: a model, or a row that is far cheaper to make."""

    @property
    def pk(self) -> Any: ...
    @property
    def key(self) -> str: ...
    @property
    def position(self) -> Position: ...
    @property
    def region_id(self) -> int: ...
    @property
    def climate(self) -> str: ...
    @property
    def terrain(self) -> str: ...
    @property
    def elevation_ft(self) -> int: ...
    @property
    def mud_prone(self) -> bool | None: ...
    @property
    def paved_road(self) -> bool: ...


def calendar_of(campaign: Campaign) -> Calendar:
    return _calendar(json.dumps(campaign.calendar))


@lru_cache(maxsize=64)
def _calendar(stored: str) -> Calendar:
    return Calendar.from_json(json.loads(stored))


def climates_of(campaign: Campaign) -> dict[str, Climate]:
    rows = sorted(campaign.climates.all(), key=lambda row: row.code)
    own = {row.code: _climate(json.dumps(row.definition)) for row in rows}
    return {code: builtin(code) for code in CODES} | own


@lru_cache(maxsize=512)
def _climate(stored: str) -> Climate:
    return Climate.from_json(json.loads(stored))


def weakest_first(rulings: Iterable[Ruling]) -> list[Ruling]:
    return sorted(rulings, key=lambda ruling: strength(len(ruling.hex_keys), ruling.pk))


def spans_reaching(rulings: Iterable[Ruling], place_key: str, hex: HexLike) -> tuple[RuledSpan, ...]:
    return tuple(ruling.span for ruling in rulings if ruling.reaches(place_key, hex.key))


class World:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.calendar = calendar_of(campaign)
        self._options = campaign.options
        self._grid = campaign.grid
        self._ruled: tuple[tuple[int, int, int], Ruled] | None = None

    @cached_property
    def regions(self) -> Mapping[int, Region]:
        return {region.pk: region for region in self.campaign.regions.all()}

    @cached_property
    def climates(self) -> Mapping[str, Climate]:
        return climates_of(self.campaign)

    @cached_property
    def own_effects(self) -> list[OwnEffect]:
        return self.campaign.effects

    def region_of(self, hex: HexLike) -> Region:
        return self.regions[hex.region_id]

    def climate_played(self, hex: Hex, code: str) -> Climate:
        """A climate of the GM's own may have been deleted since a day was played in it."""
        return self.climates.get(code) or self.climates[hex.climate]

    def season(self, hex: Hex, day: int) -> str:
        return self.calendar.season_name(day, self.region_of(hex).southern)

    def place_key(self, hex: HexLike) -> str:
        return f"{self.region_of(hex).key}/{hex.climate}"

    def rulings(self, first: int, last: int) -> list[Ruling]:
        """Whole rows, with every hex that they list: for more than a few days, use `ruled`."""
        return weakest_first(rulings_on(self.campaign, first, last))

    def ruled(self, first: int, last: int) -> Ruled:
        """The rulings on these days. The latest answer is kept, as a map asks for it several times."""
        asked = (first, last, self.campaign.revision)
        if self._ruled is None or self._ruled[0] != asked:
            self._ruled = asked, Ruled(self.campaign, first, last)
        return self._ruled[1]

    def place(self, hex: HexLike, rulings: Iterable[Ruling] = ()) -> Place:
        region, place_key = self.region_of(hex), self.place_key(hex)
        year = Year(
            self.climates[hex.climate], self.calendar, region.southern, self.campaign.natural_temperatures
        )
        spans = spans_reaching(rulings, place_key, hex)
        return Place(self._dice(hex, place_key), year, self._site(hex, region), self._options, spans)

    def event(self, hex: Hex, day: int) -> str:
        if not self.campaign.supernatural:
            return ""
        region = self.region_of(hex)
        return event_on(day, region.events, self.campaign.seed, str(region.key))

    def _dice(self, hex: HexLike, place_key: str) -> DiceSource:
        if self.campaign.drifting_systems:
            return DriftingDice.at(
                self.campaign.seed, self._grid.centre(hex.position), self.campaign.hex_miles
            )
        if self.campaign.weather_systems:
            centre = self._grid.centre(hex.position)
            return SystemDice.at(self.campaign.seed, centre, self.campaign.system_cell_hexes)
        return PlaceDice(self.campaign.seed, place_key)

    def _site(self, hex: HexLike, region: Region) -> Site:
        base_ft = region.base_elevation_ft if self.campaign.altitude_cooling else None
        return _site(
            hex.terrain, hex.mud_prone, hex.elevation_ft, hex.paved_road, region.prevailing_wind, base_ft
        )


@lru_cache(maxsize=16_384)
def _site(
    terrain: str,
    mud_prone: bool | None,
    elevation_ft: int,
    paved_road: bool,
    prevailing: str,
    base_ft: int | None,
) -> Site:
    kind = Terrain(terrain)
    # The sea is at sea level, whatever depth an imported map gave it.
    elevation_ft = 0 if kind is Terrain.SEA else elevation_ft
    return Site(
        kind,
        kind.mud_prone if mud_prone is None else mud_prone,
        elevation_ft,
        paved_road,
        optional(Direction, prevailing),
        0 if base_ft is None else cooling_f(elevation_ft, base_ft),
    )

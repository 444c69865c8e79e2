"""How often one of the GM's own effects would apply in a climate, counted over years of its weather."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from campaigns.history.world import World
from campaigns.models import Hex
from weather.overland.day import Carry
from weather.overland.effects.own import Conditions, OwnEffect, day_and_night
from weather.place import Place
from weather.season import Season
from weather.survey import what_weather_feels_of
from weather.terrain import Terrain

SAMPLED_DAYS = 7_300


class Odds(NamedTuple):
    """Shares of days, from 0 to 1, on which it applies by day or by night."""

    terrain: Terrain
    overall: float
    seasons: dict[Season, float]


def odds_of(effect: OwnEffect, world: World, climate: str) -> Odds:
    """At sea level, in the first of its terrains where it applies most, or else in grassland."""
    return max(
        (_odds_in(effect, world, climate, terrain) for terrain in effect.terrains or [Terrain.GRASSLAND]),
        key=lambda odds: odds.overall,
    )


def _odds_in(effect: OwnEffect, world: World, climate: str, terrain: Terrain) -> Odds:
    hex = Hex(region_id=min(world.regions), column=0, row=0, climate=climate, terrain=terrain)
    place = world.place(hex)
    days, applying = Counter[Season](), Counter[Season]()
    for (season, *both), count in _sample(place._replace(site=what_weather_feels_of(place.site))).items():
        days[season] += count
        applying[season] += count * bool(effect.applies(*(one._replace(terrain=terrain) for one in both)))
    shares = {season: applying[season] / days[season] for season in Season if days[season]}
    return Odds(terrain, applying.total() / days.total(), shares)


@lru_cache(maxsize=12)
def _sample(place: Place) -> Counter[tuple[Season, Conditions, Conditions]]:
    calendar, southern = place.year.calendar, place.year.southern
    days = enumerate(place.fold(1, SAMPLED_DAYS, Carry(), {}), start=1)
    return Counter((calendar.season(number, southern), *day_and_night(day)) for number, day in days)

"""One day in many hexes. Hexes of a kind share one fold, and the fold is remembered at checkpoints."""

from collections.abc import Mapping
from functools import lru_cache

from weather.overland.day import Carry, Day
from weather.overland.forgetting import bounds_after, certain_carry
from weather.overland.inputs import Site
from weather.place import Place, origin
from weather.terrain import Terrain

CHECKPOINT_DAYS = 8
FRESH_START_DAYS = 8 * CHECKPOINT_DAYS
DAYS_TO_FORGET = 48


def surveyed(place: Place, day: int, played: Mapping[int, Day]) -> Day:
    """Exactly the day that `Place.days` would give."""
    if day in played:
        return played[day]
    dice, year, site, options, rulings = place
    kind = Place(dice, year, _what_weather_feels_of(site), options, rulings)
    weather = _day_of(kind, day, *origin(day, played))
    return weather._replace(setting=weather.setting._replace(site=site))


@lru_cache(maxsize=10_000)
def _day_of(kind: Place, day: int, start: int, carry: Carry) -> Day:
    checkpoint = day - day % CHECKPOINT_DAYS
    if checkpoint > start:
        start, carry = checkpoint, _carry_into(checkpoint, kind, start, carry)
    *_, weather = kind.fold(start, day, carry, {})
    return weather


def _what_weather_feels_of(site: Site) -> Site:
    terrain = Terrain.SEA if site.at_sea else Terrain.GRASSLAND
    return Site(terrain, site.mud_prone, prevailing_wind=site.prevailing_wind, cooling_f=site.cooling_f)


@lru_cache(maxsize=100_000)
def _carry_into(checkpoint: int, kind: Place, start: int, carry: Carry) -> Carry:
    may_have_forgotten = checkpoint % FRESH_START_DAYS == 0 and checkpoint - DAYS_TO_FORGET >= start
    if may_have_forgotten and (certain := _whatever_came_before(checkpoint, kind)):
        return certain
    previous = checkpoint - CHECKPOINT_DAYS
    if previous > start:
        start, carry = previous, _carry_into(previous, kind, start, carry)
    return kind.carry_after(start, checkpoint - 1, carry)


@lru_cache(maxsize=20_000)
def _whatever_came_before(checkpoint: int, kind: Place) -> Carry | None:
    first, last = checkpoint - DAYS_TO_FORGET, checkpoint - 1
    if any(span.first_day <= last and span.last_day >= first for span in kind.rulings):
        return None
    (opening,) = kind.fold(first, first, Carry(), {})
    least, most = (kind.fold(first + 1, last, bound, {}) for bound in bounds_after(opening.results))
    return certain_carry(least, most)

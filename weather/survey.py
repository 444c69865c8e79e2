"""Computes one day in many hexes, for maps. Hexes with the same inputs share one cached fold.

The fold is cached in stretches of days, each keyed by its inputs: the kind of hex, its days, the carry into
it, and the rulings on those days. So a new ruling leaves earlier stretches valid, and hexes whose pasts
differ share every stretch in which they agree.
"""

from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from weather.overland.day import Carry, Day
from weather.overland.forgetting import bounds_after, certain_carry
from weather.overland.inputs import Site
from weather.place import Place, origin
from weather.ruling_set import RulingSet
from weather.terrain import Terrain

CHECKPOINT_DAYS = 8
FRESH_START_DAYS = 8 * CHECKPOINT_DAYS
DAYS_TO_FORGET = 48

Result = TypeVar("Result")


def surveyed(place: Place, day: int, played: Mapping[int, Day]) -> Day:
    """Exactly the day that `Place.days` would give."""
    rulings = RulingSet(place.rulings)
    return surveyed_under(rulings, rulings.everything, place, day, played)


def surveyed_under(
    rulings: RulingSet, reaching: int, place: Place, day: int, played: Mapping[int, Day]
) -> Day:
    """The same, with `reaching` choosing the place's rulings from a set that many places share."""
    if day in played:
        return played[day]
    weather = _Fold(kind_of(place), rulings, reaching).day(day, *origin(day, played))
    return weather._replace(setting=weather.setting._replace(site=place.site))


def kind_of(place: Place) -> Place:
    """Hexes of one kind have the same unplayed days, unless different rulings reach them."""
    return place._replace(site=what_weather_feels_of(place.site), rulings=())


@lru_cache(maxsize=16_384)
def what_weather_feels_of(site: Site) -> Site:
    """The site without the fields that the step ignores. A new field of `Site` is kept by default."""
    terrain = Terrain.SEA if site.at_sea else Terrain.GRASSLAND
    return site._replace(terrain=terrain, elevation_ft=0, paved_road=False)


# Each cache returns an empty list for the caller to fill, so that its key can be small and need not hold the
# rulings. No entry then grows with a campaign's age: a carry takes about 0.5 kB and a day 1.2 kB, or 70 MB
# when all are full.
@lru_cache(maxsize=100_000)
def _carry_cache(*key: Hashable) -> list[Any]:
    return []


@lru_cache(maxsize=10_000)
def _day_cache(*key: Hashable) -> list[Any]:
    return []


@lru_cache(maxsize=20_000)
def token_for(kind: Place) -> object:
    """A token for this kind of hex in cache keys, quicker to hash than its climate and calendar."""
    return object()


class _Fold:
    """One kind of hex under one choice of rulings."""

    def __init__(self, kind: Place, rulings: RulingSet, reaching: int) -> None:
        self._kind, self._token = kind, token_for(kind)
        self._rulings, self._reaching = rulings, reaching

    def day(self, day: int, start: int, carry: Carry) -> Day:
        """Folds from `start`, or from the latest fresh start whose carry does not depend on the past."""
        for fresh in range(day - day % FRESH_START_DAYS, start + DAYS_TO_FORGET - 1, -FRESH_START_DAYS):
            if certain := self._cached(_carry_cache, _Fold._certain_carry, fresh - DAYS_TO_FORGET, fresh - 1):
                start, carry = fresh, certain
                break
        for length, work in ((FRESH_START_DAYS, _Fold._by_checkpoints), (CHECKPOINT_DAYS, _Fold._by_days)):
            start, carry = self._in_stretches(length, work, start, day, carry)
        return self._cached(_day_cache, _Fold._last_day, start, day, carry)

    def _in_stretches(
        self, length: int, work: Callable[..., Carry], start: int, day: int, carry: Carry
    ) -> tuple[int, Carry]:
        """Folds on, in cached stretches, to the last multiple of `length` that is not after the day."""
        for end in range(start - start % length + length, day + 1, length):
            start, carry = end, self._cached(_carry_cache, work, start, end - 1, carry)
        return start, carry

    def _cached(
        self,
        cache: Callable[..., list[Any]],
        work: Callable[..., Result],
        first: int,
        last: int,
        *carry: Carry,
    ) -> Result:
        """What `work`, a method of this class, gives for these days."""
        digest = self._rulings.digest(self._reaching & self._rulings.during(first, last))
        found: list[Result] = cache(work, self._token, digest, first, last, *carry)
        if not found:
            found.append(work(self, first, last, *carry))
        return found[0]

    def _place(self, first: int, last: int) -> Place:
        return self._kind._replace(rulings=self._rulings.spans_during(self._reaching, first, last))

    def _by_checkpoints(self, first: int, last: int, carry: Carry) -> Carry:
        return self._in_stretches(CHECKPOINT_DAYS, _Fold._by_days, first, last + 1, carry)[1]

    def _by_days(self, first: int, last: int, carry: Carry) -> Carry:
        return self._place(first, last).carry_after(first, last, carry)

    def _last_day(self, first: int, last: int, carry: Carry) -> Day:
        *_, weather = self._place(first, last).fold(first, last, carry, {})
        return weather

    def _certain_carry(self, first: int, last: int) -> Carry | None:
        """The carry after these days if it is the same for every possible past, or else None."""
        place = self._place(first, last)
        (opening,) = place.fold(first, first, Carry(), {})
        if opening.ruling and opening.ruling.sets_outright:
            return None
        least, most = (place.fold(first + 1, last, bound, {}) for bound in bounds_after(opening.results))
        return certain_carry(least, most)

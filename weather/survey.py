"""One day in many hexes. Hexes of a kind share one fold, and the fold is remembered at checkpoints."""

from collections.abc import Mapping
from functools import lru_cache

from weather.overland.day import Carry, Day
from weather.overland.inputs import Site
from weather.place import Place, anchor, origin
from weather.terrain import Terrain

CHECKPOINT_DAYS = 16


class Survey:
    """Gives each hex exactly the day that `Place.days` would."""

    def __init__(self, day: int) -> None:
        self._day = day
        self._by_kind: dict[Place, Day] = {}

    def weather(self, place: Place, played: Mapping[int, Day]) -> Day:
        if self._day in played:
            return played[self._day]
        kind = place._replace(site=_what_weather_feels_of(place.site))
        day = self._from(kind, *origin(self._day, played)) if played else self._unvisited(kind)
        return day._replace(setting=day.setting._replace(site=place.site))

    def _unvisited(self, kind: Place) -> Day:
        if (day := self._by_kind.get(kind)) is None:
            day = self._by_kind[kind] = self._from(kind, anchor(self._day), Carry())
        return day

    def _from(self, kind: Place, start: int, carry: Carry) -> Day:
        checkpoints = range(anchor(self._day), self._day + 1, CHECKPOINT_DAYS)
        for checkpoint in checkpoints:
            if checkpoint < start:
                continue
            start, carry = checkpoint, kind.carry_after(start, checkpoint - 1, carry)
            if carry == _carry_into(kind, checkpoints[0], checkpoint):
                # From here on, this hex cannot be told from one that nobody has visited.
                start, carry = checkpoints[-1], _carry_into(kind, checkpoints[0], checkpoints[-1])
                break
        *_, day = kind.fold(start, self._day, carry, {})
        return day


def _what_weather_feels_of(site: Site) -> Site:
    terrain = Terrain.SEA if site.at_sea else Terrain.GRASSLAND
    return Site(terrain, site.mud_prone, prevailing_wind=site.prevailing_wind, cooling_f=site.cooling_f)


def _carry_into(kind: Place, start: int, checkpoint: int) -> Carry:
    if checkpoint == start:
        return Carry()
    earlier = tuple(span for span in kind.rulings if span.first_day < checkpoint and span.last_day >= start)
    return _checkpoint(kind if earlier == kind.rulings else kind._replace(rulings=earlier), start, checkpoint)


@lru_cache(maxsize=100_000)
def _checkpoint(kind: Place, start: int, checkpoint: int) -> Carry:
    previous = checkpoint - CHECKPOINT_DAYS
    return kind.carry_after(previous, checkpoint - 1, _carry_into(kind, start, previous))

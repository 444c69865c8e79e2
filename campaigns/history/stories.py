"""Gives a day's story its backdrop, and its past: the days that the party lived before it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from campaigns.history.days import HexDay
from campaigns.history.world import World
from campaigns.models import Hex, PartyDay, WeatherDay
from weather.overland.ground import Ground
from weather.overland.sky import Sky
from weather.story.backdrop import Backdrop
from weather.story.headline import Headline, headline_of
from weather.story.past import SNOWLESS_DAYS, Seen

_SEEN_COLUMNS = ("hex_id", "sky", "high_f", "wind_mph", "ground")
_SKIES, _GROUNDS = {str(sky): sky for sky in Sky}, {str(ground): ground for ground in Ground}


def climate_on(hex: Hex, day: HexDay) -> str:
    return day.played.climate if day.played else hex.climate


def headline_in(hex: Hex, day: HexDay) -> Headline:
    """With no party's past to go by, no snow is the first."""
    return headline_of(day.weather, climate_on(hex, day))


def backdrop_of(world: World, hex: Hex, climate: str, day: int) -> Backdrop:
    region, koppen = world.region_of(hex), world.climate_played(hex, climate).koppen
    return Backdrop.at(world.calendar.year_phase(day, region.southern), climate, koppen, region.latitude)


def seen_by(parties: Iterable[int], first: int, last: int) -> dict[int, dict[int, Seen]]:
    """For each party, by day, the earlier weather that the stories of these days can mention."""
    lived = PartyDay.objects.filter(party__in=parties, day__range=(first - SNOWLESS_DAYS, last - 1))
    seen: dict[int, dict[int, Seen]] = defaultdict(dict)
    for party, day, *columns in lived.values_list("party", "day", *(f"weather__{c}" for c in _SEEN_COLUMNS)):
        seen[party][day] = _seen(*columns)
    return seen


def _seen(hex_id: int, sky: str, high_f: int, wind_mph: int, ground: str) -> Seen:
    return Seen(hex_id, _SKIES[sky], high_f, wind_mph, _GROUNDS.get(ground))


class PartyPast:
    """A party's `Past`. Days before those at hand are read only if a story asks for one, which few do."""

    def __init__(self, party_id: int, latest: Sequence[WeatherDay]) -> None:
        self._party_id, self._first = party_id, latest[0].day
        self._at_hand = {row.day: _seen(*(getattr(row, name) for name in _SEEN_COLUMNS)) for row in latest}

    def __call__(self, day: int) -> Seen | None:
        return (self._earlier if day < self._first else self._at_hand).get(day)

    def headlines_ahead(self, days: Iterable[tuple[Hex, HexDay]]) -> dict[int, Headline]:
        """By day, the headlines that the party will get if it lives these days next."""
        ahead: dict[int, Seen] = {}
        headlines = {}
        for hex, day in days:
            headlines[day.day] = headline_of(
                day.weather, climate_on(hex, day), day.day, lambda number: ahead.get(number) or self(number)
            )
            ahead[day.day] = Seen.of(day.weather, hex.pk)
        return headlines

    @cached_property
    def _earlier(self) -> dict[int, Seen]:
        return seen_by([self._party_id], self._first, self._first)[self._party_id]

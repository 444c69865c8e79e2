"""A hex's days: played ones as they were stored, the others computed."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import starmap
from typing import Any, NamedTuple

from django.db.models import OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from campaigns.history.world import HexLike, World
from campaigns.models import Hex, Party, WeatherDay
from weather.drifting_survey import DriftingSurvey
from weather.overland.day import Day
from weather.place import Place, anchor, origin
from weather.survey import surveyed_under

FEW_HEXES = 500

_Walk = Callable[[Place, int, int, Mapping[int, Day]], Iterator[Day]]


class HexDay(NamedTuple):
    day: int
    weather: Day
    event: str
    played: WeatherDay | None


def hex_days(world: World, hex: Hex, first: int, last: int) -> list[HexDay]:
    return list(_read(world, hex, first, last, Place.days))


def hex_day(world: World, hex: Hex, day: int) -> HexDay:
    return hex_days(world, hex, day, day)[0]


def days_to_play(world: World, hex: Hex, first: int, last: int) -> Iterator[HexDay]:
    """The days that a party would play by staying in this hex, each computed only when it is needed."""
    return _read(world, hex, first, last, Place.days_in_a_row)


def days_in_camp(world: World, party: Party, first: int, last: int) -> Iterator[HexDay]:
    """`days_to_play` in the party's own hex, from today or tomorrow.

    Today is played there, which spares the query its search for the latest played day.
    """
    stored = party.hex.played_days.filter(day__range=(party.day, last))
    return _folded(world, party.hex, stored, first, last, Place.days_in_a_row)


def as_hex_day(played: WeatherDay) -> HexDay:
    return HexDay(played.day, played.as_weather(), played.event, played)


def numbered(
    world: World, hex: Hex, days: Iterable[Day], first: int, rows: Mapping[int, WeatherDay]
) -> Iterator[HexDay]:
    """Gives each of these consecutive days its number, its event and, if it is played, its row."""
    for day, weather in enumerate(days, start=first):
        yield HexDay(day, weather, rows[day].event if day in rows else world.event(hex, day), rows.get(day))


def _read(world: World, hex: Hex, first: int, last: int, walk: _Walk) -> Iterator[HexDay]:
    latest = hex.played_days.filter(day__range=(anchor(first) - 1, first)).order_by("-day").values("day")[:1]
    stored = hex.played_days.filter(day__gte=Coalesce(Subquery(latest), first), day__lte=last)
    return _folded(world, hex, stored, first, last, walk)


def _folded(
    world: World, hex: Hex, stored: Iterable[WeatherDay], first: int, last: int, walk: _Walk
) -> Iterator[HexDay]:
    rows = {row.day: row for row in stored}
    played = {day: row.as_weather() for day, row in rows.items()}
    start = first if first in played else origin(first, played)[0]
    place = world.place(hex)._replace(rulings=world.ruled(start, last).spans(world.place_key(hex), hex.key))
    return numbered(world, hex, walk(place, first, last, played), first, rows)


def survey(world: World, hexes: Sequence[HexLike], day: int) -> list[Day]:
    """One day's weather in each of these hexes, in a fixed number of queries."""
    ruled = world.ruled(anchor(day), day)
    return [
        surveyed_under(ruled.rulings, reaching, place, day, played)
        for place, reaching, played in _places(world, hexes, day)
    ]


def survey_readings(world: World, hexes: Sequence[HexLike], day: int, *, ground: bool) -> list[Day]:
    """Like `survey`, for a map: only the readings are sure to be right, and the ground only if asked for."""
    if not world.campaign.drifting_systems:
        return survey(world, hexes, day)
    quick = DriftingSurvey(world.ruled(anchor(day), day).rulings, day)
    return list(starmap(quick.with_ground if ground else quick.air, _places(world, hexes, day)))


def _places(
    world: World, hexes: Sequence[HexLike], day: int
) -> Iterator[tuple[Place, int, Mapping[int, Day]]]:
    """For each hex: its place, the rulings that reach it, and its latest played day."""
    latest = WeatherDay.objects.filter(pk__in=latest_played(world, hexes, day))
    played = {row.hex_id: {row.day: row.as_weather()} for row in latest}
    ruled = world.ruled(anchor(day), day)
    for hex in hexes:
        yield world.place(hex), ruled.reaching(world.place_key(hex), hex.key), played.get(hex.pk, {})


def latest_played(world: World, hexes: Sequence[HexLike], day: int) -> QuerySet[Hex, Any]:
    """The id of each hex's latest played day: one index lookup a hex, however many have been played."""
    are_few = len(hexes) <= FEW_HEXES
    asked = Hex.objects.filter(pk__in=[hex.pk for hex in hexes]) if are_few else world.campaign.hexes.all()
    played = WeatherDay.objects.filter(hex=OuterRef("pk"), day__range=(anchor(day) - 1, day))
    return asked.values_list(Subquery(played.order_by("-day").values("pk")[:1]))

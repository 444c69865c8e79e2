"""A journey before it begins: its route, its true days, and what leaving later would change."""

from collections.abc import Sequence
from itertools import islice, pairwise
from math import isclose
from typing import NamedTuple

from campaigns.history.journeys import Morning, Way, land_of, stuck_in
from campaigns.history.routes import route_for
from campaigns.history.stories import PartyPast
from campaigns.history.world import World
from campaigns.models import Hex, Party, WeatherDay
from campaigns.models.journey import Journey, Leg
from weather.errors import InputError
from weather.journey.march import fair_days
from weather.overland.travel import miles_earned, travel_factor
from weather.story.headline import Headline

LONGEST_JOURNEY = 365
LONGEST_WAIT = 7


class TravelDay(NamedTuple):
    """`miles` are those that the day earns, used or not. At sea there is no `factor`.

    `toll` is what the first hex still to enter costs at the end of the day, and None after the last.
    """

    morning: Morning
    factor: float | None
    miles: float
    tomorrow: Morning
    toll: float | None


class Departure(NamedTuple):
    """Leaving on one day. If there is a `refusal`, the days end where the journey fails."""

    wait: int
    leaves: int
    days: list[TravelDay]
    end: Morning
    refusal: str
    days_lost: int

    @property
    def fair_days(self) -> int:
        return len(self.days) - self.days_lost


class Plan:
    def __init__(self, world: World, party: Party, to: Hex, via: Sequence[Hex] = ()) -> None:
        self.to, self.party = to, party
        self.way = way_through(world, party, [*via, to])
        self._today: WeatherDay = party.days.select_related("weather").get(day=party.day).weather

    @property
    def level_miles(self) -> float:
        return sum(toll.miles for toll in self.way.tolls)

    @property
    def miles(self) -> float:
        return len(self.way.hexes) * self.party.campaign.hex_miles

    @property
    def is_uneven(self) -> bool:
        return not isclose(self.miles, self.level_miles)

    def departures(self) -> list[Departure]:
        return [self.leaving_in(wait) for wait in range(LONGEST_WAIT + 1)]

    def leaving_in(self, wait: int) -> Departure:
        way, leaves = self.way, self.party.day + wait
        mornings, last = [], self.party.day + LONGEST_WAIT + LONGEST_JOURNEY
        for end in islice(way.mornings(self._today, last, leaves), wait, wait + LONGEST_JOURNEY + 1):
            mornings.append(end)
            if not way.goes_on(end.progress):
                break
        days = [self._travel_day(*pair) for pair in pairwise(mornings)]
        if refusal := self._refusal(end):
            return Departure(wait, leaves, days, end, refusal, 0)
        fair = fair_days(way.journey.progress, way.tolls, land_of(self.party.hex).is_sea, self.party.means)
        return Departure(wait, leaves, days, end, "", len(days) - fair)

    def headlines(self, departure: Departure) -> dict[int, Headline]:
        """By day, from today until it ends."""
        mornings = self.way.mornings(self._today, departure.end.day.day, departure.leaves)
        return PartyPast(self.party.pk, [self._today]).headlines_ahead((one.hex, one.day) for one in mornings)

    def _travel_day(self, morning: Morning, tomorrow: Morning) -> TravelDay:
        weather, means, progress = morning.day.weather, self.party.means, tomorrow.progress
        toll = None if self.way.has_arrived(progress) else self.way.tolls[progress.entered].miles
        return TravelDay(
            morning, travel_factor(weather, means.on_road), miles_earned(weather, means), tomorrow, toll
        )

    def _refusal(self, end: Morning) -> str:
        if end.progress.is_stuck:
            return f"{stuck_in(end.hex)} Take another way, or leave at another time."
        if not self.way.has_arrived(end.progress):
            return (
                f"That is more than a year: after {LONGEST_JOURNEY} days {self.party} would only be in "
                f"{end.hex}. Choose a nearer place."
            )
        return ""


def way_through(world: World, party: Party, stops: Sequence[Hex]) -> Way:
    """A new journey that starts today. Miles carried toward its first hex are kept."""
    parts = route_for(party, stops)
    if not (hexes := [hex for part in parts for hex in part]):
        raise InputError(f"{party} is already in {party.hex}. Name another hex.", field="to")
    ends = {sum(map(len, parts[: index + 1])) for index in range(len(parts))} - {len(hexes)}
    legs = tuple(
        Leg(hex.key, hex.label, hex.terrain, count in ends) for count, hex in enumerate(hexes, start=1)
    )
    before = party.under_way
    carried = before.carried if before and before.legs[0].key == legs[0].key else 0
    return Way(world, party, Journey(legs, party.day, carried), {hex.key: hex for hex in hexes})

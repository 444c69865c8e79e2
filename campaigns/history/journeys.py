"""A journey on the map as it now is, and the days that it will bring. Plans and play both use `Way`."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import isclose
from typing import NamedTuple

from campaigns.history.days import HexDay, as_hex_day
from campaigns.history.days_along import DaysAlong
from campaigns.history.world import World
from campaigns.models import Hex, Party, WeatherDay
from campaigns.models.journey import Journey, Leg
from weather.journey.costs import Land
from weather.journey.march import IDLE_DAYS_TO_STOP, Progress, march, tolls_along
from weather.overland.day import Day
from weather.overland.travel import miles_earned
from weather.terrain import Terrain

ARRIVAL_HORIZON = 60
"""How many days ahead the table looks for a journey's end."""


class Morning(NamedTuple):
    """Where a party wakes, the day that it finds, and the hexes that it entered the day before."""

    hex: Hex
    day: HexDay
    came_by: Sequence[Hex] = ()
    progress: Progress = Progress()


def land_of(hex: Hex) -> Land:
    return Land(hex.terrain, hex.paved_road)


class Way:
    """`hexes` are the route's, up to any that cannot be entered. `obstacle` says why it has stopped."""

    def __init__(self, world: World, party: Party, journey: Journey, on_the_map: Mapping[str, Hex]) -> None:
        self.world, self.party, self.journey = world, party, journey
        self.hexes: list[Hex] = []
        self._days: DaysAlong | None = None
        self.obstacle = stuck_in(party.hex) if journey.progress.is_stuck else no_boat(party, party.hex)
        for leg in journey.legs:
            self.obstacle = self.obstacle or self._obstacle_at(leg, on_the_map.get(leg.key))
            if self.obstacle:
                break
            self.hexes.append(on_the_map[leg.key])
        self.tolls = tolls_along([*map(land_of, [party.hex, *self.hexes])], world.campaign.scale, party.means)

    def _obstacle_at(self, leg: Leg, hex: Hex | None) -> str:
        before = self.hexes[-1] if self.hexes else self.party.hex
        if hex is None:
            return f"{leg.label} is no longer on the map."
        if hex.terrain != leg.terrain:
            return f"{hex} was {leg.terrain}, and is now {hex.terrain}."
        if hex.position not in self.world.campaign.grid.neighbours(before.position):
            return f"{hex} is no longer beside {before}."
        return no_boat(self.party, hex)

    @property
    def destination(self) -> str:
        return self.journey.legs[-1].label if self.obstacle else str(self.hexes[-1])

    @property
    def miles_left(self) -> float:
        """The distance on the map, whatever the terrain costs."""
        begun = min(1, self.journey.carried / self.tolls[0].miles) if self.tolls else 0
        return (len(self.journey.legs) - begun) * self.world.campaign.hex_miles

    @property
    def level_miles_left(self) -> float | None:
        """What the rest of the way costs, if the terrain makes that other than the distance."""
        miles = sum(toll.miles for toll in self.tolls) - self.journey.carried
        return None if isclose(miles, self.miles_left) else miles

    def mornings(self, today: WeatherDay, last: int, leaves: int | None = None) -> Iterator[Morning]:
        """Today's, then each up to the last. A party that has arrived, or been stopped, stays put."""
        leaves, days = self.journey.leaves if leaves is None else leaves, self._days_until(last)
        now = as_hex_day(today)
        morning, means = Morning(self.party.hex, now, (), self.journey.progress), self.party.means
        lived: dict[int, dict[int, Day]] = defaultdict(dict, {today.hex_id: {now.day: now.weather}})
        stay = days.staying_in(morning.hex, now.day + 1, lived[morning.hex.pk])
        while True:
            yield morning
            hex, day, _, before = morning
            if day.day >= last:
                return
            moving = day.day >= leaves and self.goes_on(before)
            progress = march(before, miles_earned(day.weather, means), self.tolls) if moving else before
            if came_by := self.hexes[before.entered : progress.entered]:
                if not day.played:
                    lived[hex.pk][day.day] = day.weather
                hex = came_by[-1]
                stay = days.staying_in(hex, day.day + 1, lived[hex.pk])
            morning = Morning(hex, next(stay), came_by, progress)

    def _days_until(self, last: int) -> DaysAlong:
        if self._days is None or self._days.last < last:
            today = self.party.day
            self._days = DaysAlong(
                self.world, [self.party.hex, *self.hexes], today, max(last, today + 1 + ARRIVAL_HORIZON)
            )
        return self._days

    def next_morning(self) -> "Way | None":
        """Once the party has played one day of it: what `way_of` would give, without reading it all again."""
        if self.obstacle or not (journey := self.party.under_way):
            return way_of(self.world, self.party)
        way = Way(self.world, self.party, journey, {hex.key: hex for hex in self.hexes})
        way._days = self._days
        return way

    def goes_on(self, progress: Progress) -> bool:
        return not (self.obstacle or progress.is_stuck or self.has_arrived(progress))

    def has_arrived(self, progress: Progress) -> bool:
        return progress.entered == len(self.journey.legs)


def no_boat(party: Party, hex: Hex) -> str:
    is_closed = hex.terrain == Terrain.SEA and not party.boat_miles
    return f"{hex} is sea, and the party has no boat." if is_closed else ""


def stuck_in(hex: Hex) -> str:
    cause = "gales keeping the boat still" if hex.terrain == Terrain.SEA else "the wheels in mud or snow"
    return f"Stuck in {hex} for {IDLE_DAYS_TO_STOP} days running, with {cause}."


def way_of(world: World, party: Party) -> Way | None:
    """None if the party is on no journey."""
    if not (journey := party.under_way):
        return None
    hexes = world.campaign.hexes.filter(key__in={leg.key for leg in journey.legs})
    return Way(world, party, journey, {hex.key: hex for hex in hexes})

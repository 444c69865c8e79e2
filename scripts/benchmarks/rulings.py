"""Compares pages' processor time after five years of typing real dice daily, and after none."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

from django.test import Client
from django.urls import reverse

from campaigns.history.world import World
from campaigns.models import Campaign, Hex, Ruling
from campaigns.play.campaigns import change_settings
from campaigns.play.days import next_day, skip
from campaigns.play.rulings import WIDEST_RADIUS, make_ruling
from scripts.benchmarks.map import WAYS, generated_world
from scripts.benchmarks.play import FROM_THE_TABLE
from scripts.benchmarks.tools import Figure, gm_client
from weather.overland.rolls import Totals, roll_dice
from weather.overland.ruling import RuledWeather

# The evenings are the last of year five, when a fold reaches back furthest.
EVENINGS = 40
DAYS_BEFORE = 5 * 365 - EVENINGS - 2
PAGES = ("the table", "the map", "Travel")


class Case(NamedTuple):
    side: int
    way: str = "by the book"
    radius: int | None = None

    def __str__(self) -> str:
        reach = "" if self.radius is None else f" of radius {self.radius}"
        return f"Daily rulings{reach}, {self.side**2:,} hexes, {self.way}"


CASES = (Case(10), Case(32, "square patches"), Case(32, "living"), Case(100, radius=WIDEST_RADIUS))


def measure() -> Iterator[Figure]:
    next(_evenings(Case(3), typing=False))  # The first request of all also loads the templates.
    for case in CASES:
        yield from _figures(case)


def _figures(case: Case) -> Iterator[Figure]:
    plain, ruled = (_evenings(case, typing) for typing in (False, True))
    # Taking turns spreads any noise over both alike.
    first, *later = [(next(plain), next(ruled)) for _ in range(EVENINGS)]
    aim = "3 times" if case.radius is None else "10 times"
    for page, name in enumerate(PAGES):
        none, daily = (median(evening[gm][page] for evening in later) for gm in (0, 1))
        yield Figure(f"{case}: {name}", _compared(daily, none), aim)
    none, daily = map(sum, first)
    yield Figure(f"{case}: all three, with nothing remembered", _compared(daily, none), "")


def _compared(daily: float, none: float) -> str:
    return f"{daily * 1000:,.0f} ms, {daily / none:.1f} times the {none * 1000:,.0f} ms with none"


def _evenings(case: Case, typing: bool) -> Iterator[list[float]]:
    """Each evening the GM may type the day's dice, looks at both pages, and moves the party on a hex."""
    campaign, client = generated_world(case.side, 0), gm_client()
    if case.radius is None:
        campaign.hexes.update(climate="Dfb")  # Then every ruling reaches every hex, and snow lies all winter.
    seed = f"{case} {typing}"
    change_settings(campaign=campaign, revision=campaign.revision, seed=seed, **WAYS[case.way])
    walk = _wander(campaign, case.side)
    past = [next(walk) for _ in range(DAYS_BEFORE)]
    next_day(party=campaign.parties.get(), revision=campaign.revision, to=past[-1])
    skip(party=campaign.parties.get(), revision=campaign.revision, days=DAYS_BEFORE - 1)
    if typing:
        for ruling in _past_rulings(campaign, past, case.radius):
            ruling.save()
    for onward in walk:
        campaign.refresh_from_db()
        party = campaign.parties.get()
        if typing:
            make_ruling(
                campaign=campaign,
                revision=campaign.revision,
                hex=party.hex,
                first_day=party.day,
                weather=RuledWeather(_typed_on(party.day)),
                radius=case.radius,
                confirmed=True,
            )
        yield _look_and_travel(client, campaign, onward)


def _look_and_travel(client: Client, campaign: Campaign, to: Hex) -> list[float]:
    party, sent = campaign.parties.get(), {"revision": campaign.revision, "to": to.label}
    travel = reverse("travel", args=[campaign.slug, party.pk])
    return [
        _processor_seconds(lambda: client.get(party.get_absolute_url()).status_code),
        _processor_seconds(lambda: client.get(reverse("map", args=[campaign.slug])).status_code),
        _processor_seconds(lambda: client.post(travel, sent, headers=FROM_THE_TABLE).status_code),
    ]


def _processor_seconds(request: Callable[[], int]) -> float:
    start = process_time()
    assert request() == 200
    return process_time() - start


def _wander(campaign: Campaign, side: int) -> Iterator[Hex]:
    """From the middle of the map, a hex a day in any direction, so that few rulings have the same reach."""
    hexes, random = {hex.position: hex for hex in campaign.hexes.all()}, Random(0)
    here = next(position for position in hexes if position == (side // 2, side // 2))
    while True:
        here = random.choice([near for near in campaign.grid.neighbours(here) if near in hexes])
        yield hexes[here]


def _typed_on(day: int) -> Totals:
    return roll_dice("typed", day).totals


def _past_rulings(campaign: Campaign, walked: list[Hex], radius: int | None) -> Iterator[Ruling]:
    """Written straight to the table, which takes seconds where playing the years would take many minutes."""
    world, distance = World(campaign), campaign.grid.distance
    keys = {hex.position: hex.key for hex in campaign.hexes.all()}

    @cache
    def reach(centre: Hex) -> dict[str, object]:
        if radius is None:
            return {"place_key": world.place_key(centre)}
        middle = centre.position
        return {"hex_keys": [key for position, key in keys.items() if distance(middle, position) <= radius]}

    for day, hex in enumerate(walked, start=1):
        yield Ruling(
            campaign=campaign,
            first_day=day,
            last_day=day,
            totals=_typed_on(day),
            where=hex.label,
            **reach(hex),
        )

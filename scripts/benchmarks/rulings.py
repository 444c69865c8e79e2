"""Compares pages' processor time after five years of typing real dice daily, and after none."""

from collections.abc import Iterator
from functools import cache
from random import Random
from statistics import median
from typing import NamedTuple

from django.urls import reverse

from campaigns.history.world import World
from campaigns.models import Campaign, Hex, Ruling
from campaigns.play.campaigns import change_settings
from campaigns.play.days import next_day, skip
from campaigns.play.rulings import WIDEST_RADIUS, make_ruling
from scripts.benchmarks.map import WAYS, with_a_world
from scripts.benchmarks.tools import Figure, click, gm_client, new_campaign, processor_seconds, visit
from weather.overland.rolls import Totals, roll_dice
from weather.overland.ruling import RuledWeather

# The evenings are the last of year five, when a fold reaches back furthest.
EVENINGS = 40
DAYS_BEFORE = 5 * 365 - EVENINGS - 2
PAGES = ("table", "map", "Travel")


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
    yield from map(_figure, CASES)


def _figure(case: Case) -> Figure:
    plain, ruled = (_evenings(case, typing) for typing in (False, True))
    # Taking turns spreads any noise over both alike.
    first, *later = [(next(plain), next(ruled)) for _ in range(EVENINGS)]
    parts = [
        _compared(name, *(median(evening[gm][page] for evening in later) for gm in (0, 1)))
        for page, name in enumerate(PAGES)
    ]
    parts.append(_compared("all three at first", *map(sum, first)))
    return Figure(str(case), "; ".join(parts), "×3" if case.radius is None else "×10")


def _compared(what: str, none: float, daily: float) -> str:
    return f"{what} {daily * 1000:,.0f} ms, ×{daily / none:.1f}"


def _evenings(case: Case, typing: bool) -> Iterator[list[float]]:
    """Each evening the GM may type the day's dice, looks at both pages, and moves the party on a hex."""
    campaign = with_a_world(new_campaign(), case.side)
    if case.radius is None:
        campaign.hexes.update(climate="Dfb")  # Then every ruling reaches every hex, and snow lies all winter.
    seed = f"{case} {typing}"
    change_settings(campaign=campaign, revision=campaign.revision, seed=seed, **WAYS[case.way])
    walk = _wander(campaign, case.side)
    past = [next(walk) for _ in range(DAYS_BEFORE)]
    next_day(party=campaign.parties.get(), revision=campaign.revision, to=past[-1])
    skip(party=campaign.parties.get(), revision=campaign.revision, days=DAYS_BEFORE - 1)
    if typing:
        Ruling.objects.bulk_create(_past_rulings(campaign, past, case.radius), batch_size=100)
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
        yield _look_and_travel(campaign, onward)


def _look_and_travel(campaign: Campaign, to: Hex) -> list[float]:
    party = campaign.parties.get()
    pages = [
        visit(gm_client(), url) for url in (party.get_absolute_url(), reverse("map", args=[campaign.slug]))
    ]
    return [*map(processor_seconds, [*pages, click(party, "travel", to=to.label)])]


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

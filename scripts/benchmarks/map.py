"""Times the weather map of a generated world, in each way of playing, in years 1 and 100."""

from collections.abc import Iterator
from math import cos, sin
from statistics import median
from typing import Any

from django.urls import reverse

from campaigns.history.world import calendar_of
from campaigns.models import Campaign, Hex
from campaigns.play.campaigns import change_settings
from campaigns.play.hexes import settle_map
from scripts.benchmarks.tools import (
    Figure,
    Work,
    gm_client,
    new_campaign,
    old_campaign,
    queries_of,
    seconds,
    visit,
)
from weather.grid import Position, label_for
from weather.overland.way_to_play import WayToPlay
from weather.terrain import Terrain

CLIMATES = ("ET", "Dfc", "Dfb", "Cfb", "BSk", "Csa", "BWh", "BSh", "Aw", "Af")
LOWLANDS = (Terrain.GRASSLAND, Terrain.FOREST, Terrain.SCRUBLAND, Terrain.SWAMP, Terrain.DESERT)
WAYS: dict[str, dict[str, Any]] = {
    "by the book": WayToPlay.BOOK.options._asdict() | {"weather_systems": False},
    "square patches": {"weather_systems": True},
    "living": WayToPlay.LIVING.options._asdict() | {"weather_systems": False},
}
AIMS = {32: "1 s (ground 3 s), 0.2 s", 100: "3 s (ground 10 s), 0.5 s"}
DAYS_STEPPED = 5


def measure() -> Iterator[Figure]:
    for side, year in ((32, 1), (100, 1), (100, 100)):
        campaign = with_a_world(old_campaign() if year == 100 else new_campaign(200), side)
        for way, options in WAYS.items():
            # A seed of its own, so that nothing is remembered from the case before.
            change_settings(
                campaign=campaign, revision=campaign.revision, seed=f"{side} {year} {way}", **options
            )
            yield _figure(campaign, f"Map of {side * side:,} hexes, {way}, year {year}", AIMS[side])


def _figure(campaign: Campaign, case: str, aim: str) -> Figure:
    address, calendar = reverse("map", args=[campaign.slug]), calendar_of(campaign)
    today, measured = campaign.parties.get().day, []

    def draw(layer: str, day: int, *, htmx: bool = True) -> Work:
        return visit(gm_client(), address, {"layer": layer, "date": calendar.label(day)}, htmx=htmx)

    for layer in ("sky", "ground"):
        first = seconds(draw(layer, today, htmx=False))
        step = median(seconds(draw(layer, today + ahead)) for ahead in range(1, DAYS_STEPPED + 1))
        measured.append(f"{layer} {first:.2f} s, then {step:.2f} s")
    return Figure(case, f"{'; '.join(measured)}; {queries_of(draw('sky', today))} queries", aim)


def with_a_world(campaign: Campaign, side: int) -> Campaign:
    """Islands and ranges under ten wavy bands of climate. Nearly every land hex has a height of its own."""
    home = campaign.hexes.get()
    positions = (Position(column, row) for column in range(1, side + 1) for row in range(1, side + 1))
    Hex.objects.bulk_create(_hex(home, position, side) for position in positions if position != home.position)
    settle_map(campaign)
    return campaign


def _hex(home: Hex, position: Position, side: int) -> Hex:
    x, y = position
    height = round(2500 * (sin(x / 7) * cos(y / 9) + sin((x + y) / 13) / 2 + sin(x * y) / 8) + 900)
    band = int((y + 3 * sin(x / 6)) / side * len(CLIMATES))
    terrain = LOWLANDS[int(5 + 2 * sin(x / 3) + 2 * cos(y / 2)) % len(LOWLANDS)]
    if not 0 < height < 3200:
        terrain = Terrain.MOUNTAINS if height > 0 else Terrain.SEA
    return Hex(
        campaign_id=home.campaign_id,
        region_id=home.region_id,
        label=label_for(position),
        climate=CLIMATES[min(max(band, 0), len(CLIMATES) - 1)],
        terrain=terrain.value,
        elevation_ft=max(height, 0),
        **position._asdict(),
    )

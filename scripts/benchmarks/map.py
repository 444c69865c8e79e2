"""Times the weather map of a generated world, with and without weather systems, in years 1 and 100."""

from collections.abc import Iterator
from math import cos, sin
from statistics import median

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.history.world import calendar_of
from campaigns.models import Campaign, Hex
from campaigns.play.campaigns import change_settings
from campaigns.play.hexes import settle_map
from scripts.benchmarks.tools import CENTURY, Figure, gm_client, new_campaign, seconds
from weather.grid import Position, label_for
from weather.terrain import Terrain

CLIMATES = ("ET", "Dfc", "Dfb", "Cfb", "BSk", "Csa", "BWh", "BSh", "Aw", "Af")
LOWLANDS = (Terrain.GRASSLAND, Terrain.FOREST, Terrain.SCRUBLAND, Terrain.SWAMP, Terrain.DESERT)
LAYERS = ("temperature", "wind", "ground", "travel", "terrain")
DAYS_STEPPED = 16
DAYS_PLAYED = {1: 200, 100: CENTURY}


def measure() -> Iterator[Figure]:
    for side, year in ((32, 1), (100, 1), (100, 100)):
        campaign = generated_world(side, DAYS_PLAYED[year])
        for systems in (False, True):
            # A seed of its own, so that nothing is remembered from the case before.
            seed = f"{side} {year} {systems}"
            change_settings(campaign=campaign, revision=campaign.revision, weather_systems=systems, seed=seed)
            case = f"Map of {side * side:,} hexes{' with weather systems' * systems}, year {year}"
            yield from _figures(campaign, case, "10 s" if systems else "3 s")


def _figures(campaign: Campaign, case: str, first_aim: str) -> Iterator[Figure]:
    client, address = gm_client(), reverse("map", args=[campaign.slug])
    calendar, today = calendar_of(campaign), campaign.parties.get().day

    def draw(layer: str, day: int, headers: dict[str, str]) -> float:
        def fetch() -> None:
            response = client.get(address, {"layer": layer, "date": calendar.label(day)}, headers=headers)
            assert response.status_code == 200

        return seconds(fetch)

    yield Figure(f"{case}: first draw", f"{draw('sky', today, {}):.2f} s", first_aim)
    htmx = {"HX-Request": "true"}
    layers = median(draw(layer, today, htmx) for layer in LAYERS)
    days = median(draw("sky", today + ahead, htmx) for ahead in range(1, DAYS_STEPPED + 1))
    with CaptureQueriesContext(connection) as queries:
        draw("sky", today, htmx)
    yield Figure(f"{case}: another day", f"{days:.2f} s, {len(queries)} queries", "0.5 s")
    yield Figure(f"{case}: another layer", f"{layers:.2f} s", "0.5 s")


def generated_world(side: int, days_played: int) -> Campaign:
    """Islands and ranges under ten wavy bands of climate. Nearly every land hex has a height of its own."""
    campaign = new_campaign(days_played)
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

"""Times the import of long weather logs."""

from collections.abc import Iterator

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaigns.history.world import calendar_of
from campaigns.models import Campaign
from campaigns.play.campaigns import change_settings
from campaigns.play.painting import add_grid
from scripts.benchmarks.tools import CENTURY, Figure, gm_client, new_campaign, seconds
from weather.grid import Position, label_for
from weather.overland.way_to_play import WayToPlay

DECADE, SIDE, DAYS_A_HEX = 3652, 30, 3
WORDS = ("Cold, overcast, snowflakes, windy", "Mild, rain", "Warm and sunny", "Fog", "Cool, breezy")


def measure() -> Iterator[Figure]:
    yield Figure("Import a log of ten years", f"{_send(new_campaign(), DECADE):.1f} s", "5 s")
    for way, name in ((WayToPlay.BOOK, "by the book"), (WayToPlay.LIVING, "in living weather")):
        took = _send(_with_a_map(way), DECADE, travelling=True)
        yield Figure(f"The same, with a new hex every third day, {name}", f"{took:.1f} s", "5 s")
    yield Figure("Import a log of 100 years", f"{_send(new_campaign(), CENTURY):.0f} s", "50 s")


def _with_a_map(way: WayToPlay) -> Campaign:
    campaign = new_campaign()
    change_settings(campaign=campaign, revision=campaign.revision, **way.options._asdict())
    add_grid(
        campaign=campaign,
        revision=campaign.revision,
        layout=campaign.grid,
        first=Position(1, 1),
        columns=SIDE,
        rows=SIDE,
        climate="Cfb",
        region=campaign.regions.get(),
    )
    return campaign


def _send(campaign: Campaign, days: int, travelling: bool = False) -> float:
    dated, rows = calendar_of(campaign).label, ["Date\tHex\tWeather\tNotes"]
    for number in range(days):
        column, row = divmod(number // DAYS_A_HEX % SIDE**2 if travelling else 0, SIDE)
        hex, note = label_for(Position(column + 1, row + 1)), "Made camp." * (number % 7 == 0)
        rows.append(f"{dated(number - days + 1)}\t{hex}\t{WORDS[number % len(WORDS)]}\t{note}")
    file = SimpleUploadedFile("log.tsv", "\n".join(rows).encode())
    client, address = gm_client(), reverse("log-import", args=[campaign.slug])

    def post() -> None:
        status = client.post(
            address, {"file": file, "revision": campaign.revision, "confirm": ""}
        ).status_code
        if status != 302:
            raise RuntimeError(f"The import page answered {status}.")

    return seconds(post)

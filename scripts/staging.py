"""Files of any size, and things to add to a campaign, for the benchmarks, the trials and the fixtures."""

from collections.abc import Callable
from io import BytesIO
from random import Random

from PIL import Image

from campaigns.history.world import calendar_of
from campaigns.maps.placement import laid_over
from campaigns.models import Campaign
from campaigns.play.painting import add_grid
from campaigns.play.picture import place_picture, plan_picture, upload_picture
from weather.grid import Position

TABLE_FRAGMENT = {"HX-Request": "true", "HX-Target": "table"}
LOGGED_WORDS = ("Cold, overcast, snowflakes, windy", "Mild, rain", "Warm and sunny", "Fog", "Cool, breezy")
PIXELS_A_BLOTCH = 8


def log_file(campaign: Campaign, days: int, hex_on: Callable[[int], str] = lambda _: "0101") -> bytes:
    """A weather log of the days before the campaign's first."""
    dated, rows = calendar_of(campaign).label, ["Date\tHex\tWeather\tNotes"]
    for number in range(days):
        words, note = LOGGED_WORDS[number % len(LOGGED_WORDS)], "Made camp." * (number % 7 == 0)
        rows.append(f"{dated(number - days + 1)}\t{hex_on(number)}\t{words}\t{note}")
    return "\n".join(rows).encode()


def picture_file(width: int, height: int) -> bytes:
    """A JPEG of small blotches, which compresses no better than a painted map."""
    small = (width // PIXELS_A_BLOTCH, height // PIXELS_A_BLOTCH)
    blotches = Image.frombytes("RGB", small, Random(0).randbytes(3 * small[0] * small[1]))
    blotches.resize((width, height)).save(file := BytesIO(), "JPEG")
    return file.getvalue()


def add_picture(campaign: Campaign, data: bytes, columns: int, *, add_hexes: bool = False) -> None:
    """With so many hexes across it, from 0101."""
    file = upload_picture(campaign=campaign, data=data)
    placement = laid_over(campaign.grid, file.size, Position(1, 1), columns)
    plan = plan_picture(campaign, file, placement, add_hexes)
    place_picture(campaign=campaign, revision=campaign.revision, plan=plan)


def add_grassland(campaign: Campaign, columns: int, rows: int) -> None:
    add_grid(
        campaign=campaign,
        revision=campaign.revision,
        layout=campaign.grid,
        first=Position(1, 1),
        columns=columns,
        rows=rows,
        climate="Cfb",
        region=campaign.regions.get(),
    )

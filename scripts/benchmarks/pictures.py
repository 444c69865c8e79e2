"""Times the upload of a picture of the map, and the cutting out of the part that players may see."""

from collections.abc import Iterator

from django.urls import reverse

from campaigns.history.picture import file_url, part_shown_to
from campaigns.models import Campaign
from campaigns.play.picture import share_picture
from scripts.benchmarks.tools import (
    Figure,
    gm_client,
    new_campaign,
    player_client,
    seconds,
    upload_seconds,
    visit,
)
from scripts.staging import add_picture, picture_file

USUAL, LARGEST = (4_000, 3_000), (10_000, 10_000)
COLUMNS = 40


def measure() -> Iterator[Figure]:
    for width, height in (USUAL, LARGEST):
        data = picture_file(width, height)
        took = upload_seconds(new_campaign(), "map-picture", data)
        yield Figure(
            f"Upload a JPEG of {width:,} × {height:,} pixels, {len(data) / 1e6:.0f} MB", f"{took:.1f} s"
        )
    campaign = new_campaign()
    add_picture(campaign, picture_file(*USUAL), COLUMNS, add_hexes=True)
    share_picture(campaign=campaign, revision=campaign.revision, shared=True)
    whole = visit(gm_client(), file_url(campaign, campaign.picture_files.get()))
    yield Figure("The GM's copy of the smaller", f"{seconds(whole):.2f} s")
    for side in (5, COLUMNS):
        yield _players_part(campaign, side)


def _players_part(campaign: Campaign, side: int) -> Figure:
    known = campaign.hexes.filter(column__lte=side, row__lte=side).update(revealed=True)
    party = campaign.parties.get()
    part = part_shown_to(party)
    assert part
    fetch = visit(player_client(), reverse("player-map-picture", args=[party.token]), {"v": part.version})
    measured = f"{seconds(fetch):.2f} s, {seconds(fetch):.2f} s"
    return Figure(f"The players' part of it, {known:,} hexes, first and again", measured)

"""Campaigns and signed-in GMs for the trials, and what the trials read back."""

import json
import time
from collections import Counter
from collections.abc import Callable
from datetime import datetime
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse
from django.utils.crypto import get_random_string

from campaigns.backup.writing import write_backup
from campaigns.discord.sender import LEASE, webhooks_with_posts
from campaigns.models import Campaign, Party, Post, Webhook, WorldClock
from campaigns.play.campaigns import create_campaign
from campaigns.play.clock import set_clock
from campaigns.play.webhooks import set_webhook
from scripts.fake_discord import FakeDiscord
from scripts.server import Install, Server
from scripts.staging import TABLE_FRAGMENT
from scripts.visitor import Answer, Visitor

KINDS = [("Cfb", "grassland"), ("Cfb", "forest"), ("Dfb", "hills"), ("BSk", "scrubland"), ("ET", "mountains")]
MAP_WIDTH = 100
CLOCK_RATE = 30
# A killed server's lease on a webhook must run out first.
LONGEST_WAIT_SECONDS = 2 * LEASE.total_seconds()

Send = Callable[[Visitor, Party, int], Answer]
"""An action, sent with a revision."""

_serial = count(1)


def new_gm() -> User:
    return User.objects.create(username=f"gm{next(_serial)}")


def new_campaign() -> Campaign:
    return create_campaign(owner=new_gm(), name="Trial", climate="Cfb", seed="trial")


def map_file(hexes: int) -> bytes:
    lines = ["column,row,climate,terrain"]
    for number in range(hexes):
        row, column = divmod(number, MAP_WIDTH)
        climate, terrain = KINDS[(column // 7 + row // 5) % len(KINDS)]
        lines.append(f"{column + 1},{row + 1},{climate},{terrain}")
    return "\n".join(lines).encode()


def import_hexes(install: Install, campaign: Campaign, hexes: int) -> None:
    (install.folder / "map.csv").write_bytes(map_file(hexes))
    install.output("import-map", "map.csv", "--campaign", campaign.slug)
    campaign.refresh_from_db()


def add_webhook(campaign: Campaign, discord: FakeDiscord) -> None:
    set_webhook(subject=campaign.parties.get(), revision=campaign.revision, address=discord.new_address())


def add_clock(campaign: Campaign, now: datetime) -> None:
    today, rate = campaign.parties.get().day, CLOCK_RATE
    set_clock(
        campaign=campaign, revision=campaign.revision, now=now, day=today, game_days=rate, real_days=rate
    )


def signed_in(gm: User, port: int) -> Visitor:
    client = Client()
    client.force_login(gm)
    visitor = Visitor(port)
    visitor.cookies = {
        settings.SESSION_COOKIE_NAME: client.cookies[settings.SESSION_COOKIE_NAME].value,
        settings.CSRF_COOKIE_NAME: get_random_string(32),
    }
    return visitor


def press(gm: Visitor, route: str, party: Party, revision: int, **fields: object) -> Answer:
    """A button of the table page, as htmx sends it."""
    path = reverse(route, args=[party.campaign.slug, party.pk])
    return gm.post(path, {"revision": revision, **fields}, TABLE_FRAGMENT)


def pressing(route: str, **fields: object) -> Send:
    return lambda gm, party, revision: press(gm, route, party, revision, **fields)


def line_up(gm: Visitor, party: Party, revision: int, columns: int) -> Answer:
    """Lays a grid over the campaign's picture, and adds the hexes that it covers."""
    query = {"layout": party.campaign.layout, "lay": "", "columns": str(columns), "add_hexes": "on"}
    path = reverse("map-picture-line-up", args=[party.campaign.slug], query=query)
    return gm.post(path, {"revision": revision})


def state_of(campaign: Campaign) -> list[object]:
    """All that a backup holds, but for the random keys of new rows, and what an action changes besides."""

    def without_keys(row: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in row.items() if name not in ("key", "checksum")}

    campaign = Campaign.objects.get(pk=campaign.pk)
    return [
        json.loads(write_backup(campaign), object_hook=without_keys),
        campaign.revision,
        campaign.actions.count(),
        [sha256(file.png).hexdigest() for file in campaign.picture_files.order_by("pk")],
        list(WorldClock.objects.filter(campaign=campaign).values_list("due_on")),
        list(Post.objects.filter(webhook__campaign=campaign).order_by("pk").values_list("first_day", "day")),
    ]


def wait_until(is_so: Callable[[], object]) -> None:
    """Or until it is too late. The trial then finds what is missing."""
    deadline = time.monotonic() + LONGEST_WAIT_SECONDS
    while not is_so() and time.monotonic() < deadline:
        time.sleep(0.05)


class Delivered(NamedTuple):
    queued: int
    missing: int
    extra: int


def delivered(campaigns: list[Campaign], discord: FakeDiscord) -> Delivered:
    """Waits for a running server to send these campaigns' posts, and compares them with what arrived."""
    wait_until(lambda: not webhooks_with_posts().filter(campaign__in=campaigns).exists())
    queued, arrived = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for webhook in Webhook.objects.filter(campaign__in=campaigns):
        queued.update((webhook.address, post.embeds[-1]["title"]) for post in webhook.posts.all())
        arrived.update((webhook.address, embeds[-1]["title"]) for embeds in discord.posts[webhook.address])
    return Delivered(queued.total(), (queued - arrived).total(), (arrived - queued).total())


def memory_mb(server: Server, kind: str) -> float:
    """`VmRSS` is what the server holds now, and `VmHWM` the most that it has held."""
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition(f"{kind}:")[2].split()[0]) / 1024

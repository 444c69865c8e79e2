"""Campaigns and signed-in GMs for the trials."""

from itertools import count
from pathlib import Path

from django.conf import settings
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse
from django.utils.crypto import get_random_string

from campaigns.models import Campaign, Party
from campaigns.play.campaigns import create_campaign
from scripts.server import Server
from scripts.visitor import Answer, Visitor

KINDS = [("Cfb", "grassland"), ("Cfb", "forest"), ("Dfb", "hills"), ("BSk", "scrubland"), ("ET", "mountains")]
MAP_WIDTH = 100
TABLE_FRAGMENT = {"HX-Request": "true", "HX-Target": "table"}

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


def memory_mb(server: Server, kind: str) -> float:
    """`VmRSS` is what the server holds now, and `VmHWM` the most that it has held."""
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition(f"{kind}:")[2].split()[0]) / 1024

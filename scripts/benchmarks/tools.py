"""What the benchmarks share: timers, signed-in clients and their clicks, and new and old campaigns."""

from collections.abc import Callable, Sequence
from functools import cache
from statistics import median
from time import perf_counter, process_time
from typing import NamedTuple

from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.models import Campaign, Party
from campaigns.play.campaigns import create_campaign
from campaigns.play.days import skip
from campaigns.sample.story import make_sample
from scripts.staging import TABLE_FRAGMENT

YEAR, DECADE, CENTURY = 365, 3_652, 36_525
CLICKS = 60

Work = Callable[[], object]


class Figure(NamedTuple):
    what: str
    measured: str
    aim: str = ""


def seconds(work: Work, timer: Callable[[], float] = perf_counter) -> float:
    start = timer()
    work()
    return timer() - start


def processor_seconds(work: Work) -> float:
    """Of this process, so it leaves out PostgreSQL's share."""
    return seconds(work, process_time)


def queries_of(work: Work) -> int:
    with CaptureQueriesContext(connection) as queries:
        work()
    return len(queries)


def gm() -> User:
    return User.objects.get_or_create(username="benchmark")[0]


def player_client() -> Client:
    """Calls the whole Django stack, without a network."""
    return Client(SERVER_NAME="localhost")


@cache
def gm_client() -> Client:
    client = player_client()
    client.force_login(gm())
    return client


def click(party: Party, route: str = "next-day", **fields: object) -> Work:
    """A button of the table, with its form filled in beforehand, so that only the request is measured."""
    party.campaign.refresh_from_db()
    url, client = reverse(route, args=[party.campaign.slug, party.pk]), gm_client()
    form = {"revision": party.campaign.revision, **fields}

    def send() -> None:
        assert client.post(url, form, headers=TABLE_FRAGMENT).status_code == 200

    return send


def next_day_seconds(parties: Sequence[Party]) -> list[float]:
    """The median for each party. Taking turns spreads any noise over all alike."""
    rounds = [[seconds(click(party)) for party in parties] for _ in range(CLICKS)]
    return [median(times) for times in zip(*rounds, strict=True)]


def visit(client: Client, url: str, query: dict[str, str] | None = None, *, htmx: bool = False) -> Work:
    def fetch() -> None:
        assert client.get(url, query, headers={"HX-Request": "true"} if htmx else {}).status_code == 200

    return fetch


def upload_seconds(campaign: Campaign, route: str, data: bytes, *, preview: bool = False) -> float:
    campaign.refresh_from_db()
    url, client = reverse(route, args=[campaign.slug]), gm_client()
    form = {"file": SimpleUploadedFile("upload", data), "revision": campaign.revision}

    def send() -> None:
        status = client.post(url, form if preview else form | {"confirm": ""}).status_code
        assert status == (200 if preview else 302)

    return seconds(send)


def new_campaign(days: int = 0) -> Campaign:
    campaign = create_campaign(owner=gm(), name="Benchmark", climate="Cfb", seed="benchmark")
    if days:
        skip(party=campaign.parties.get(), revision=campaign.revision, days=days)
    return campaign


def sample_party() -> Party:
    return make_sample(owner=gm(), seed="benchmark").parties.all()[0]


@cache
def old_campaign() -> Campaign:
    """One party that has played 100 years. The modules share it."""
    return new_campaign(CENTURY)

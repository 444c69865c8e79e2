"""What the benchmarks share: a timer, a signed-in client, and new and old campaigns."""

from collections.abc import Callable
from functools import cache
from time import perf_counter
from typing import NamedTuple

from django.contrib.auth.models import User
from django.test import Client

from campaigns.models import Campaign
from campaigns.play.campaigns import create_campaign
from campaigns.play.days import skip

CENTURY = 36_525


class Figure(NamedTuple):
    what: str
    measured: str
    aim: str


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def gm() -> User:
    return User.objects.get_or_create(username="benchmark")[0]


def gm_client() -> Client:
    """Calls the whole Django stack, without a network."""
    client = Client(SERVER_NAME="localhost")
    client.force_login(gm())
    return client


def new_campaign(days: int = 0) -> Campaign:
    campaign = create_campaign(owner=gm(), name="Benchmark", climate="Cfb", seed="benchmark")
    if days:
        skip(party=campaign.parties.get(), revision=campaign.revision, days=days)
    return campaign


@cache
def old_campaign() -> Campaign:
    """One party that has played 100 years. The modules share it."""
    return new_campaign(CENTURY)

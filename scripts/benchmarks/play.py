"""Times Next day, a player's poll and long skips, and counts their queries."""

from collections.abc import Iterator
from statistics import median

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.models import Campaign
from campaigns.play.days import skip
from campaigns.play.undo import undo
from campaigns.sample.story import make_sample
from scripts.benchmarks.tools import CENTURY, Figure, gm, gm_client, new_campaign, old_campaign, seconds

CLICKS = 60
FROM_THE_TABLE = {"HX-Request": "true", "HX-Target": "table"}


def click_next_day(client: Client, campaign: Campaign) -> float:
    campaign.refresh_from_db()
    url = reverse("next-day", args=[campaign.slug, campaign.parties.all()[0].pk])

    def click() -> None:
        assert client.post(url, {"revision": campaign.revision}, headers=FROM_THE_TABLE).status_code == 200

    return seconds(click)


def queries_for_next_day(client: Client, campaign: Campaign) -> int:
    with CaptureQueriesContext(connection) as queries:
        click_next_day(client, campaign)
    # Two of them are this script's own, to fill the form in.
    return len(queries) - 2


def measure() -> Iterator[Figure]:
    client = gm_client()
    campaigns = [new_campaign(), old_campaign(), make_sample(owner=gm(), seed="benchmark")]
    # Taking turns spreads any noise over all three alike.
    rounds = [[click_next_day(client, campaign) for campaign in campaigns] for _ in range(CLICKS)]
    new, old, sample = (median(times) for times in zip(*rounds, strict=True))
    queries = queries_for_next_day(client, campaigns[1])
    yield Figure("Next day, a new campaign", f"{new * 1000:.0f} ms", "50 ms")
    yield Figure(
        "Next day, after 100 years", f"{old / new:.2f} times as long, {queries} queries", "1.2 times"
    )
    yield Figure("Next day, the sample campaign", f"{sample * 1000:.0f} ms", "50 ms")
    yield from poll(campaigns[1])
    yield from skips()


def poll(campaign: Campaign) -> Iterator[Figure]:
    campaign.refresh_from_db()
    url = f"{reverse('player-poll', args=[campaign.parties.get().token])}?revision={campaign.revision}"
    phone = Client(SERVER_NAME="localhost")
    with CaptureQueriesContext(connection) as queries:
        assert phone.get(url).status_code == 204
    count = len(queries)
    took = median(seconds(lambda: phone.get(url)) for _ in range(CLICKS))
    yield Figure("A player's poll with no news", f"{took * 1000:.1f} ms, {count} query", "1 query")


def skips() -> Iterator[Figure]:
    def skipping(campaign: Campaign, days: int) -> float:
        return seconds(lambda: skip(party=campaign.parties.get(), revision=campaign.revision, days=days))

    campaign = new_campaign()
    yield Figure("Skip 10 years", f"{skipping(new_campaign(), CENTURY // 10):.1f} s", "3 s")
    yield Figure("Skip 100 years", f"{skipping(campaign, CENTURY):.1f} s", "")
    yield Figure(
        "Undo that skip", f"{seconds(lambda: undo(campaign=campaign, revision=campaign.revision)):.1f} s", ""
    )

"""Times long skips, Next day and a player's poll, and counts their queries."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from django.urls import reverse

from campaigns.models import Campaign
from campaigns.play.undo import redo, undo
from scripts.benchmarks.tools import (
    CLICKS,
    DECADE,
    Figure,
    click,
    new_campaign,
    next_day_seconds,
    old_campaign,
    player_client,
    queries_of,
    sample_party,
    seconds,
)


def measure() -> Iterator[Figure]:
    # The first use of the old campaign makes it.
    skips = list(_skips())
    parties = [new_campaign().parties.get(), old_campaign().parties.get(), sample_party()]
    new, old, sample = next_day_seconds(parties)
    aged = f"{old / new:.2f} times as long, {queries_of(click(parties[1]))} queries"
    yield Figure("Next day, a new campaign", f"{new * 1000:.0f} ms", "50 ms")
    yield Figure("Next day, after 100 years", aged, "1.2 times")
    yield Figure("Next day, the sample campaign", f"{sample * 1000:.0f} ms", "50 ms")
    yield _poll(old_campaign())
    yield from skips


def _skips() -> Iterator[Figure]:
    yield Figure("Skip 10 years", f"{seconds(partial(new_campaign, DECADE)):.1f} s", "3 s")
    yield Figure("Skip 100 years", f"{seconds(old_campaign):.1f} s")
    old = old_campaign()
    undone, redone = (seconds(partial(step, campaign=old, revision=old.revision)) for step in (undo, redo))
    yield Figure("Undo that skip, and redo it", f"{undone:.1f} s and {redone:.1f} s")


def _poll(campaign: Campaign) -> Figure:
    campaign.refresh_from_db()
    url = f"{reverse('player-poll', args=[campaign.parties.get().token])}?revision={campaign.revision}"
    poll = partial(player_client().get, url)
    assert poll().status_code == 204
    took = median(seconds(poll) for _ in range(CLICKS))
    return Figure(
        "A player's poll with no news", f"{took * 1000:.1f} ms, {queries_of(poll)} query", "1 query"
    )

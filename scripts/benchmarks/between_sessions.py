"""Times Next day while it writes posts for Discord, and the world clock catching up."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import partial

from django.test import override_settings

from campaigns.models import Party
from campaigns.models.clock import MOST_DAYS_UNASKED
from campaigns.play.clock import catch_up, set_clock
from campaigns.play.parties import form_party
from campaigns.play.towns import make_town_link
from campaigns.play.webhooks import set_webhook
from scripts.benchmarks.tools import YEAR, Figure, click, new_campaign, next_day_seconds, queries_of, seconds
from scripts.fake_discord import fake_discord

WEBHOOKS = ("no webhook", "a party's webhook", "a party's and a town's")
PARTIES = 5
CLOCK_SET = datetime(2025, 1, 1, 12, tzinfo=UTC)


def measure() -> Iterator[Figure]:
    parties = [_party_with(webhooks) for webhooks in range(len(WEBHOOKS))]
    for name, party, took in zip(WEBHOOKS, parties, next_day_seconds(parties), strict=True):
        yield Figure(f"Next day with {name}", f"{took * 1000:.0f} ms, {queries_of(click(party))} queries")
    for days in (1, MOST_DAYS_UNASKED, YEAR):
        what = f"The clock catches up {days} day{'s' * (days > 1)} for {PARTIES} parties"
        yield Figure(what, f"{_catching_up(days) * 1000:,.0f} ms")


def _party_with(webhooks: int) -> Party:
    """Its posts are only stored: sending them is no part of a click."""
    campaign = new_campaign()
    party = campaign.parties.get()
    town = make_town_link(hex=campaign.hexes.get(), revision=campaign.revision)
    town.campaign = campaign
    with fake_discord() as discord, override_settings(WEBHOOK_ORIGINS={discord.origin}):
        for subject in (party, town)[:webhooks]:
            set_webhook(subject=subject, revision=campaign.revision, address=discord.new_address())
    return party


def _catching_up(days: int) -> float:
    campaign = new_campaign()
    for number in range(1, PARTIES):
        name, hex = f"Party {number}", campaign.hexes.get()
        form_party(campaign=campaign, revision=campaign.revision, name=name, hex=hex, day=1)
    set_clock(campaign=campaign, revision=campaign.revision, now=CLOCK_SET, day=1)
    now = CLOCK_SET + timedelta(days)
    return seconds(partial(catch_up, campaign=campaign, revision=campaign.revision, now=now))

"""Keeps a campaign's stored posts in step with its days. It ends every write, and sends nothing.

It compares the posts with the days as they now are, so it need not know what the write was.
"""

import json
from collections.abc import Mapping
from hashlib import blake2b
from typing import Any

from django.db.models import F, QuerySet

from campaigns.discord.embeds import Embed, embeds_for
from campaigns.history.actions import next_redo
from campaigns.history.towns import TownDays
from campaigns.history.webhooks import PartyDays, days_of, subject_of
from campaigns.history.world import World, calendar_of
from campaigns.models import Campaign, Post, Webhook
from weather.units import Units

POSTS_CORRECTED = 30
DAYS_SUMMED_UP = 366


def update_posts(campaign: Campaign) -> None:
    if not campaign.has_webhooks:
        return
    if not campaign.webhooks.exists():
        campaign.has_webhooks = False
        Campaign.objects.filter(pk=campaign.pk).update(has_webhooks=False)
        return
    # Read afresh, because an undo patch writes to rows and not to the caller's objects.
    world = World(Campaign.objects.get(pk=campaign.pk))
    for webhook in world.campaign.webhooks.all():
        if not (subject := subject_of(world.campaign, webhook)):
            _close(webhook)
        elif not webhook.stopped and (days := days_of(world, subject)):
            Outbox(webhook, days).update()


def _close(webhook: Webhook) -> None:
    """For a party that Undo has taken away. Its webhook is kept for as long as Redo could bring it back."""
    _withdraw(webhook.posts.filter(day__isnull=False))
    if not next_redo(webhook.campaign) and (webhook.stopped or not webhook.posts.exists()):
        webhook.delete()


def add_post(webhook: Webhook, embeds: list[Embed], **fields: Any) -> None:
    """It also has the sender try again at once after failures, unless Discord asked for a pause."""
    webhook.posts.create(embeds=embeds, **fields)
    Webhook.objects.filter(pk=webhook.pk, failures__gt=0).update(failures=0, due_at=None)


class Outbox:
    def __init__(self, webhook: Webhook, days: PartyDays | TownDays) -> None:
        self._webhook, self._days, self._today = webhook, days, days.today
        self._calendar = calendar_of(webhook.campaign)

    def update(self) -> None:
        if self._today < self._webhook.last_day:
            self._take_back()
        self._correct()
        if self._today > self._webhook.last_day and self._webhook.automatic:
            self.post()

    def post(self) -> None:
        """One post, for today and any days before it that are new to the channel."""
        first, today = min(self._webhook.last_day + 1, self._today), self._today
        digest = self._digest(self._days.readings(_first_summed_up(first, today) - 1, today), first, today)
        add_post(self._webhook, self._embeds(first, today), first_day=first, day=today, digest=digest)
        self._mark_today()

    def _take_back(self) -> None:
        """A summary of which only some days are undone is cut short."""
        undone = self._webhook.posts.filter(day__gt=self._today)
        _withdraw(undone.filter(first_day__gt=self._today))
        undone.update(day=self._today)
        self._mark_today()

    def _mark_today(self) -> None:
        self._webhook.last_day = self._today
        self._webhook.save(update_fields=["last_day"])

    def _correct(self) -> None:
        """Today's post follows all that players see. An earlier one follows its weather and date."""
        recent = self._webhook.posts.filter(day__gt=self._today - DAYS_SUMMED_UP).order_by("-day")
        posts = list(recent.values("pk", "first_day", "day", "digest", "embeds")[:POSTS_CORRECTED])
        if not posts:
            return
        spans: list[Any] = [(post["first_day"], post["day"]) for post in posts]
        readings = self._days.readings(_first_summed_up(*spans[-1]) - 1, self._today)
        for post, (first, last) in zip(posts, spans, strict=True):
            digest, row = self._digest(readings, first, last), Post.objects.filter(pk=post["pk"])
            if digest != post["digest"]:
                row.update(digest=digest)
            elif last < self._today:
                continue
            if (embeds := self._embeds(first, last)) != post["embeds"]:
                _change(row, embeds=embeds)

    def _digest(self, readings: Mapping[int, object], first: int, last: int) -> str:
        """A hash of the date and these days' weather, with the day before's, which their story tells of."""
        told = [readings.get(day) for day in range(_first_summed_up(first, last) - 1, last + 1)]
        return blake2b(
            json.dumps([self._calendar.full_label(last), told]).encode(), digest_size=16
        ).hexdigest()

    def _embeds(self, first: int, last: int) -> list[Embed]:
        units = Units(self._webhook.units)
        return embeds_for(
            self._days.view(_first_summed_up(first, last), last, units), last - first + 1, units
        )


def _first_summed_up(first: int, last: int) -> int:
    return max(first, last - DAYS_SUMMED_UP + 1)


def _withdraw(posts: QuerySet[Post]) -> None:
    """Only the sender deletes a row: it may be posting this one now, and must then take it down again."""
    _change(posts, embeds=[], first_day=None, day=None)


def _change(posts: QuerySet[Post], **fields: Any) -> None:
    posts.update(**fields, version=F("version") + 1, waiting=True)

"""Reads a campaign's world clock, and the world's today."""

from datetime import datetime

from campaigns.history.calendar import hindmost_day
from campaigns.models import Campaign, Party, Post, WorldClock


def clock_of(campaign: Campaign) -> WorldClock | None:
    return WorldClock.objects.filter(campaign=campaign).first()


def worlds_today(campaign: Campaign) -> int:
    """The clock's date or, without one, that of the party furthest behind."""
    clock = clock_of(campaign)
    return clock.day if clock else hindmost_day(campaign)


def parties_behind(campaign: Campaign, day: int) -> list[Party]:
    return list(campaign.parties.filter(active=True, day__lt=day).select_related("hex"))


def days_beyond_everyone(campaign: Campaign, day: int) -> int:
    """How far this day lies after the world's today and after every party's."""
    return day - max(worlds_today(campaign), *campaign.parties.values_list("day", flat=True))


def town_posts_after(campaign: Campaign, day: int) -> int:
    """How many posts would be withdrawn if the world's today went back to this day."""
    return Post.objects.filter(
        webhook__campaign=campaign, webhook__town__isnull=False, first_day__gt=day
    ).count()


def days_to_ask_about(clock: WorldClock | None, now: datetime) -> int:
    """The days that the clock owes, if they are too many for it to play unasked."""
    return clock.days_owed(now) if clock and clock.must_ask(now) else 0

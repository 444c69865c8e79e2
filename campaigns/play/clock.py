"""The world clock: setting, pausing and running it; and bringing every party up to a date by hand.

The real time is always passed in, as `now`.
"""

from contextlib import suppress
from datetime import datetime, timedelta

from campaigns.history.clock import clock_of, parties_behind
from campaigns.history.world import calendar_of
from campaigns.models import Campaign, WorldClock
from campaigns.play.days import LONGEST_SKIP, Passage, passages_together
from campaigns.play.revision import StaleError, writing
from campaigns.play.undo import BY_THE_CLOCK, undoable
from campaigns.play.validation import require_day
from weather.errors import InputError


def set_clock(
    *,
    campaign: Campaign,
    revision: int,
    now: datetime,
    day: int,
    game_days: int = 1,
    real_days: int = 1,
    hour: int = 6,
    time_zone: str = "UTC",
) -> WorldClock:
    """A new clock starts at once, and a paused one stays paused. No party moves until its next day."""
    clock = clock_of(campaign) or WorldClock(campaign=campaign)
    clock.day, clock.game_days, clock.real_days = day, game_days, real_days
    clock.hour, clock.time_zone = hour, time_zone
    clock.check_settings()
    first_due = clock.first_due_after(now)
    _require_in_reach(campaign, day + game_days)
    if clock.pk is None:
        clock.due_on = first_due
    elif clock.due_on:
        # A later hour must not bring today round again, but a shorter period takes effect.
        clock.due_on = min(clock.due_on, now.astimezone(clock.zone).date() + timedelta(real_days))
    with writing(campaign, revision):
        clock.save()
        # A typed date may correct a mistyped one, so towns get no summary of the days in between.
        campaign.webhooks.filter(town__isnull=False, last_day__lt=day).update(last_day=day - 1)
    return clock


def pause_clock(*, campaign: Campaign, revision: int, because: str = "") -> None:
    with writing(campaign, revision):
        clock = _required(campaign)
        clock.due_on, clock.paused_because = None, because
        clock.save()


def resume_clock(*, campaign: Campaign, revision: int, now: datetime) -> None:
    """It goes on from its date. The time for which it was paused, and any days that it owed, are let go."""
    with writing(campaign, revision):
        clock = _required(campaign)
        clock.due_on, clock.paused_because = clock.first_due_after(now), ""
        clock.save()


def remove_clock(*, campaign: Campaign, revision: int) -> None:
    with writing(campaign, revision):
        _required(campaign).delete()


def catch_up(*, campaign: Campaign, revision: int, now: datetime) -> None:
    """Plays all the days that the clock owes, however many, as one step for Undo."""
    clock = _required(campaign)
    if not (owed := clock.days_owed(now)):
        raise InputError("The clock has no days to catch up.")
    day = clock.day + owed
    passages = _passages_to(campaign, day)
    with undoable(campaign, revision, f"{BY_THE_CLOCK}{calendar_of(campaign).short_label(day)}") as change:
        for passage in passages:
            passage.save(change)
        change.update(clock, day=day)
        clock.due_on = clock.due_once_caught_up(now)
        clock.save(update_fields=["due_on"])


def running_clocks() -> list[WorldClock]:
    """Each is read in one query with its campaign, so that the campaign's revision covers it."""
    return list(WorldClock.objects.exclude(due_on=None).select_related("campaign").order_by("pk"))


def run_clock(clock: WorldClock, now: datetime) -> None:
    """Plays what is due, unless the GM must be asked first. If it cannot, it pauses and says why.

    If another server or a GM writes first, it does nothing, and the next look sees what is still due.
    """
    campaign = clock.campaign
    try:
        if clock.days_owed(now) and not clock.must_ask(now):
            catch_up(campaign=campaign, revision=campaign.revision, now=now)
    except InputError as refusal:
        # A refusal that another's write has caused finds the revision stale here too.
        with suppress(StaleError):
            pause_clock(campaign=campaign, revision=campaign.revision, because=str(refusal))


def bring_up_to(*, campaign: Campaign, revision: int, day: int) -> None:
    """Every party that is behind this date lives on to it, as one step for Undo. A clock is left as it is."""
    date = calendar_of(campaign).short_label
    if not (passages := _passages_to(campaign, day)):
        raise InputError(f"No party is behind {date(day)}. Give a later date.", field="day")
    with undoable(campaign, revision, f"Every party: up to {date(day)}") as change:
        for passage in passages:
            passage.save(change)


def _passages_to(campaign: Campaign, day: int) -> list[Passage]:
    _require_in_reach(campaign, day)
    return passages_together(campaign, {party: day - party.day for party in parties_behind(campaign, day)})


def _require_in_reach(campaign: Campaign, day: int) -> None:
    require_day(day)
    for party in parties_behind(campaign, day - LONGEST_SKIP):
        raise InputError(f"{party} is over 100 years behind that date. Skip it forward first.", field="day")


def _required(campaign: Campaign) -> WorldClock:
    if not (clock := clock_of(campaign)):
        raise InputError("This campaign has no world clock.")
    return clock

"""Changing a campaign's calendar. Played days are stored by number, so only their dates change."""

from collections.abc import Callable

from campaigns.history.calendar import foremost_day
from campaigns.history.world import calendar_of
from campaigns.models import Action, Campaign
from campaigns.play.revision import writing
from campaigns.play.undo import undoable
from weather.calendar import Calendar

STACK = Action.Stack.CALENDAR


def change_calendar(*, campaign: Campaign, revision: int, calendar: Calendar) -> None:
    """Saving the calendar that the campaign already has leaves Undo and Redo as they were."""
    if calendar == calendar_of(campaign):
        with writing(campaign, revision):
            return
    with undoable(campaign, revision, "the change of calendar", stack=STACK) as change:
        change.update(campaign, calendar=calendar.to_json())


def adopt_calendar(*, campaign: Campaign, revision: int, calendar: Calendar) -> None:
    """Sets the calendar so that its day 1 is the current day of the party that is furthest ahead."""
    change_calendar(
        campaign=campaign, revision=revision, calendar=calendar.starting_on(foremost_day(campaign))
    )


def step_history(*, campaign: Campaign, revision: int, step: Callable[..., Action]) -> Action:
    """`step` is `undo` or `redo`."""
    action = step(campaign=campaign, revision=revision, stack=STACK)
    campaign.refresh_from_db(fields=["calendar"])
    return action

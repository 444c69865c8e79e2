"""How much of a campaign that was under way has been brought in so far."""

from typing import NamedTuple

from django.db.models import Count, Min, Q

from campaigns.history.actions import next_steps
from campaigns.history.calendar import foremost_day
from campaigns.history.picture import PictureStatus, picture_status
from campaigns.history.world import calendar_of
from campaigns.models import Action, Campaign
from weather.calendar import Calendar


class SoFar(NamedTuple):
    calendar: Calendar
    today: int
    picture: PictureStatus
    hexes: dict[str, int]
    """How many there are in `all`, `described` and with `roads`."""
    recorded: dict[str, int]
    """The number of `days` from a log, and the `first` of them."""
    steps: dict[str, dict[str, Action | None]]
    """By stack, what Undo and Redo would do."""


def so_far(campaign: Campaign) -> SoFar:
    return SoFar(
        calendar_of(campaign),
        foremost_day(campaign),
        picture_status(campaign),
        campaign.hexes.aggregate(
            all=Count("pk"),
            described=Count("pk", filter=~Q(description="")),
            roads=Count("pk", filter=Q(paved_road=True)),
        ),
        campaign.weather_days.filter(workings__recorded__0__isnull=False).aggregate(
            days=Count("pk"), first=Min("day")
        ),
        {stack.name.lower(): next_steps(campaign, stack) for stack in Action.Stack},
    )

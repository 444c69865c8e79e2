"""Changing a campaign's calendar. Played days are stored by number, so only their dates change."""

from campaigns.history.calendar import foremost_day
from campaigns.models import Campaign
from campaigns.play.campaigns import change_settings
from weather.calendar import Calendar


def change_calendar(*, campaign: Campaign, revision: int, calendar: Calendar) -> None:
    change_settings(campaign=campaign, revision=revision, calendar=calendar.to_json())


def adopt_calendar(*, campaign: Campaign, revision: int, calendar: Calendar) -> None:
    """Sets the calendar so that its day 1 is the current day of the party that is furthest ahead."""
    change_calendar(
        campaign=campaign, revision=revision, calendar=calendar.starting_on(foremost_day(campaign))
    )

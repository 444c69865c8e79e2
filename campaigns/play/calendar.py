"""Played days are stored by their number, so a new calendar renames them and cannot change their weather."""

from campaigns.history.calendar import foremost_day
from campaigns.models import Campaign
from campaigns.play.campaigns import change_settings
from weather.calendar import Calendar


def change_calendar(*, campaign: Campaign, revision: int, calendar: Calendar) -> None:
    change_settings(campaign=campaign, revision=revision, calendar=calendar.to_json())


def adopt_calendar(*, campaign: Campaign, revision: int, calendar: Calendar) -> None:
    """The date of its day 1 becomes the campaign's today."""
    change_calendar(
        campaign=campaign, revision=revision, calendar=calendar.starting_on(foremost_day(campaign))
    )

from dataclasses import replace

import pytest

from campaigns.history.days import hex_days
from campaigns.history.world import World, calendar_of
from campaigns.models import Campaign
from campaigns.play.calendar import adopt_calendar, change_calendar
from campaigns.play.parties import retire, split
from campaigns.play.revision import StaleError
from campaigns.play.rulings import make_ruling
from tests.factories import act, first_party, make_campaign, skip
from tests.weather.calendar.examples import HARVEST
from weather.calendar import EARTH
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky


def weather(campaign, first, last):
    return [day.weather for day in hex_days(World(campaign), campaign.hexes.get(), first, last)]


def test_a_new_calendar_relabels_played_days_and_changes_only_the_weather_to_come(db):
    campaign = make_campaign(climate="Dfc")
    skip(first_party(campaign), 19)
    played, to_come = weather(campaign, 1, 20), weather(campaign, 21, 30)

    adopt_calendar(campaign=campaign, revision=campaign.revision, calendar=HARVEST.dated(1, "5 Deepfrost 9"))

    campaign = Campaign.objects.get()
    assert [calendar_of(campaign).label(day) for day in (15, 20)] == ["Year’s End 8", "5 Deepfrost 9"]
    assert weather(campaign, 1, 20) == played
    assert sum(day.high_f for day in weather(campaign, 21, 30)) < sum(day.high_f for day in to_come)


def test_a_change_from_a_stale_page_is_refused(campaign, party):
    revision = campaign.revision
    skip(party, 1)
    with pytest.raises(StaleError):
        change_calendar(campaign=campaign, revision=revision, calendar=HARVEST)
    assert calendar_of(Campaign.objects.get()) == EARTH


@pytest.mark.parametrize("in_week", [True, False])
def test_a_festival_day_has_weather_and_counts_toward_a_rain_streak(db, in_week):
    months = tuple(replace(month, in_week=in_week or not month.festival) for month in HARVEST.months)
    campaign = make_campaign(climate="Af", calendar=replace(HARVEST, months=months).dated(1, "26 Thaw 1021"))
    party = first_party(campaign)
    rain = RuledWeather(sky=Sky.RAINY)
    make_ruling(
        campaign=campaign,
        hex=campaign.hexes.get(),
        revision=campaign.revision,
        first_day=1,
        days=8,
        weather=rain,
        confirmed=True,
    )
    skip(party, 7)
    assert calendar_of(campaign).date(6).festival == "Firstlight"
    assert [lived.day for lived in party.days.filter(check_due=True)] == [7]


def test_a_retired_party_does_not_set_the_campaigns_today(campaign, party):
    act(split, party, name="Those who stay")
    skip(party, 9)
    act(retire, party)

    adopt_calendar(campaign=campaign, revision=campaign.revision, calendar=HARVEST.dated(1, "5 Deepfrost 9"))

    in_play = campaign.parties.get(active=True)
    assert calendar_of(Campaign.objects.get()).label(in_play.day) == "5 Deepfrost 9"

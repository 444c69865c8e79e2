import pytest
from django.urls import reverse

from campaigns.models import Campaign
from campaigns.play.campaigns import change_settings
from tests.campaigns.maps.worlds import lay_grid
from tests.factories import first_party, make_campaign, skip, weather_on
from weather.overland.way_to_play import WayOptions, WayToPlay

LIVING = WayToPlay.LIVING.options


def options_of(campaign):
    return Campaign.objects.values_list(*WayOptions._fields).get(pk=campaign.pk)


@pytest.fixture
def rules(gm, campaign):
    return lambda: gm.open(reverse("settings", args=[campaign.slug]))


@pytest.mark.parametrize(
    ("button", "way"), [("By the book", WayToPlay.BOOK), ("Living weather", WayToPlay.LIVING)]
)
def test_a_campaign_starts_by_either_button(gm, button, way):
    gm.open("/new/").press(button, name="Fenland")
    assert options_of(Campaign.objects.get(name="Fenland")) == way.options


def test_changing_the_way_sets_its_options_and_keeps_played_days(rules, campaign, party):
    skip(party, 3)
    before = [weather_on(party, day) for day in (4, 5)]
    rules().press("Save", way="living")
    campaign.refresh_from_db()
    assert options_of(campaign) == LIVING
    assert [weather_on(party, day) == was for day, was in zip((4, 5), before, strict=True)] == [True, False]
    rules().press("Save", storms="dramatic")
    assert options_of(campaign) == LIVING._replace(storms="dramatic")
    rules().press("Save", way="book")
    campaign.refresh_from_db()
    assert weather_on(party, 5) == before[1]


def test_saving_without_a_choice_changes_no_weather(rules, campaign, party):
    change_settings(
        campaign=campaign, revision=campaign.revision, weather_systems=True, natural_temperatures=True
    )
    before = weather_on(party, 30)
    rules().press("Save", hex_miles="6")
    campaign.refresh_from_db()
    assert weather_on(party, 30) == before


def test_the_square_patches_are_offered_only_where_they_are_on(rules, campaign):
    assert "Square patches" not in rules().text
    change_settings(campaign=campaign, revision=campaign.revision, weather_systems=True)
    assert "Square patches" in rules().text
    assert "Square patches" not in rules().press("Save", way="living").text


def test_a_new_hex_size_is_warned_of_only_in_living_weather(rules):
    assert not rules().press("Save", hex_miles="12").words(".notice.warning")
    living = rules().press("Save", way="living")
    assert "a new hex size changes every unplayed day" in living.text
    assert "unplayed days have changed" in living.press("Save", hex_miles="6").words(".notice.warning")


def test_the_size_of_the_map_has_no_effect(db):
    party = first_party(make_campaign(**LIVING._asdict()))
    before = weather_on(party, 40)
    lay_grid(party.campaign, 40, 40)
    assert party.campaign.system_cell_hexes > 2
    assert weather_on(party, 40) == before

"""Campaigns, hexes, regions and settings."""

import pytest

from campaigns.forms.settings import OPTIONS
from campaigns.models import Campaign, Hex
from tests.campaigns.views.browsing import Browser, everything_stored
from tests.factories import UserFactory, add_hex
from weather.overland.inputs import Options
from weather.overland.supernatural import STARTER_TABLES
from weather.overland.way_to_play import WayOptions


@pytest.fixture
def welcome(db):
    return Browser(UserFactory()).open("/")


def test_a_name_and_a_terrain_lead_to_the_first_day(welcome):
    table = welcome.press("By the book", name="Dunes", terrain="desert", first_date="3 May 1021")
    assert table.words("h1") == "3 May 1021"
    assert "BWh, desert" in table.words(".whereabouts")


def test_a_chosen_climate_overrules_the_terrains(welcome):
    welcome.press("By the book", name="Dunes", terrain="desert", climate="ET")
    assert Hex.objects.get().climate == "ET"


def test_one_click_opens_the_sample(welcome):
    assert "Red Company" in welcome.press("Open a sample").words(".whereabouts")


def test_the_first_page_lists_only_ones_own_and_shared_campaigns(campaign, gm):
    other = UserFactory()
    assert "Thornmoor" not in Browser(other).open("/").text
    campaign.co_gms.add(other)
    assert "You are a co-GM" in Browser(other).open("/").text
    assert "co-GM" not in gm.open("/").text


def test_every_option_of_the_rules_can_be_turned_over(gm, campaign):
    assert set(Options._fields) <= {*OPTIONS, *WayOptions._fields}
    Campaign.objects.update(weather_systems=True)
    campaign.refresh_from_db()
    turned = {option: not getattr(campaign, option) for option in OPTIONS}
    gm.open(campaign.get_absolute_url()).follow("Settings").press("Save", forecast="truth", **turned)
    assert Campaign.objects.values("forecast", *OPTIONS).get() == turned | {"forecast": "truth"}


def test_supernatural_weather_asks_for_events_until_a_region_has_some(gm, scene):
    assert "No region has any" in gm.open(scene.pages["settings"]).press("Save", supernatural=True).text
    gm.open(scene.pages["region"]).press("Save region", supernatural_table="Frogs.")
    assert "No region has any" not in gm.open(scene.pages["settings"]).press("Save").text


def test_a_starter_table_is_added_once_to_the_gms_own_events(gm, campaign, scene):
    theme, events = next(iter(STARTER_TABLES.items()))
    gm.open(scene.pages["region"]).press("Save region", supernatural_table="Frogs.\r\n", starter=theme)
    gm.open(scene.pages["region"]).press("Save region", starter=theme)
    assert campaign.regions.get(name="Outland").events == ["Frogs.", *events]


def test_what_is_in_use_is_not_deleted(gm, campaign, party):
    before, table = everything_stored(), campaign.get_absolute_url()
    for path, button, reason in [
        (f"hexes/{party.hex_id}/edit/", "Delete", "has played days"),
        (f"regions/{party.hex.region_id}/", "Delete", "still has hexes"),
        (f"parties/{party.pk}/", "Retire", "needs one party"),
    ]:
        assert reason in gm.open(table + path).press(button).words(".notice.error")
    assert everything_stored() == before


def test_hexes_are_found_by_label_name_terrain_or_climate(gm, campaign):
    add_hex(campaign, "0412", climate="BWh", name="Glass Flats", terrain="desert")
    hexes = gm.open(campaign.get_absolute_url()).follow("Map").follow("Hexes")
    for search in ["041", "glass", "Desert", "bwh"]:
        assert hexes.press("Search", search=search).words("tbody th") == "0412 Glass Flats"
    assert "No hex matches" in hexes.press("Search", search="Atlantis").text


def test_a_hex_shows_its_played_days_among_the_rest_and_pages_both_ways(gm, scene):
    days = gm.open(scene.pages["table"]).follow("0101")
    assert days.words("tbody .badge.success").split() == ["played"] * 8
    later = days.follow("Later")
    assert later.words("tbody .badge") == ""
    assert later.follow("Earlier").words("tbody th") == days.words("tbody th")


def test_a_link_cannot_lead_the_gm_to_another_site(gm, scene):
    saved = gm.open(f"{scene.pages['hex']}?next=//elsewhere.example/").press("Save hex")
    assert saved.path == scene.pages["hexes"]

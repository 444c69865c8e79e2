"""A day's story is the same on every page, before and after it is played, and through later edits."""

import pytest
from django.urls import reverse

from campaigns.history.players import players_view
from campaigns.history.table import table
from campaigns.history.world import World
from campaigns.journal.reading import read_entries
from campaigns.journal.selection import Selection
from campaigns.macros import macro_facts
from campaigns.play import days
from campaigns.play.campaigns import change_settings
from campaigns.play.hexes import save_hex
from campaigns.play.regions import save_region
from tests.factories import act, add_hex, first_party, make_campaign, rule, skip, take_back
from weather.calendar.presets import PRESETS
from weather.errors import InputError
from weather.units import Units


def at_the_table(party):
    return table(World(party.campaign), party, Units.IMPERIAL)


def journal(campaign, first=None):
    return list(read_entries(Selection(campaign, for_gm=True).within(first=first)))


def set_region(campaign, **fields):
    campaign.refresh_from_db()
    region = campaign.regions.get()
    vars(region).update(fields)
    save_region(region=region, revision=campaign.revision)


def test_the_week_aheads_headlines_are_played_first_snow_and_all(db):
    party = first_party(campaign := make_campaign(climate="Aw"))
    skip(party, 60)
    rule(party, first_day=party.day + 2, days=2, sky="snowy", wind_mph=5)
    ahead = at_the_table(party).headlines
    skip(party, 7)
    assert ahead == {entry.day: entry.headline for entry in journal(campaign, 62)}
    assert [ahead[day].name for day in (63, 64)] == ["First snow", "Heavy snow"]


def test_played_days_keep_their_thunder_and_headlines_through_edits(db):
    party = first_party(campaign := make_campaign(climate="Am"))
    skip(party, 40)
    before = [entry.headline for entry in journal(campaign)]
    party.hex.climate, party.hex.terrain = "EF", "desert"
    save_hex(hex=party.hex, revision=campaign.revision)
    set_region(campaign, latitude=85, southern=True)
    calendar = list(PRESETS.values())[-1].calendar.to_json()
    change_settings(campaign=campaign, revision=campaign.revision, calendar=calendar, drifting_systems=True)
    assert any(headline.thunder for headline in before)
    assert [entry.headline for entry in journal(campaign)] == before


def test_a_ruling_gives_a_new_story_and_undo_the_old_one(party):
    before = at_the_table(party).report
    rule(party, sky="snowy", wind_mph=45)
    assert at_the_table(party).report.headline == ("Blizzard", True, False)
    take_back(party)
    assert at_the_table(party).report == before


def test_the_map_and_a_hexs_page_name_a_coming_danger(client, campaign, party):
    rule(party, first_day=party.day + 1, sky="snowy", wind_mph=45)
    client.force_login(campaign.owner)
    tomorrow = {"date": World(campaign).calendar.label(party.day + 1)}
    for page in (reverse("map", args=[campaign.slug]), reverse("hex", args=[campaign.slug, party.hex_id])):
        assert "Blizzard" in client.get(page, tomorrow).text
    assert "Blizzard" not in client.get(f"{party.player_path}map/", tomorrow).text


def test_the_table_the_phone_and_a_filtered_journal_tell_a_travelling_party_the_same(campaign, party):
    hexes = [add_hex(campaign, "0102", "BWh", terrain="desert"), party.hex]
    for step in range(6):
        act(days.next_day, party, to=hexes[step // 2 % 2])
        (entry,), report = journal(campaign, party.day), at_the_table(party).report
        facts = macro_facts(players_view(party, Units.METRIC), Units.METRIC)
        assert entry.sentence == report.sentence == facts["sentence"]
        assert entry.headline.name == report.headline.name == facts["headline"]


def test_a_regions_latitude_and_hemisphere_set_the_daylight(campaign, party):
    usual = at_the_table(party).report.daylight.hours
    set_region(campaign, southern=True)
    assert at_the_table(party).report.daylight.hours == pytest.approx(24.5 - usual, abs=0.3)
    set_region(campaign, latitude=0)
    assert at_the_table(party).report.daylight.hours == 12.1


@pytest.mark.parametrize("latitude", [-1, 91, float("nan")])
def test_an_impossible_latitude_is_refused(campaign, latitude):
    with pytest.raises(InputError, match="from 0 to 90"):
        set_region(campaign, latitude=latitude)

import pytest

from campaigns.history.days import hex_days
from campaigns.history.hexes import find_hex, route_through
from campaigns.history.summary import summary_since
from campaigns.history.table import table
from campaigns.history.world import World
from campaigns.play import days, today, undo
from campaigns.play.campaigns import change_settings, delete_campaign
from campaigns.play.hexes import delete_hex
from campaigns.play.regions import delete_region
from campaigns.play.start import start_in
from tests.factories import act, add_hex, first_party, make_campaign, rule, skip, take_back, weather_on
from tests.promises.evenings import everything_played
from weather.errors import InputError
from weather.units import Units


def test_a_skip_is_one_step_to_undo(party):
    before = everything_played()
    skip(party, 700)
    assert party.days.count() == 701
    take_back(party)
    assert everything_played() == before
    with pytest.raises(InputError, match="nothing to undo"):
        take_back(party)


def test_a_new_act_ends_redo(party):
    skip(party, 3)
    take_back(party)
    skip(party, 1)
    with pytest.raises(InputError, match="nothing to redo"):
        take_back(party, reverse=undo.redo)


@pytest.mark.parametrize("count", [0, days.LONGEST_SKIP + 1])
def test_a_skip_past_the_limits_is_refused(party, count):
    with pytest.raises(InputError, match="from 1 to 36,600 days"):
        skip(party, count)


def test_a_skip_can_stop_at_the_first_day_that_needs_the_gm(party):
    rule(party, first_day=3, sky="foggy")
    act(days.skip, party, days=90, stop_early=True)
    assert party.day == 3
    storm = next(
        one.day for one in hex_days(World(party.campaign), party.hex, 4, 900) if one.weather.wind_mph >= 32
    )
    act(days.skip, party, days=900, stop_early=True)
    assert party.day == storm


def test_a_summary_counts_the_skipped_days(dry_party):
    rule(dry_party, first_day=2, days=7, sky="rainy")
    rule(dry_party, first_day=20, sky="snowy", high_f=20, low_f=-3, wind_mph=45)
    skip(dry_party, 29)
    summary = summary_since(dry_party, 1)
    assert summary[:-1] == (2, 30, 29, 60, -3, 45, 1, 8, 16, 7, 1)


def test_fast_travel_plays_each_hex_and_the_gm_picks_the_day(campaign, party):
    same, other = add_hex(campaign, "0102"), add_hex(campaign, "0103", "BWh")
    rule(party, hex=other, sky="rainy")
    act(today.cross, party, route=route_through(party.hex, [other]))
    assert (party.day, party.hex, party.visits.count()) == (1, other, 3)
    assert same.played_days.get().workings == party.days.get().weather.workings
    act(today.count_as_the_day, party, hex=other)
    assert party.days.get().streak_of(party.key) == ("rain", 1)
    with pytest.raises(InputError, match="has not been in 0909"):
        act(today.count_as_the_day, party, hex=add_hex(campaign, "0909"))


def test_the_hemispheres_have_opposite_seasons(campaign, party):
    south = add_hex(campaign, "0909", region=campaign.regions.create(key=2, name="South", southern=True))
    world = World(campaign)
    july, cfb = world.calendar.parse("15 July 1200"), world.climates["Cfb"]
    assert (world.season(party.hex, july), world.season(south, july)) == ("summer", "winter")
    assert weather_on(party, july, south).setting.modifiers == cfb.table[0]


def test_height_cools_a_hex_above_its_regions_base(campaign, party):
    campaign.regions.update(base_elevation_ft=1000)
    peak, vale = add_hex(campaign, "0102", elevation_ft=5000), add_hex(campaign, "0103", elevation_ft=-500)
    plain = weather_on(party, 50).high_f
    change_settings(campaign=campaign, revision=campaign.revision, altitude_cooling=True)
    assert [weather_on(party, 50, hex).high_f for hex in (peak, vale)] == [plain - 14, plain]


@pytest.mark.django_db
def test_a_supernatural_event_is_stored_with_its_day():
    campaign = make_campaign(supernatural=True)
    campaign.regions.update(supernatural_table="Frogs.\n\n")
    party = first_party(campaign)
    omen = next(day for day in hex_days(World(campaign), party.hex, 2, 2000) if day.event)
    skip(party, omen.day - 1)
    campaign.regions.update(supernatural_table="")
    assert hex_days(World(campaign), party.hex, omen.day, omen.day)[0].event == "Frogs."


def test_the_sea_follows_the_nearest_land_unless_told_otherwise(campaign):
    add_hex(campaign, "0110", "BWh")
    add_hex(campaign, "0109", "ET", terrain="sea")
    add_hex(campaign, "0111", "ET", terrain="sea", climate_from_land=False)
    assert [find_hex(campaign, label).climate for label in ("01.09", "111")] == ["BWh", "ET"]


def test_a_hex_with_played_days_and_a_region_with_hexes_cannot_be_deleted(campaign, party):
    with pytest.raises(InputError, match="has played days"):
        delete_hex(hex=campaign.hexes.get(), revision=campaign.revision)
    with pytest.raises(InputError, match="still has hexes"):
        delete_region(region=campaign.regions.get(), revision=campaign.revision)


def test_deleting_a_hex_ends_a_redo_that_led_there(campaign, party):
    act(days.next_day, party, to=add_hex(campaign, "0102"))
    take_back(party)
    delete_hex(hex=campaign.hexes.get(label="0102"), revision=campaign.revision)
    with pytest.raises(InputError, match="nothing to redo"):
        take_back(party, reverse=undo.redo)


def test_a_campaign_is_deleted_only_by_its_name(played):
    with pytest.raises(InputError, match="Type the name"):
        delete_campaign(campaign=played, revision=played.revision, typed_name="yes")
    delete_campaign(campaign=played, revision=played.revision, typed_name=f" {played.name.upper()}")
    assert not any(everything_played().values())


def test_a_party_on_its_first_day_can_start_elsewhere(campaign, party):
    desert = add_hex(campaign, "0909", "BWh")
    preview = weather_on(party, 1, desert)
    act(start_in, party, to=desert)
    assert (party.day, party.days.get().weather.as_weather()) == (1, preview)
    assert [visit.hex for visit in party.visits.all()] == [desert]
    skip(party, 1)
    with pytest.raises(InputError, match="already on its way"):
        act(start_in, party, to=add_hex(campaign, "0910"))


def test_mud_has_no_end_date_in_a_hex_that_has_become_sea(campaign, party):
    rule(party, ground="mud")
    campaign.hexes.update(terrain="sea")
    assert table(World(campaign), first_party(campaign), Units.IMPERIAL).ground_truth == ""

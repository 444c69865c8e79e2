import json

import pytest

from campaigns.backup.layout import checksum
from campaigns.backup.writing import write_backup
from campaigns.history.journeys import way_of
from campaigns.history.world import World
from campaigns.play import days, journeys, painting, parties, today
from campaigns.play.campaigns import change_settings
from campaigns.play.restore import restore_campaign
from tests.campaigns.journeys.going import at, equip, set_out, wakings
from tests.campaigns.maps.worlds import lay_grid, paint
from tests.factories import act, first_party, rule, skip, take_back
from weather.errors import InputError


def obstacle(party):
    return way_of(World(party.campaign), party).obstacle


def erase(party, label):
    painting.erase(campaign=party.campaign, revision=party.campaign.revision, hexes=[at(party, label)])


def test_next_day_follows_the_weather_and_the_terrain(campaign, party):
    paint(campaign, "0102", terrain="forest")
    for day in (2, 4):
        rule(party, first_day=day, sky="foggy")
    set_out(party, "0103")
    assert wakings(party, 5) == "0101+24 0101+36 0102+12 0103 0103"
    assert party.journey == {}


def test_every_hex_entered_is_seen_and_is_in_the_days_route(campaign, party):
    change_settings(campaign=campaign, revision=campaign.revision, hex_miles=6)
    set_out(party, "0106")
    skip(party, 3)
    assert [len(lived.route) for lived in party.days.order_by("day")] == [4, 1, 0, 0]
    assert [lived.woke.label for lived in party.days.order_by("day")] == ["0101", "0105", "0106", "0106"]
    assert party.visits.count() == 6


def test_a_day_in_camp_keeps_what_is_carried(campaign, party):
    paint(campaign, "0102", terrain="forest")
    set_out(party, "0102", wait=1)
    assert wakings(party, 2) == "0101 0101+24"
    act(days.next_day, party, to=party.hex)
    act(days.skip, party, days=3, in_camp=True)
    assert (party.day, wakings(party, 1)) == (7, "0102")


def test_smaller_hexes_do_not_turn_what_is_carried_into_a_leap(campaign, party):
    paint(campaign, "0102", terrain="swamp")
    set_out(party, "0108")
    wakings(party, 4)
    change_settings(campaign=campaign, revision=campaign.revision, hex_miles=12)
    assert wakings(party, 1) == "0104"


def test_what_is_carried_is_dropped_when_the_next_hex_changes(campaign, party):
    lay_grid(campaign, 2, 8)
    paint(campaign, "0102 0201 0202", terrain="swamp")
    set_out(party, "0104")
    wakings(party, 1)
    set_out(party, "0102")
    assert party.under_way.carried == 24
    set_out(party, "0201")
    assert party.under_way.carried == 0


def test_the_route_takes_a_road_or_a_waypoint(campaign, party):
    lay_grid(campaign, 2, 8)
    paint(campaign, "0102 0201 0202", terrain="forest")

    def route(*via):
        plan = journeys.plan_journey(party, at(party, "0103"), [at(party, label) for label in via])
        return [(hex.label, toll.miles) for hex, toll in zip(plan.way.hexes, plan.way.tolls, strict=True)]

    assert route() == [("0102", 48), ("0103", 24)]
    paint(campaign, "0102", terrain="swamp")
    paint(campaign, "0101 0201 0202", paved_road=True)
    party.hex.refresh_from_db()
    assert route() == [("0201", 24), ("0202", 24), ("0103", 24)]
    assert route("0102") == [("0102", 120), ("0103", 24)]


def test_a_boat_crosses_the_sea(campaign, party):
    paint(campaign, "0102 0103 0104", terrain="sea")
    equip(party, boat_miles=60)
    rule(party, first_day=3, wind_mph=39)
    set_out(party, "0106")
    assert wakings(party, 5) == "0102 0104+12 0104+12 0105 0106"


def test_a_plan_says_what_the_weather_costs_and_what_waiting_saves(party):
    rule(party, days=2, sky="foggy")
    departures = journeys.plan_journey(party, at(party, "0103")).departures()
    assert [(one.end.day.day, one.days_lost) for one in departures[:4]] == [(4, 1), (5, 1), (5, 0), (6, 0)]


def test_a_ruling_changes_the_days_to_come_and_moves_no_past(party):
    set_out(party, "0108")
    wakings(party, 2)
    rule(party, first_day=1, days=3, sky="foggy")
    assert [lived.woke.label for lived in party.days.order_by("day")] == ["0101", "0102", "0103"]
    assert wakings(party, 1) == "0103+12"


def test_playing_on_pauses_for_a_disease_check_then_arrives(campaign, party):
    campaign.rulings.all().delete()
    paint(campaign, "0102 0103", terrain="swamp")
    world = World(campaign)
    rule(party, first_day=2, sky="rainy", high_f=60, wind_mph=5, days=9)
    set_out(party, "0103")
    act(journeys.play_on, party)
    assert party.day == 2, "a ruling needs the GM on its first day"
    act(journeys.play_on, party)
    assert party.day == 8
    assert party.days.get(day=8).check_due
    arrives = journeys.plan_journey(party, at(party, "0103")).leaving_in(0).end.day.day
    while way_of(world, party):
        act(journeys.play_on, party)
    assert (party.day, party.hex.label) == (arrives, "0103")


def test_heading_for_a_hex_turns_a_journey_aside(campaign, party):
    lay_grid(campaign, 2, 8)
    act(journeys.head_for, party, to=at(party, "0102"))
    assert (party.hex.label, party.journey) == ("0102", {})
    set_out(party, "0108", via="0105")
    act(journeys.head_for, party, to=at(party, "0202"))
    assert [hex.label for hex in (party.hex, *journeys.stops_ahead(party))] == ["0202", "0105", "0108"]


@pytest.mark.parametrize(
    "move",
    [
        lambda party, hex: act(days.next_day, party, to=hex),
        lambda party, hex: act(today.cross, party, route=[hex]),
    ],
)
def test_a_party_that_is_put_on_its_route_goes_on_and_off_it_stops(party, move):
    set_out(party, "0106")
    move(party, at(party, "0104"))
    assert [leg.label for leg in party.under_way.legs] == ["0105", "0106"]
    skip(party, 3 - party.day)
    assert party.hex.label == "0105", "the move has used up the first day"
    move(party, at(party, "0108"))
    assert party.under_way is None


def test_a_split_shares_the_journey_and_a_merge_joins_one(party):
    set_out(party, "0108")
    scouts = act(parties.split, party, name="Scouts")
    rearguard = act(parties.split, party, name="Rearguard", leave_the_journey=True)
    assert (wakings(scouts, 2), wakings(rearguard, 1)) == ("0102 0103", "0101")
    act(parties.merge, scouts, into=party, wait=True)
    assert (party.day, scouts.under_way, wakings(party, 1)) == (3, None, "0102")


def test_advancing_takes_each_party_along_its_way_through_the_same_days(campaign, party):
    set_out(party, "0104")
    act(parties.split, party, name="Beside")
    parties.form_party(
        campaign=campaign, revision=campaign.revision, name="Waiting", hex=at(party, "0103"), day=1
    )
    days.advance_all(campaign=campaign, revision=campaign.revision, days=5)
    assert [one.hex.label for one in campaign.parties.all()] == ["0104", "0104", "0103"]
    assert {
        (lived.day, lived.woke_id) == (lived.weather.day, lived.weather.hex_id)
        for one in campaign.parties.all()
        for lived in one.days.all()
    } == {True}


def test_undo_takes_back_a_days_march_and_a_stop(campaign, party):
    paint(campaign, "0102", terrain="forest")
    set_out(party, "0103")
    wakings(party, 1)
    before = write_backup(campaign)
    wakings(party, 1)
    act(journeys.stop_journey, party)
    take_back(party, 2)
    assert write_backup(campaign) == before


def test_a_backup_holds_a_journey_under_way(campaign, party):
    change_settings(campaign=campaign, revision=campaign.revision, hex_miles=20, paces={"grassland": 0.5})
    set_out(party, "0104")
    wakings(party, 1)
    twin = first_party(restore_campaign(data=write_backup(campaign), owner=campaign.owner))
    assert wakings(twin, 3) == wakings(party, 3) == "0102+8 0102+32 0103+16"


@pytest.mark.parametrize(
    "journey", [[], {"legs": []}, {"legs": [], "leaves": 1}, {"legs": [[1]], "leaves": 1}, "far"]
)
def test_a_backup_with_a_damaged_journey_is_refused(campaign, party, journey):
    document = json.loads(write_backup(campaign))
    document["parties"][0]["journey"] = journey
    data = json.dumps(document | {"checksum": checksum(document)}).encode()
    with pytest.raises(InputError, match="row 1 of “parties”"):
        restore_campaign(data=data, owner=campaign.owner)


def stick_the_wagons(party):
    equip(party, wheels=True)
    rule(party, first_day=2, days=60, ground="snow")


@pytest.mark.parametrize(
    ("mishap", "to", "told"),
    [
        (
            lambda party: paint(party.campaign, "0104", terrain="sea"),
            "0106",
            "beyond 0103 lies the sea, and the party has no boat",
        ),
        (
            lambda party: paint(party.campaign, "0104", terrain="sea"),
            "0104",
            "0104 is sea, and the party has no boat",
        ),
        (lambda party: erase(party, "0104"), "0106", "no way to 0106: beyond 0103 the map has a gap"),
        (stick_the_wagons, "0106", "Stuck in 0102 for 30 days running, with the wheels"),
        (
            lambda party: (
                equip(party, miles_a_day=1) or paint(party.campaign, "0102 0103 0104 0105", terrain="swamp")
            ),
            "0108",
            "more than a year.* only be in 010",
        ),
        (lambda party: None, "0101", "already in 0101"),
    ],
)
def test_a_journey_that_cannot_be_made_is_refused_with_its_place_and_cause(campaign, party, mishap, to, told):
    mishap(party)
    before = write_backup(campaign)
    with pytest.raises(InputError, match=told):
        set_out(party, to)
    assert write_backup(campaign) == before


@pytest.mark.parametrize(
    ("mishap", "told"),
    [
        (lambda party: erase(party, "0104"), "0104 is no longer on the map."),
        (
            lambda party: paint(party.campaign, "0104", terrain="hills"),
            "0104 was grassland, and is now hills.",
        ),
        (
            lambda party: party.campaign.hexes.filter(label="0104").update(column=5),
            "0104 is no longer beside 0103.",
        ),
        (equip, "0105 is sea, and the party has no boat."),
    ],
)
def test_a_route_that_has_changed_stops(campaign, party, mishap, told):
    paint(campaign, "0105", terrain="sea")
    equip(party, boat_miles=30)
    set_out(party, "0106")
    mishap(party, boat_miles=0) if mishap is equip else mishap(party)
    assert (obstacle(party), wakings(party, 1)) == (told, "0101")
    with pytest.raises(InputError, match=told):
        act(journeys.play_on, party)


def test_wagons_that_stick_after_setting_out_stop_on_the_thirtieth_day(party):
    set_out(party, "0106")
    stick_the_wagons(party)
    skip(party, 30)
    assert obstacle(party) == ""
    skip(party, 100)
    assert (party.hex.label, obstacle(party)) == (
        "0102",
        "Stuck in 0102 for 30 days running, with the wheels in mud or snow.",
    )

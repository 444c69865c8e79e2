import pytest

from campaigns.history.players import players_view
from campaigns.play.campaigns import change_settings
from tests.campaigns.journeys.going import equip, set_out
from tests.campaigns.maps.worlds import lay_grid, paint
from tests.campaigns.views.browsing import Browser
from tests.campaigns.views.test_secrets import all_that_players_get
from tests.factories import rule
from weather.units import Units


def view(party):
    return players_view(party, Units.IMPERIAL)


def test_they_see_the_known_part_of_the_route_and_when_it_ends(campaign, party):
    paint(campaign, "0102 0103 0105", revealed=True)
    set_out(party, "0105", wait=1)
    assert view(party).journey == (["0102", "0103"], "south", False, "2 April", "4 April", "4 April")
    assert (
        "You should reach 0103 on 4 April. From there the way leads south"
        in Browser().open(party.player_path).text
    )
    change_settings(campaign=campaign, revision=campaign.revision, forecast="none")
    assert view(party).journey[-2:] == (None, None)


def test_nothing_beyond_the_first_unknown_hex_changes_what_they_get(campaign, party):
    lay_grid(campaign, 3, 8)
    paint(campaign, "0102 0108", revealed=True)
    set_out(party, "0103")
    before = all_that_players_get(party)
    paint(campaign, "0103 0104", terrain="swamp", paved_road=True)
    set_out(party, "0108", via="0102 0103 0305")
    paint(campaign, "0305", terrain="sea")
    rule(party, first_day=2, days=4, sky="snowy", wind_mph=70)
    assert all_that_players_get(party) == before


@pytest.mark.parametrize(
    ("first_day", "days", "advice"),
    [
        (9, 1, "No need to wait: the going is good, and likely to stay so."),
        (3, 1, "No need to wait: the going is good, but likely to be slow on 3 April."),
        (1, 1, "Waiting is likely to help: 100% chance of better going tomorrow."),
        (1, 9, "Waiting is unlikely to help: the going should be no better up to 6 April."),
    ],
)
def test_one_line_says_whether_to_wait(party, first_day, days, advice):
    rule(party, first_day=first_day, days=days, ground="mud", foreseen=True)
    assert view(party).advice == advice


def test_a_clear_forecast_shows_the_mud_and_what_it_does_to_wagons(campaign, party, client):
    rule(party, days=9, ground="mud", low_f=41, foreseen=True)
    assert "Tomorrow Clear 0% 5 60 41 12 miles mud, 100% slow" in Browser().open(party.player_path).text
    equip(party, wheels=True)
    tomorrow = client.get(f"{party.player_path}forecast.json").json()["forecast"][0]
    assert {key: tomorrow[key] for key in ("low_from_c", "ground", "miles", "km", "slowed_chance")} == {
        "low_from_c": 5,
        "ground": "mud",
        "miles": 0,
        "km": 0,
        "slowed_chance": 1,
    }


def test_one_better_day_is_no_reason_to_wait(party):
    for first_day in (1, 4):
        rule(party, first_day=first_day, days=first_day + 1, ground="mud", foreseen=True)
    assert view(party).advice == "Waiting is unlikely to help: better going on 3 April should not last."


def test_they_are_told_when_the_known_way_has_gone(campaign, party):
    paint(campaign, "0102 0103", revealed=True)
    set_out(party, "0105")
    campaign.hexes.filter(label="0103").delete()
    assert view(party).journey.stopped

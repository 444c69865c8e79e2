"""Set weather says what it did."""

import pytest

from campaigns.play.hexes import save_hex
from campaigns.play.today import count_as_the_day, cross
from tests.campaigns.views.browsing import Browser
from tests.factories import act, add_hex, rule, weather_on

DICE = {"temperature_dice": "8", "precipitation_dice": "8", "wind_dice": "8"}


def set_weather(gm, party, **typed):
    return gm.open(party.get_absolute_url()).follow("Set weather").press("Set it", **typed)


def test_a_ruling_that_holds_is_ruled_with_no_warning(gm, party):
    rule(party, first_day=2, wind_mph=30, radius=0)
    page = set_weather(gm, party, first_day="+1", sky="rainy")
    assert page.words(".notice.success").startswith("Ruled for")
    assert not page.words(".notice.warning")


@pytest.mark.parametrize(
    ("narrower", "typed", "lost"),
    [
        ({"sky": "clear"}, {"sky": "rainy"}, "sky: “clear”"),
        ({"totals": (2, 3, 4)}, DICE, "dice: “dice 2, 3, 4”"),
        ({"totals": (2, 3, 4)}, {"reroll": True}, "dice: “dice 2, 3, 4”"),
        ({"reroll": True}, {"high_f": "50", "wind_mph": "5"}, "high and wind: “re-rolled”"),
        ({"wind_mph": 40}, DICE, "wind: “wind 40 mph”"),
        ({"high_f": 20}, {"low_f": "40"}, "low: “high 20 °F”"),
    ],
)
def test_an_overridden_ruling_names_the_one_that_wins(gm, party, narrower, typed, lost):
    rule(party, radius=0, **narrower)
    page = set_weather(gm, party, **typed)
    if page.words("h1").startswith("This changes"):
        page = page.press("Confirm")
    assert "Ruled" not in page.words(".notice")
    for said in (
        page.words(".notice.warning"),
        page.follow("Journal").follow("Rulings").words(".card:first-child .warning"),
    ):
        assert f"A narrower ruling overrides its {lost} for " in said
        assert ", 0101." in said


def test_the_list_marks_only_rulings_that_meet_a_stronger_one(gm, campaign, party):
    rule(party, first_day=2, wind_mph=31)
    rule(party, first_day=2, wind_mph=32)
    rule(party, first_day=3, wind_mph=33)
    desert = add_hex(campaign, "0102", "BWh")
    rule(party, first_day=3, wind_mph=34, hex=desert, radius=0)
    rule(party, first_day=2, wind_mph=35, hex=desert)
    page = gm.open(party.get_absolute_url()).follow("Journal").follow("Rulings")
    assert page.words(".card:has(.warning) strong") == "Wind 31 mph"
    assert page.words(".card .warning").startswith("A newer ruling overrides its wind: “wind 32 mph”")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"sky": "rainy", "wind_mph": "0"}, "In still air, the rules make a rainy day foggy."),
        ({"sky": "rainy", "high_f": "20"}, "At 32 °F or less, the rules make a rainy day snowy."),
        ({"sky": "foggy", "wind_from": "E"}, "The air is still, so no wind blows from the east."),
        ({"high_f": "70.5"}, "so 70.5 °F reads as 71 °F."),
    ],
)
def test_what_the_rules_change_is_said_before_and_after(gm, party, typed, said):
    preview = set_weather(gm, party, **typed)
    assert said in preview.words("main .warning")
    assert said in preview.press("Confirm").words(".notice.warning")


def test_a_calm_that_turns_an_earlier_rulings_rain_to_fog_says_so(gm, party):
    rule(party, first_day=2, sky="rainy")
    assert "a rainy day foggy" in set_weather(gm, party, first_day="+1", wind_mph="0").words(".notice")


def test_ground_ruled_at_sea_is_said_to_do_nothing(gm, campaign, party):
    add_hex(campaign, "0102", terrain="sea")
    assert "no ground at sea" in set_weather(gm, party, hex="0102", ground="snow").words(".notice")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (
            {"wind_mph": "30"},
            "Winds are kept in whole mph, as the rules give them, so 30 km/h reads as 31 km/h.",
        ),
        ({"low_f": "-3.4"}, "so −3.4 °C reads as −3 °C."),
        ({"wind_mph": "32", "high_f": "-0", "low_f": "−7"}, "Ruled for"),
    ],
)
def test_a_metric_figure_comes_back_as_typed_or_the_page_says_why_not(campaign, party, typed, said):
    metric = Browser(campaign.owner, "°C")
    assert said in set_weather(metric, party, first_day="+1", **typed).words(".notice")


def test_after_fast_travel_it_aims_at_the_hex_whose_day_is_shown(gm, campaign, party):
    desert = add_hex(campaign, "0102", "BWh")
    act(cross, party, route=[desert])
    form = gm.open(party.get_absolute_url()).follow("Set weather")
    assert "Tomorrow they wake in 0102" in form.text
    assert "123°" in form.press("Set it", high_f="123").press("Confirm").words(".today")
    party.campaign.refresh_from_db()
    act(count_as_the_day, party, hex=desert)
    assert gm.open(party.get_absolute_url()).follow("Set weather").value_of("hex") == ["0102"]


class TestAfterTheHexHasChangedClimate:
    @pytest.fixture(autouse=True)
    def _changed(self, campaign, party):
        party.hex.climate = "BWh"
        save_hex(hex=party.hex, revision=campaign.revision)

    def test_dice_typed_for_today_still_reach_it(self, gm, party):
        assert "all Cfb" in set_weather(gm, party, **DICE).press("Confirm").words(".notice.success")
        assert weather_on(party, 1).dice.totals == (8, 8, 8)

    def test_a_ruling_that_spans_both_climates_says_what_it_misses(self, gm, party):
        assert "It misses days that 0101 had" in set_weather(gm, party, days="2", **DICE).words(".notice")

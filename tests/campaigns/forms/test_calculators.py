import pytest
from django.urls import reverse

from campaigns.forms.calculators import CalculatorForm
from tests.weather.overland.days import day_from, setting
from weather.calendar import Moonlight
from weather.overland.sky import Sky
from weather.units import Units


def form(where=None, units=Units.IMPERIAL, **typed):
    today = day_from((9, 7, 7), where, sky=Sky.RAINY, wind_mph=35)
    untouched = CalculatorForm({}, today, Moonlight.HALF, units)
    return CalculatorForm(untouched.data | typed, today, Moonlight.HALF, units) if typed else untouched


@pytest.mark.parametrize("units", Units)
def test_the_calculators_start_from_today(units):
    assert form(units=units).answers() == {
        "shot": "−2",
        "vision": "−10",
        "flight": "15 with the wind, 9 against",
        "drift": "175 yd",
        "darkness": "−3 at twilight, −6 at night",
        "control": "−2",
        "control_low": "−4",
    }


@pytest.mark.parametrize(
    ("missile", "range_yd", "penalty"),
    [
        ("arrow", 149, "no penalty"),
        ("arrow", 150, "−1"),
        ("arrow", 151, "−2"),
        ("arrow", 201, "−4"),
        ("firearm", 299, "no penalty"),
        ("firearm", 1500, "−16"),
        ("thrown", 500, "−1"),
        ("blowpipe", 70, "−4"),
    ],
)
def test_a_shots_penalty_doubles_with_each_range_step(missile, range_yd, penalty):
    assert form(missile=missile, range_yd=range_yd).answers()["shot"] == penalty


@pytest.mark.parametrize(
    ("typed", "answer", "expected"),
    [
        ({"wind": 31}, "shot", "no penalty"),
        ({"wind": 73}, "shot", "−6"),
        ({"distance_yd": 9}, "vision", "no penalty"),
        ({"distance_yd": 59, "under_trees": "on"}, "vision", "−2"),
        ({"sky": "foggy"}, "vision", "−1"),
        ({"lighter_than_air": "on", "air_move": 4}, "flight", "11 with the wind, −3 against"),
        ({"wind": 5, "seconds": 1001}, "drift", "2,502.5 yd"),
        ({"seconds": ""}, "drift", "0 yd"),
        ({"night_sky": "mostly_cloudy", "moon": "0"}, "darkness", "−2 at twilight, −8 at night"),
    ],
)
def test_an_answer_follows_what_is_typed(typed, answer, expected):
    assert form(**typed).answers()[answer] == expected


def test_the_hex_counts():
    assert form(setting(terrain="forest")).answers()["vision"] == "−5"
    assert form(setting(terrain="desert"), sky="clear").answers()["vision"] == "−4"
    assert form(setting(site={"elevation_ft": 5000})).answers()["control"] == "−1"


def test_wind_is_typed_in_the_readers_unit():
    assert form(units=Units.METRIC, wind=32).answers()["drift"] == "100 yd"


@pytest.mark.parametrize("typed", [{"wind": -1}, {"wind": "nan"}, {"range_yd": 10**9}, {"moon": "blue"}])
def test_an_impossible_value_has_an_error_and_no_answers(typed):
    refused = form(**typed)
    assert refused.answers() == {}
    assert list(refused.errors) == list(typed)


def test_the_page_answers(gm_client, campaign, party):
    address = reverse("calculators", args=[campaign.slug, party.pk])
    page = gm_client.get(address, form(wind=60, range_yd=300).data)
    assert "Shot in a crosswind <strong>−8</strong>" in page.text

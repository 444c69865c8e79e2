"""The "why" lines."""

import re

from tests.weather.overland.days import day_from, days_from, setting
from weather.overland.ground import Ground
from weather.overland.inputs import Direction, Normal
from weather.overland.rolls import Totals
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky
from weather.overland.why import explain, ruling_text
from weather.units import Units

NATURAL = setting(normal=Normal(50, 35, 8))


def why(day, units=Units.IMPERIAL):
    return dict(explain(day, units))


def test_why_shows_each_sum():
    day = days_from([(7, 7, 7), (10, 12, 3)], setting((2, -1, -1, 0)))[1]
    assert why(day) == {
        "High": "rolled 10, climate +2, front −1 → 11, warm column: 88 °F",
        "Low": "the day's roll, climate −1 → 8: 77 °F",
        "Sky": "rolled 12, climate −1 → 11: rainy, which in still air is foggy",
        "Wind": "rolled 3, climate 0, front +1 → 4: 0 mph",
    }


def test_why_names_altitude_freezing_and_the_sea_in_the_readers_units():
    lines = why(day_from((7, 10, 8), setting(terrain="sea", site={"cooling_f": 18})), Units.METRIC)
    assert lines["High"] == "rolled 7, climate 0 → 7, cold column, altitude −10°: −3 °C"
    assert lines["Sky"].endswith("rainy, which at −3 °C is snowy")
    assert lines["Wind"] == "rolled 8, climate and sea +2 → 10: 32 km/h"


def test_why_shows_natural_departures():
    lines = why(days_from([(12, 7, 7), (7, 7, 7)], NATURAL)[1])
    assert lines["High"] == "normal 50 °F; rolled 7, with recent days +8°: 58 °F"
    assert lines["Low"] == "normal 35 °F; the day's roll, with recent days +8°: 43 °F"


def test_why_says_when_a_night_roll_was_held_to_the_high():
    low = why(day_from((2, 7, 7), setting((0, 0, 0, 0), night_roll=True)))["Low"]
    assert re.fullmatch(r"rolled (\d+), climate 0 → \1, held to the high: 10 °F", low)


def test_why_shows_the_roll_as_it_fell_and_then_the_ruling():
    assert why(day_from((10, 3, 7), sky=Sky.SNOWY, wind_mph=37)) == {
        "High": "rolled 10, climate 0 → 10, ruled to 5, cold column, set by ruling: 32 °F",
        "Low": "the day's roll, climate −2 → 3, moved with the high: 18 °F",
        "Sky": "rolled 3, climate 0 → 3, ruled to 10: rainy, which at 32 °F is snowy",
        "Wind": "rolled 7, climate 0 → 7, ruled to 12: 37 mph",
        "Ruling": "snowy; wind 37 mph (the original dice were 10, 3, 7)",
    }


def test_why_does_not_put_a_ruled_natural_day_down_to_the_dice():
    lines = why(day_from((7, 7, 7), NATURAL, high_f=70, low_f=20))
    assert lines["High"] == "normal 50 °F; rolled 7, with recent days 0°, set by ruling: 70 °F"
    assert lines["Low"].endswith("set by ruling: 20 °F")


def test_why_sums_typed_dice_and_keeps_the_original_ones():
    lines = why(day_from((2, 3, 4), totals=Totals(9, 8, 7)))
    assert lines["High"] == "rolled 9, climate 0 → 9, cold column: 58 °F"
    assert lines["Ruling"] == "dice 9, 8, 7 (the original dice were 2, 3, 4)"


def test_a_ruling_is_worded_whole_zeros_too():
    ruled = RuledWeather(None, 1, 0, -4, Sky.PARTLY_CLOUDY, 0, Direction.SW, Ground.FROZEN_MUD)
    assert ruling_text(ruled, Units.METRIC) == (
        "re-rolled; partly cloudy; high −18 °C; low −20 °C; wind 0 km/h; wind from the south-west; "
        "ground: frozen mud"
    )

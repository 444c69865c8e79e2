"""Headlines, thunder and daylight."""

from collections import Counter

import pytest

from scripts.benchmarks.living import days_in
from scripts.benchmarks.thunder import STATIONS, aim, thunder_days
from tests.weather.overland.days import day_from, days_from, setting
from weather.overland.ground import Ground
from weather.overland.inputs import Normal
from weather.overland.sky import Sky
from weather.overland.way_to_play import WayToPlay
from weather.story.backdrop import Backdrop
from weather.story.daylight import SOLSTICE_PHASE, daylight
from weather.story.headline import headline_of
from weather.story.story import Stay

MIDSUMMER = SOLSTICE_PHASE + 0.5


@pytest.mark.parametrize(
    ("ruled", "terrain", "name", "dangerous"),
    [
        ({"sky": Sky.SNOWY, "wind_mph": 35}, "hills", "Blizzard", True),
        ({"sky": Sky.SNOWY, "wind_mph": 10}, "hills", "Heavy snow", False),
        ({"wind_mph": 80}, "sea", "Hurricane", True),
        ({"wind_mph": 40}, "hills", "Gale", True),
        ({"wind_mph": 40}, "desert", "Sandstorm", True),
        ({"sky": Sky.DRIZZLY, "high_f": 35}, "hills", "Sleet", False),
        ({"high_f": 110}, "hills", "Searing heat", True),
        ({"high_f": -30}, "hills", "Deadly cold", True),
        ({"high_f": 20}, "hills", "Cold snap", False),
        ({"high_f": 45, "ground": Ground.SNOW}, "hills", "Thaw", False),
        ({"high_f": 60}, "hills", "Fine day", False),
    ],
)
def test_a_day_is_named_for_its_worst(ruled, terrain, name, dangerous):
    assert headline_of(day_from((7, 3, 7), setting(terrain=terrain), **ruled))[:2] == (name, dangerous)


def test_a_heat_wave_takes_two_days():
    days = days_from([(7, 3, 7), (12, 3, 7), (12, 3, 7)], setting(normal=Normal(80, 60, 8)))
    assert [headline_of(day).name for day in days] == ["Warm day", "Hot day", "Heat wave"]


def test_the_first_snow_ends_a_long_run_without_any():
    fine, snowy, stay = day_from((7, 3, 7)), day_from((7, 3, 7), sky=Sky.SNOWY), Stay(Backdrop())
    days = [snowy, *[fine] * 60, snowy, *[fine] * 59, snowy]
    assert [n for n, day in enumerate(days) if stay.next_story(day).headline.name == "First snow"] == [61]


@pytest.mark.parametrize("way", WayToPlay)
def test_thunder_is_about_as_common_as_at_real_stations(way):
    for code in STATIONS:
        least, most = aim(code)
        assert least <= thunder_days(code, way, years=4) <= most, code


@pytest.mark.parametrize(
    ("latitude", "phase", "text"),
    [
        (0, 0.3, "sun 05:57–18:03, 12.1 h"),
        (51.5, SOLSTICE_PHASE, "sun 08:05–15:55, 7.8 h"),
        (51.5, MIDSUMMER, "sun 03:41–20:19, 16.6 h"),
        (70, SOLSTICE_PHASE, "polar night, no sun"),
        (90, MIDSUMMER, "midnight sun, 24 h"),
    ],
)
def test_daylight_follows_the_latitude_and_the_year(latitude, phase, text):
    assert daylight(latitude, phase).text == text


def test_three_living_years_and_their_headlines_are_pinned():
    """Headlines are not stored, so a change here would rename days that have been played."""
    days = days_in("Dfa", years=3)
    headlines = [headline_of(day, "Dfa") for day in days]
    totals = [sum(getattr(day, name) for day in days) for name in ("high_f", "low_f", "wind_mph")]
    assert totals == [67365, 44460, 9114]
    assert sum(headline.thunder for headline in headlines) == 95
    assert Counter(headline.name for headline in headlines) == {
        "Grey day": 247,
        "Fine day": 135,
        "Warm day": 102,
        "Hot day": 95,
        "Light rain": 80,
        "Raw day": 77,
        "Thundery showers": 75,
        "Crisp day": 62,
        "Freezing": 40,
        "Cold snap": 31,
        "High wind": 24,
        "Heat wave": 23,
        "Sleet": 18,
        "Thaw": 18,
        "Thunderstorm": 16,
        "Downpour": 11,
        "Light snow": 10,
        "Thick fog": 9,
        "Gale": 7,
        "Hailstorm": 4,
        "Heavy snow": 3,
        "Blizzard": 3,
        "Bitter cold": 2,
        "Blustery": 2,
        "Storm": 1,
    }


def test_a_rainforest_has_thunder_but_no_hail():
    names = Counter(headline_of(day, "Af").name for day in days_in("Af", years=3))
    assert names["Thunderstorm"] > 50
    assert not names["Hailstorm"]

from statistics import correlation, fmean, pstdev

import pytest

from tests.weather.overland.days import day_from, days_from, seeded_days, setting
from weather.overland.chill import felt_f
from weather.overland.inputs import Normal, cooling_f
from weather.overland.rolls import PlaceDice
from weather.overland.temperature import night_total

DICE = PlaceDice("seed", "temperature")
NORMAL = Normal(50, 35, 8)


@pytest.mark.parametrize(
    ("modifiers", "high_and_low"), [((0, -2), (45, 34)), ((1, -2), (77, 65)), ((0, 1), (45, 45))]
)
def test_the_day_modifier_picks_the_column_for_day_and_night(modifiers, high_and_low):
    day = day_from((7, 7, 7), setting((*modifiers, 0, 0)))
    assert (day.high_f, day.low_f) == high_and_low


def test_the_night_keeps_the_days_front():
    assert days_from([(4, 7, 7), (10, 7, 7)])[1].low_f == 45


def test_exact_temperatures_take_every_value_of_their_dice():
    days = [day_from((7, 7, 7), setting(exact_temperatures=True), spare) for spare in range(200)]
    assert {day.high_f for day in days} == set(range(41, 51))
    assert {day.low_f for day in days} == set(range(33, 37))


def test_a_night_roll_takes_no_front_and_never_passes_the_high():
    printed = dict(zip(range(2, 13), (-8, -3, 10, 20, 28, 34, 38, 45, 53, 58, 63), strict=True))
    days = seeded_days(DICE, setting(night_roll=True), 300)
    nights = [night_total(day.dice.spare) for day in days]
    assert [day.low_f for day in days] == [
        min(day.high_f, printed[night]) for day, night in zip(days, nights, strict=True)
    ]
    assert abs(correlation(nights, [day.dice.totals.temperature for day in days])) < 0.15


@pytest.mark.parametrize(
    ("air_f", "mph", "by_table", "simple"),
    [
        (20, 20, -10, 0),
        (36, 40, 36, 36),
        (35, 10, 20, 25),
        (20, 4, 20, 20),
        (22, 9, 15, 13),
        (23, 9, 20, 14),
        (33, 5, 33, 28),
        (-3, 100, -65, -103),
        (-47, 5, -50, -52),
        (-48, 5, -55, -53),
        (-79, 10, -110, -89),
    ],
)
def test_wind_chill(air_f, mph, by_table, simple):
    assert (felt_f(air_f, mph, False), felt_f(air_f, mph, True)) == (by_table, simple)


def test_day_and_night_are_chilled_by_the_chosen_method():
    days = [day_from((3, 3, 10), setting(simple_wind_chill=simple)) for simple in (False, True)]
    assert [(day.feels_high_f, day.feels_low_f) for day in days] == [(-10, -45), (0, -23)]


@pytest.mark.parametrize("options", [{}, {"fronts": False}, {"exact_temperatures": True, "night_roll": True}])
def test_natural_highs_keep_to_their_normal_and_come_in_spells(options):
    highs = [day.high_f for day in seeded_days(DICE, setting(normal=NORMAL, **options), 4000)]
    assert fmean(highs) == pytest.approx(50, abs=0.8)
    assert pstdev(highs) == pytest.approx(8, rel=0.06)
    assert 0.55 < correlation(highs[1:], highs[:-1]) < 0.77


def test_natural_nights_share_the_days_departure():
    assert {day.high_f - day.low_f for day in seeded_days(DICE, setting(normal=NORMAL), 100)} == {15}


@pytest.mark.parametrize(
    ("elevation_ft", "base_ft", "cooler_f"), [(1000, 0, 4), (6000, 2000, 14), (500, 2000, 0), (0, -2000, 7)]
)
def test_air_cools_above_the_regions_base(elevation_ft, base_ft, cooler_f):
    assert cooling_f(elevation_ft, base_ft) == cooler_f


@pytest.mark.parametrize("mode", [{}, {"exact_temperatures": True}, {"normal": NORMAL}])
def test_altitude_cools_day_and_night_and_turns_rain_to_snow(mode):
    below, above = (day_from((7, 10, 7), setting(site={"cooling_f": by}, **mode)) for by in (0, 21))
    assert (above.high_f, above.low_f) == (below.high_f - 21, below.low_f - 21)
    assert (below.sky, above.sky) == ("rainy", "snowy")

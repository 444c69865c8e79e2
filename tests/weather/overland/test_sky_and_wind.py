from collections import Counter

import pytest

from tests.weather.overland.days import day_from, setting
from weather.overland.inputs import Direction
from weather.overland.wind import beaufort


@pytest.mark.parametrize(
    ("precipitation", "high_f", "wind", "sky"),
    [
        (10, 33, 7, "rainy"),
        (10, 32, 7, "snowy"),
        (7, 33, 5, "drizzly"),
        (7, 32, 5, "flurry"),
        (10, 33, 4, "foggy"),
        (7, 33, 4, "foggy"),
        (10, 32, 4, "snowy"),
        (6, 20, 4, "overcast"),
        (10, 34, 12, "rainy"),
    ],
)
def test_freezing_air_comes_first_and_then_still_air(precipitation, high_f, wind, sky):
    assert day_from((7, precipitation, wind), high_f=high_f).sky == sky


def test_rain_and_fog_can_turn_to_snow_after_dark():
    days = [day_from((6, 10, 7)), day_from((6, 7, 4))]
    assert [(day.sky, day.night_sky) for day in days] == [("rainy", "snowy"), ("foggy", "flurry")]
    assert days[0].next_dawn.ground == "mud"


def test_the_strongest_wind_is_rolled():
    speeds = {day_from((7, 7, 12), setting((0, 0, 0, 7)), spare).wind_mph for spare in range(60)}
    assert speeds == {75, 80, 85, 90, 95, 100}


def test_still_air_has_no_direction():
    day = day_from((7, 7, 4))
    assert (day.wind_from, day.night_wind_from) == (None, None)


@pytest.mark.parametrize(("prevailing", "faces"), [(None, 8), (Direction.SW, 12)])
def test_directions_are_two_independent_dice(prevailing, faces):
    where = setting(site={"prevailing_wind": prevailing})
    days = [day_from((7, 7, 7), where, spare) for spare in range(24**2)]
    ways = {wind: 5 if wind is prevailing else 1 for wind in Direction}
    assert Counter((day.wind_from, day.night_wind_from) for day in days) == {
        (by_day, by_night): ways[by_day] * ways[by_night] * 24**2 // faces**2
        for by_day in Direction
        for by_night in Direction
    }


@pytest.mark.parametrize(
    ("mph", "elevation_ft", "force"),
    [
        (72, 0, 11),
        (73, 0, 12),
        (73, 4999, 12),
        (73, 5000, 11),
        (73, 11_000, 10),
        (40, -9000, 8),
        (2, 40_000, 0),
    ],
)
def test_thin_air_lowers_the_level_and_thick_air_does_not_raise_it(mph, elevation_ft, force):
    assert beaufort(mph, elevation_ft).force == force


def test_a_wind_blows_away_from_where_it_is_from():
    assert [(wind.word, wind.heading) for wind in (Direction.N, Direction.SW)] == [
        ("north", 180),
        ("south-west", 45),
    ]

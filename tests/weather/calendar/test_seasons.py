from dataclasses import replace

import pytest
from hypothesis import given, settings

from tests.weather.calendar.examples import SMALL, calendars, small
from weather.calendar import EARTH, OwnSeason, SeasonStart
from weather.errors import InputError
from weather.season import SEASONS, Season


def test_a_winter_that_crosses_new_year_runs_on_without_a_gap():
    first, last = EARTH.parse("1 December 1203"), EARTH.parse("29 February 1204")
    assert {EARTH.season(day) for day in range(first, last + 1)} == {Season.WINTER}
    assert (EARTH.season(first - 1), EARTH.season(last + 1)) == (Season.AUTUMN, Season.SPRING)
    assert [EARTH.year_phase(day) for day in range(first, last + 2)] == [step / 91 / 4 for step in range(92)]


def test_one_date_is_winter_in_the_north_and_summer_in_the_south():
    day = EARTH.parse("1 December 1200")
    assert (EARTH.season(day), EARTH.season(day, southern=True)) == (Season.WINTER, Season.SUMMER)
    assert (EARTH.year_phase(day), EARTH.year_phase(day, southern=True)) == (0, 0.5)


@settings(max_examples=50)
@given(calendars())
def test_the_year_phase_moves_forward_without_a_jump_and_agrees_with_the_season(calendar):
    for southern in (False, True):
        for day in range(-60, 60):
            phase = calendar.year_phase(day, southern)
            assert SEASONS[int(phase * 4)] == calendar.season(day, southern)
            assert 0 < (calendar.year_phase(day + 1, southern) - phase) % 1 <= 0.25


def test_two_named_seasons_may_share_one_of_the_four():
    calendar = small(seasons=(*SMALL.seasons, SeasonStart(Season.SUMMER, 2, 6, "Dog Days")))
    assert [calendar.season_name(day) for day in (25, 26, 31)] == ["summer", "Dog Days", "autumn"]
    assert (calendar.season(26), calendar.year_phase(26)) == (Season.SUMMER, 0.625)
    assert calendar.season_name(26, southern=True) == "winter"


@pytest.mark.parametrize(
    ("seasons", "cause"),
    [
        ((), "must run winter, spring, summer, autumn"),
        (SMALL.seasons[:3], "must run winter"),
        (tuple(SeasonStart(season, 3 - season.order, 1) for season in SEASONS), "must run winter"),
        ((*SMALL.seasons[:3], SeasonStart(Season.AUTUMN, 2, 1)), "summer and autumn, start on one day"),
        ((*SMALL.seasons[:3], SeasonStart(Season.AUTUMN, 3, 11)), "day 11 of Damson, which has only 10"),
    ],
)
def test_seasons_that_do_not_make_a_year_are_refused(seasons, cause):
    with pytest.raises(InputError, match=cause):
        small(seasons=seasons)


def test_seasons_of_a_worlds_own_name_the_days_and_are_opposite_in_the_south():
    calendar = small(own_seasons=(OwnSeason("Dry", 3, 6), OwnSeason("Wet", 1, 6)))
    days = (15, 16, 35, 36)
    assert [calendar.season_name(day) for day in days] == ["Dry", "Wet", "Wet", "Dry"]
    assert [calendar.season_name(day, southern=True) for day in days] == ["Wet", "Dry", "Dry", "Wet"]


@settings(max_examples=50)
@given(calendars())
def test_seasons_of_a_worlds_own_follow_the_weather_in_both_hemispheres_and_change_none(calendar):
    own = tuple(OwnSeason(start.season.value, start.month, start.day) for start in calendar.seasons)
    named = replace(calendar, own_seasons=own)
    for southern in (False, True):
        for day in range(-30, 30):
            assert named.season_name(day, southern) == calendar.season(day, southern)
            assert named.year_phase(day, southern) == calendar.year_phase(day, southern)

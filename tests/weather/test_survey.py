import sys
from itertools import pairwise
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from weather import place as folding
from weather.calendar import EARTH
from weather.climate import CODES, builtin
from weather.overland.day import Carry
from weather.overland.forgetting import bounds_after, certain_carry
from weather.overland.ground import Ground
from weather.overland.inputs import Direction, Options, Site
from weather.overland.rolls import PlaceDice, roll_dice
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky
from weather.overland.systems import SystemDice
from weather.overland.temperature import COLUMNS
from weather.place import Place, RuledSpan, Year
from weather.survey import CHECKPOINT_DAYS, DAYS_TO_FORGET, surveyed
from weather.terrain import Terrain

seeds = st.integers(0, 10**6).map(str)
ruled = st.sampled_from(
    [
        *(RuledWeather(sky=sky) for sky in (Sky.SNOWY, Sky.DRIZZLY, Sky.FOGGY)),
        *(RuledWeather(ground=ground) for ground in (Ground.MUD, Ground.SNOW)),
        RuledWeather(high_f=120),
        RuledWeather(low_f=40),
        RuledWeather(wind_mph=0),
        RuledWeather(wind_from=Direction.E),
        RuledWeather(reroll=1),
    ]
)
spans = st.builds(
    lambda first, length, weather: RuledSpan(first, first + length, weather),
    st.integers(0, 800),
    st.integers(0, 20),
    ruled,
)
places = st.builds(
    Place,
    st.builds(PlaceDice, seeds, st.just("1/x")) | st.builds(SystemDice, seeds, st.just(4), st.just(8)),
    st.builds(Year, st.sampled_from(CODES).map(builtin), st.just(EARTH), st.booleans(), st.booleans()),
    st.builds(
        Site,
        st.sampled_from(Terrain),
        st.booleans(),
        st.integers(0, 9000),
        st.booleans(),
        st.none() | st.sampled_from(Direction),
        st.integers(0, 30),
    ),
    st.builds(Options, st.booleans(), st.booleans(), st.booleans()),
    st.lists(spans, max_size=2).map(tuple),
)


@settings(max_examples=80, derandomize=True, deadline=None)
@given(places, st.integers(-400, 900), st.none() | st.integers(0, 200))
def test_a_survey_agrees_with_the_plain_fold(place, first, played_ago):
    played = {}
    if played_ago is not None:
        snowed_in = place._replace(rulings=(RuledSpan(-999, 999, RuledWeather(ground=Ground.SNOW)),))
        (played[first - played_ago],) = snowed_in.fold(first - played_ago, first - played_ago, Carry(), {})
    plain = list(place.days(first, first + 70, played))
    assert [surveyed(place, first + ahead, played) for ahead in range(0, 71, 7)] == plain[::7]


def typed_daily(first, last):
    return tuple(
        RuledSpan(day, day, RuledWeather(roll_dice("typed", day).totals)) for day in range(first, last + 1)
    )


changes = st.lists(st.tuples(st.integers(-130, 2), st.integers(0, 9), ruled), min_size=1, max_size=4)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(places, st.integers(0, 800), changes)
def test_a_survey_agrees_with_the_plain_fold_as_rulings_come_and_go(place, day, changes):
    daily = typed_daily(day - 200, day)
    made = tuple(RuledSpan(day + offset, day + offset + more, weather) for offset, more, weather in changes)
    one_withdrawn = tuple(span for span in daily if span.first_day != day + changes[0][0])
    for rulings in (daily, daily + made, made + daily, daily + made[::-1], one_withdrawn, daily):
        now = place._replace(rulings=rulings)
        assert surveyed(now, day, {}) == next(now.days(day, day, {}))


def ruled_place(seed, code, rulings):
    return Place(PlaceDice(seed, code), Year(builtin(code), EARTH, False, False), Site(), Options(), rulings)


@pytest.mark.parametrize("code", ["Cfb", "EF"])
def test_a_ruling_for_today_leaves_the_days_before_it_worked_out(code):
    surveyed(ruled_place("today", code, typed_daily(1, 694)), 695, {})
    with patch.object(folding, "step", wraps=folding.step) as step:
        surveyed(ruled_place("today", code, typed_daily(1, 695)), 695, {})
    assert 1 <= step.call_count <= CHECKPOINT_DAYS


def test_typed_dice_are_forgotten_like_any_others():
    with patch.object(folding, "step", wraps=folding.step) as step:
        surveyed(ruled_place("forgotten", "Cfb", typed_daily(1, 700)), 700, {})
    assert step.call_count < 200


def test_what_is_remembered_does_not_hold_the_rulings():
    rulings = typed_daily(1, 100)
    holders = sys.getrefcount(rulings)
    surveyed(ruled_place("held", "Cfb", rulings), 100, {})
    assert sys.getrefcount(rulings) == holders


def proof(code, first):
    place = Place(PlaceDice("seed", code), Year(builtin(code), EARTH, False, True), Site(), Options())
    (opening,) = place.fold(first, first, Carry(), {})
    folds = (place.fold(first + 1, first + DAYS_TO_FORGET, one, {}) for one in bounds_after(opening.results))
    return certain_carry(*folds)


def test_a_few_weeks_usually_prove_the_ground():
    assert sum(proof(code, 150) is not None for code in CODES) > 0.8 * len(CODES)


def test_a_higher_temperature_result_is_never_colder():
    """The bounds rest on this."""
    for column in COLUMNS.values():
        assert all(a <= b for a, b in pairwise(column[result].average for result in range(-20, 30)))

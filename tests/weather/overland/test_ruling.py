import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.weather.overland.days import day_from, days_from, setting
from weather.overland.ground import Ground
from weather.overland.inputs import MODIFIER_RANGE, Direction, Normal
from weather.overland.rolls import Totals
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky

totals = st.builds(Totals, *[st.integers(2, 12)] * 3)
settings = st.builds(
    setting,
    st.tuples(*[st.sampled_from(MODIFIER_RANGE)] * 4),
    st.none() | st.just(Normal(60, 45, 8)),
    site=st.fixed_dictionaries({"cooling_f": st.integers(0, 30)}),
    exact_temperatures=st.booleans(),
    night_roll=st.booleans(),
)
single_values = st.one_of(
    st.sampled_from(Sky).map(lambda sky: RuledWeather(sky=sky)),
    st.integers(-90, 140).map(lambda high_f: RuledWeather(high_f=high_f)),
    st.integers(-90, 140).map(lambda low_f: RuledWeather(low_f=low_f)),
    st.integers(0, 150).map(lambda mph: RuledWeather(wind_mph=mph)),
    st.sampled_from(Direction).map(lambda wind: RuledWeather(wind_from=wind)),
    st.sampled_from(Ground).map(lambda ground: RuledWeather(ground=ground)),
)
EXAMPLES = [
    *(RuledWeather(sky=sky) for sky in (Sky.CLEAR, Sky.RAINY, Sky.SNOWY, Sky.FOGGY)),
    *(RuledWeather(**{name: degrees}) for name in ("high_f", "low_f") for degrees in (10, 60)),
    *(RuledWeather(wind_mph=mph) for mph in (0, 30)),
    RuledWeather(wind_from=Direction.E),
]


def comes_true(ruled, day):
    return all(getattr(day, name) == value for name, value in ruled._asdict().items() if value is not None)


@given(totals, settings, single_values)
def test_what_is_ruled_comes_true_in_a_possible_day(dice, where, ruled):
    day = day_from(dice, where, **ruled._asdict())
    assert comes_true(ruled, day)
    assert day.low_f <= day.high_f
    assert not day.sky.wet or day.sky.frozen == (day.high_f <= 32)
    assert day.original_dice.totals == dice


@pytest.mark.parametrize("newer", EXAMPLES)
def test_the_stronger_of_two_rulings_always_comes_true(newer):
    for older in EXAMPLES:
        for dice in ((2, 2, 2), (12, 12, 12)):
            assert comes_true(newer, day_from(dice, **newer.over(older)._asdict())), older


def test_rulings_that_agree_both_hold():
    ruled = RuledWeather(sky=Sky.SNOWY).over(RuledWeather(high_f=10, wind_mph=30))
    assert ruled == RuledWeather(sky=Sky.SNOWY, high_f=10, wind_mph=30)


@pytest.mark.parametrize("newer", [RuledWeather(Totals(3, 4, 5)), RuledWeather(reroll=2)])
def test_newer_dice_replace_older_weather_but_not_the_ground(newer):
    older = RuledWeather(Totals(9, 9, 9), sky=Sky.SNOWY, high_f=10, wind_mph=30, ground=Ground.MUD)
    assert newer.over(older) == newer._replace(ground=Ground.MUD)


@pytest.mark.parametrize(
    ("dice", "sky", "high_f", "mph"),
    [
        ((10, 3, 8), Sky.SNOWY, 32, 10),
        ((3, 3, 2), Sky.RAINY, 33, 2),
        ((3, 3, 10), Sky.FOGGY, 33, 0),
        ((3, 12, 2), Sky.CLEAR, 20, 0),
    ],
)
def test_a_ruled_sky_brings_no_more_than_it_needs(dice, sky, high_f, mph):
    day = day_from(dice, sky=sky)
    assert (day.sky, day.high_f, day.wind_mph) == (sky, high_f, mph)


def test_there_is_no_snow_in_the_warm_whatever_is_ruled():
    assert day_from((7, 7, 7), sky=Sky.SNOWY, high_f=60).sky == "rainy"


def test_the_night_follows_a_ruled_high_past_the_table():
    day = day_from((7, 7, 7), high_f=90)
    assert (day.high_f, day.low_f) == (90, 83)


def test_a_value_set_outright_leads_tomorrows_front_as_its_nearest_result():
    ruled = RuledWeather(high_f=21, sky=Sky.OVERCAST, wind_mph=37)
    days = days_from([(9, 12, 3), (7, 8, 7)], rulings={0: ruled})
    assert [(day.results.warmth.result, *day.results[1:]) for day in days] == [(3, 6, 12), (6, 7, 8)]


def test_a_ruled_natural_high_fades_over_the_next_days():
    days = days_from([(7, 7, 7)] * 5, setting(normal=Normal(50, 35, 8)), {0: RuledWeather(high_f=70)})
    assert [day.high_f for day in days] == [70, 63, 59, 56, 54]


def test_typed_dice_take_modifiers_and_fronts():
    where = setting((2, 0, -1, 0))
    ruled = days_from([(7, 7, 7), (2, 2, 2)], where, {1: RuledWeather(Totals(10, 11, 4))})[1]
    assert ruled.results == days_from([(7, 7, 7), (10, 11, 4)], where)[1].results
    assert (ruled.dice.totals, ruled.original_dice.totals) == ((10, 11, 4), (2, 2, 2))


def test_each_reroll_has_dice_of_its_own_and_leaves_earlier_days_alone():
    tries = [days_from([(7, 7, 7)] * 3, rulings={1: RuledWeather(reroll=number)}) for number in (1, 2, 1)]
    assert tries[0] == tries[2]
    assert tries[0][0] == tries[1][0]
    assert tries[0][1].dice.totals != tries[1][1].dice.totals
    assert [days[2].yesterday for days in tries] == [days[1].results for days in tries]


def test_ruled_snow_melts():
    days = days_from([(9, 3, 7)] * 8, rulings={0: RuledWeather(ground=Ground.SNOW)})
    assert [day.ground for day in days] == [*["snow"] * 7, "mud"]

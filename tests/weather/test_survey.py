from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from weather.calendar import EARTH
from weather.climate import CODES, builtin
from weather.overland.day import Carry
from weather.overland.forgetting import bounds_after, certain_carry
from weather.overland.ground import Ground
from weather.overland.inputs import Options, Site
from weather.overland.rolls import PlaceDice
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky
from weather.overland.systems import SystemDice
from weather.overland.temperature import COLUMNS
from weather.place import Place, RuledSpan, Year
from weather.survey import DAYS_TO_FORGET, surveyed
from weather.terrain import Terrain

seeds = st.integers(0, 10**6).map(str)
ruled = st.sampled_from(
    [RuledWeather(sky=Sky.SNOWY), RuledWeather(ground=Ground.MUD), RuledWeather(high_f=120)]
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
        Site, st.sampled_from(Terrain), st.booleans(), st.integers(0, 9000), cooling_f=st.integers(0, 30)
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

import pytest

from weather.climate import CODES, builtin
from weather.climate.fit import fit_season, fitted_climate
from weather.climate.months import Means
from weather.climate.settled import expected
from weather.overland.inputs import Modifiers, Setting


@pytest.mark.parametrize("code", CODES)
def test_the_built_in_table_is_what_the_fit_makes_of_the_built_in_months(code):
    climate = builtin(code)
    assert fitted_climate(code, climate.name, code, climate.months) == climate


@pytest.mark.parametrize("modifiers", [(4, 0, 1, 0), (-6, -9, -3, 2), (0, -2, 3, -1), (9, 2, -5, 5)])
def test_the_fit_finds_the_modifiers_that_made_the_weather(modifiers):
    assert fit_season(expected(Setting(Modifiers(*modifiers)))) == modifiers


def test_night_stays_below_day_even_where_they_are_alike():
    fit = fit_season(Means(high_f=45, low_f=45, wet_share=0.3, wind_mph=8))
    assert (fit.day, fit.night) == (0, -1)


def test_a_calm_place_is_not_given_a_wind_that_makes_it_all_fog():
    assert fit_season(Means(high_f=80, low_f=60, wet_share=0.3, wind_mph=0)).wind == -1


def test_rain_stays_possible_wherever_it_ever_falls():
    assert fit_season(Means(high_f=100, low_f=75, wet_share=0.001, wind_mph=8)).precipitation == -5
    assert fit_season(Means(high_f=100, low_f=75, wet_share=0, wind_mph=8)).precipitation == -6


def test_the_coldest_place_still_gets_modifiers_in_range():
    fit = fit_season(Means(high_f=-110, low_f=-120, wet_share=0.1, wind_mph=8))
    assert (fit.day, fit.night) == (-10, -11)

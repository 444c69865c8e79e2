from statistics import fmean

import pytest

from weather.climate import builtin
from weather.climate.outcome import outcomes
from weather.climate.settled import expected
from weather.overland.day import Carry
from weather.overland.ground import Ground
from weather.overland.inputs import Modifiers, Options, Setting
from weather.overland.rolls import roll_dice
from weather.overland.step import step
from weather.season import SEASONS

YEAR = 364


def hundred_years(climate, natural, fronts):
    options = Options(fronts=fronts)
    year = [
        Setting(
            climate.modifiers(SEASONS[day * 4 // YEAR]),
            climate.normal((day + 0.5) / YEAR) if natural else None,
            options=options,
        )
        for day in range(YEAR)
    ]
    carry, days = Carry(), []
    for number in range(100 * YEAR):
        days.append(step(carry, roll_dice("a century", number), year[number % YEAR]))
        carry = days[-1].carry
    return days


@pytest.mark.parametrize(
    ("code", "natural", "fronts"), [("Cfb", False, True), ("Dfc", True, True), ("Dfb", False, False)]
)
def test_a_hundred_simulated_years_agree_with_the_odds_within_two_points(code, natural, fronts):
    odds = outcomes(builtin(code), natural=natural, fronts=fronts)
    days = hundred_years(builtin(code), natural, fronts)
    for season, outcome in zip(SEASONS, odds, strict=True):
        rolled = [day for number, day in enumerate(days) if number % YEAR * 4 // YEAR == season.order]
        assert fmean(day.sky.wet for day in rolled) == pytest.approx(outcome.wet_share, abs=0.02)
        assert fmean(day.high_f for day in rolled) == pytest.approx(outcome.high_f, abs=0.6)
        assert fmean(day.low_f for day in rolled) == pytest.approx(outcome.low_f, abs=0.6)
        assert fmean(day.wind_mph for day in rolled) == pytest.approx(outcome.wind_mph, abs=0.4)
    # Mud and snow last for weeks, so a century of one season is too small a sample to judge them by.
    mud, snow = (fmean(day.ground is ground for day in days) for ground in (Ground.MUD, Ground.SNOW))
    assert mud == pytest.approx(fmean(outcome.mud_share for outcome in odds), abs=0.02)
    assert snow == pytest.approx(fmean(outcome.snow_share for outcome in odds), abs=0.02)


def test_without_fronts_the_wet_share_is_that_of_two_dice():
    gale = Setting(Modifiers(day=4, night=0, precipitation=0, wind=5), options=Options(fronts=False))
    assert expected(gale).wet_share == pytest.approx(21 / 36)


def test_fronts_make_a_rare_rain_rarer():
    dry = Setting(Modifiers(day=4, night=0, precipitation=-3, wind=5))
    assert expected(dry).wet_share < expected(dry._replace(options=Options(fronts=False))).wet_share - 0.03


def test_winters_snow_lies_into_spring():
    climate = builtin("Dfc")
    no_snowfall = climate.with_modifiers({SEASONS[1]: Modifiers(day=-3, night=-5, precipitation=-9, wind=0)})
    spring = outcomes(no_snowfall)[1]
    assert spring.wet_share == 0
    assert spring.snow_share > 0.05

from collections import Counter
from statistics import fmean

import pytest

from scripts.benchmarks.living import aims_of, days_in
from tests.weather.overland.days import days_from, seeded_days, setting
from tests.weather.overland.scoring import Score, scores
from weather.climate import builtin
from weather.climate.outcome import outcomes
from weather.climate.settled import settled
from weather.dice import TWO_D6
from weather.overland.drift import AFTER_FRONTS, DriftingDice
from weather.overland.inputs import DIRECTIONS, Normal, Storms
from weather.overland.rolls import SPARE_RANGE, Totals
from weather.overland.ruling import RuledWeather
from weather.overland.spare import COMPASS_FACES, drifting_night_total, storm_die
from weather.overland.why import explain
from weather.overland.wind import direction, drifting_direction
from weather.units import Units

DICE = DriftingDice("seed", 24, -72)
LIVING = setting((0, -2, -1, -1), Normal(55, 40, 7), drifting_systems=True, storms=Storms.TRUE)


def test_the_dice_are_pinned():
    """They decide every unplayed day of a living campaign."""
    assert [DICE.roll(day) for day in (-400, 1, 36_500)] == [
        ((3, 4, 5), 595197633901725),
        ((4, 6, 4), 308484235088717),
        ((7, 10, 8), 483475890037621),
    ]


def test_its_odds_are_those_of_2d6_after_fronts():
    assert dict(settled(setting((0, 0, 0, 0))).precipitation) == pytest.approx(AFTER_FRONTS, abs=1e-3)


def test_each_die_has_its_odds():
    rolls = [DICE.roll(day) for day in range(12_000)]
    totals = [
        *zip(*(dice.totals for dice in rolls), strict=True),
        [drifting_night_total(dice.spare) for dice in rolls],
    ]
    for rolled, odds in zip(totals, (TWO_D6, AFTER_FRONTS, AFTER_FRONTS, TWO_D6), strict=True):
        assert {total: count / len(rolls) for total, count in Counter(rolled).items()} == pytest.approx(
            odds, abs=0.015
        )
    assert fmean(storm_die(dice.spare) > 800 for dice in rolls if dice.totals.wind >= 10) == pytest.approx(
        0.2, abs=0.04
    )
    assert max(dice.spare for dice in rolls) < SPARE_RANGE
    assert DICE.temperature_totals(50, 200) == list(totals[0][50:201])


def test_the_weather_does_not_come_round_again():
    totals = DICE.temperature_totals(0, 3000)
    for gap in range(1, 400):
        assert fmean(one == other for one, other in zip(totals, totals[gap:], strict=False)) < 0.2


@pytest.mark.parametrize("prevailing", [None, *DIRECTIONS])
def test_the_wind_has_its_usual_directions(prevailing):
    drifting, usual = (
        [read(face, prevailing) for face in range(COMPASS_FACES)] for read in (drifting_direction, direction)
    )
    assert Counter(drifting) == Counter(usual)


def test_it_meets_the_aims_taken_from_real_stations():
    assert [aim for aim in aims_of("Cfb") if not aim.least <= aim.measured <= aim.most] == []


def test_the_climates_page_tells_what_is_played():
    days, told = days_in("Cfb"), outcomes(builtin("Cfb"), natural=True, drifting=True, storms=Storms.TRUE)
    assert fmean(season.wet_share for season in told) == pytest.approx(
        fmean(day.sky.wet for day in days), abs=0.02
    )
    assert fmean(season.mud_share for season in told) == pytest.approx(
        fmean(day.ground == "mud" for day in days), abs=0.04
    )
    assert fmean(season.low_f for season in told) == pytest.approx(fmean(day.low_f for day in days), abs=0.5)


def test_its_forecast_is_honest():
    by_distance = scores(seeded_days(DICE, LIVING, 900), ahead=3)
    together = Score([pair for score in by_distance for pair in score.pairs])
    assert by_distance[0].skill > 0.3
    assert min(together.highs_held, together.lows_held, together.winds_held) >= 0.78
    for low in (0, 0.5):
        assert abs(together.overstated(low, low + 0.5)) < 0.05
        assert abs(together.slowing_overstated(low, low + 0.5)) < 0.05


def test_typed_dice_take_no_front():
    *_, day = days_from([(7, 12, 12), (7, 7, 7)], LIVING, {1: RuledWeather(Totals(7, 5, 6))})
    assert day.results[1:] == (4, 5)
    assert "front" not in str(list(explain(day, Units.IMPERIAL)))


def test_a_ruled_sky_brings_its_night_and_the_why_line_adds_up():
    clear, rainy = (
        days_from([DICE.roll(3)], LIVING, {0: RuledWeather(Totals(7, total, 8))})[0] for total in (2, 12)
    )
    assert rainy.low_f - clear.low_f == 8
    assert f"cloud +4°: {rainy.low_f} °F" in dict(explain(rainy, Units.IMPERIAL))["Low"]


@pytest.mark.parametrize("hex_miles", [1, 6, 24, 100])
def test_systems_keep_their_size_in_miles(hex_miles):
    dice = DriftingDice.at("seed", (1000 / hex_miles, -500 / hex_miles), hex_miles)
    assert (dice.x, dice.y) == pytest.approx((1000, -500), abs=min(hex_miles, 24))

from collections import Counter
from itertools import pairwise, product
from math import prod

import pytest

from tests.weather.overland.days import days_from, seeded_days, setting
from tests.weather.overland.scoring import Score, scores
from weather.dice import TWO_D6
from weather.overland.forecast import Quality, forecast
from weather.overland.going_odds import GoingOdds
from weather.overland.ground import Ground
from weather.overland.inputs import Normal
from weather.overland.low_odds import low_odds
from weather.overland.odds import Odds
from weather.overland.rolls import PlaceDice, Totals
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky
from weather.overland.systems import SystemDice
from weather.overland.travel import Means, miles_earned

DICE = PlaceDice("seed", "forecast")
BOOK = setting((0, -2, -1, 0))
EXACT = setting((-4, -6, -1, 1), exact_temperatures=True)
NATURAL = setting((0, -2, -1, 0), Normal(35, 22, 9))
TELLING = [quality for quality in Quality if quality is not Quality.NONE]


def told(days, quality, foreseen=None):
    today, *coming = days
    return forecast(
        today, [(day, (foreseen or {}).get(at)) for at, day in enumerate(coming, start=1)], quality
    )


@pytest.mark.parametrize(
    ("source", "where"),
    [(DICE, BOOK), (DICE, EXACT), (SystemDice("seed", 4, 8), NATURAL)],
    ids=["book", "exact", "natural, under systems"],
)
def test_the_weather_wise_are_right_at_first_and_honest_throughout(source, where):
    by_distance = scores(seeded_days(source, where, 700))
    skills = [score.skill for score in by_distance]
    assert skills[0] > 0.3
    assert all(nearer > further for nearer, further in pairwise(skills[::2]))
    assert by_distance[0].width_f <= 20
    assert min(min(score.highs_held, score.lows_held, score.winds_held) for score in by_distance) >= 0.75
    together = Score([pair for score in by_distance for pair in score.pairs])
    # Over 700 days, luck alone moves the share of wet ones by 0.02 or so.
    assert all(abs(together.overstated(low, low + 0.25)) < 0.08 for low in (0, 0.25, 0.5, 0.75))
    assert all(abs(together.slowing_overstated(low, low + 0.5)) < 0.05 for low in (0, 0.5))


@pytest.mark.parametrize("source", [DICE, SystemDice("seed", 4, 8)], ids=["book", "systems"])
def test_seventy_percent_comes_true_seven_times_in_ten(source):
    by_distance = scores(seeded_days(source, setting((0, -2, 0, 1)), 3000), ahead=2)
    together = Score([pair for score in by_distance for pair in score.pairs])
    assert abs(together.overstated(0.65, 0.75)) < 0.05
    # Few days are told as 70% slow, so this takes a wider band. The benchmark measures each tenth.
    assert abs(together.slowing_overstated(0.55, 0.85)) < 0.05


@pytest.mark.parametrize("where", [BOOK, EXACT, NATURAL], ids=["book", "exact", "natural"])
def test_an_almanac_is_honest_but_knows_little(where):
    (tomorrow,) = scores(seeded_days(DICE, where, 1500), Quality.ALMANAC, ahead=1)
    assert 0 < tomorrow.skill < 0.15
    assert tomorrow.highs_held >= 0.75
    assert abs(tomorrow.overstated(0, 1)) < 0.03


@pytest.mark.parametrize("where", [BOOK, EXACT, NATURAL], ids=["book", "exact", "natural"])
def test_the_truth_is_never_wrong(where):
    for score in scores(seeded_days(DICE, where, 60), Quality.TRUTH):
        assert (score.skill, score.highs_held, score.winds_held, score.width_f) == (1, 1, 1, 0)
        assert (score.lows_held, score.slowing_overstated(0, 0), score.slowing_overstated(1, 1)) == (1, 0, 0)


def test_there_can_be_no_forecast():
    assert told(seeded_days(DICE, BOOK, 6), Quality.NONE) == []


def test_the_sky_named_agrees_with_the_chance():
    outlooks = [outlook for score in scores(seeded_days(DICE, BOOK, 100)) for outlook, _ in score.pairs]
    assert all(outlook.sky.wet == (outlook.wet_chance >= 0.5) for outlook in outlooks)


@pytest.mark.parametrize("quality", TELLING)
@pytest.mark.parametrize("where", [BOOK, NATURAL], ids=["book", "natural"])
def test_a_hidden_ruling_leaves_no_trace(quality, where):
    hidden = {1: RuledWeather(reroll=1, wind_mph=70), 3: RuledWeather(Totals(2, 2, 2), sky=Sky.SNOWY)}
    ruled, unruled = seeded_days(DICE, where, 6, hidden), seeded_days(DICE, where, 6)
    assert told(ruled, quality) == told(unruled, quality)


@pytest.mark.parametrize("quality", TELLING)
@pytest.mark.parametrize("where", [BOOK, EXACT, NATURAL], ids=["book", "exact", "natural"])
def test_a_foreseen_ruling_is_certain(quality, where):
    foreseen = {3: RuledWeather(sky=Sky.SNOWY, high_f=12, wind_mph=70)}
    outlook = told(seeded_days(DICE, where, 6, foreseen), quality, foreseen)[2]
    assert outlook[:7] == (3, "snowy", 1, 12, 12, 70, 70)
    assert outlook.slowed_chance == 1


def test_forecasts_stay_honest_among_foreseen_rulings():
    kinds = [RuledWeather(sky=Sky.FOGGY), RuledWeather(Totals(12, 11, 9)), RuledWeather(reroll=1, low_f=50)]
    rulings = {day: kinds[day // 2 % 3] for day in range(0, 600, 2)}
    for score in scores(seeded_days(DICE, BOOK, 600, rulings), ahead=2):
        assert score.highs_held >= 0.75
        assert abs(score.overstated(0, 1)) < 0.03


@pytest.mark.parametrize(
    "where", [BOOK, NATURAL, setting(fronts=False), setting((1, 0, 0, -1), terrain="sea")]
)
@pytest.mark.parametrize("ruling", [None, RuledWeather(sky=Sky.SNOWY), RuledWeather(high_f=60, wind_mph=0)])
def test_two_days_odds_agree_with_trying_every_roll(where, ruling):
    """The three rolls are independent, so one total can stand for all three."""
    highs, winds, results = Counter(), Counter(), Counter()
    for totals in product(TWO_D6, repeat=2):
        first, _, last = days_from([(5, 9, 7), *([total] * 3 for total in totals)], where, {1: ruling})
        chance = prod(TWO_D6[total] for total in totals)
        highs[last.high_f] += chance
        winds[last.wind_mph] += chance
        results[last.results.precipitation] += chance
    odds = Odds.after(first.results).tomorrow(where, ruling=ruling).tomorrow(where)
    assert dict(odds.high_f) == pytest.approx(dict(highs))
    assert dict(odds.wind_mph) == pytest.approx(dict(winds))
    assert dict(odds.precipitation) == pytest.approx(dict(results))


def test_the_odds_of_each_sky_agree_with_trying_every_roll():
    skies = Counter()
    for totals in product(TWO_D6, repeat=3):
        first, last = days_from([(5, 9, 7), totals], BOOK)
        skies[last.sky] += prod(TWO_D6[total] for total in totals)
    assert dict(Odds.after(first.results).tomorrow(BOOK).skies()) == pytest.approx(dict(skies))


@pytest.mark.parametrize(
    "ruling", [None, RuledWeather(sky=Sky.SNOWY), RuledWeather(high_f=60, ground=Ground.MUD)]
)
@pytest.mark.parametrize("where", [BOOK, NATURAL, setting((0, -2, 2, 3), terrain="sea")])
def test_tomorrows_lows_and_going_agree_with_trying_every_roll(where, ruling):
    means, lows, miles, ground = Means(wheels=True, boat_miles=50), Counter(), Counter(), Counter()
    for totals in product(TWO_D6, repeat=3):
        first, last = days_from([(5, 12, 7), totals], where, {1: ruling})
        chance = prod(TWO_D6[total] for total in totals)
        lows[last.low_f] += chance
        ground[last.ground] += chance
        miles[miles_earned(last, means)] += chance
    today = Odds.after(first.results)
    going = GoingOdds(first, means).next_day(today.tomorrow(where, ruling=ruling), where, TWO_D6, ruling)
    assert dict(
        low_odds(today, today.tomorrow(where, ruling=ruling), where, TWO_D6, ruling)
    ) == pytest.approx(dict(lows))
    assert dict(going.ground) == pytest.approx(dict(ground))
    # The strongest winds have dice of their own, which this does not try.
    assert dict(going.miles) == pytest.approx(dict(miles), abs=0.05)


@pytest.mark.parametrize("normal", [None, Normal(35, 22, 9)])
def test_the_lows_of_a_separate_night_roll_are_honest(normal):
    where = setting((0, -2, -1, 0), normal, night_roll=True, exact_temperatures=True)
    (tomorrow,) = scores(seeded_days(DICE, where, 300), ahead=1)
    assert 0.75 <= tomorrow.lows_held <= 0.92

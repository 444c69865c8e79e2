from collections import Counter
from statistics import correlation

import pytest

from weather.overland.systems import DRIFT_HEXES_A_DAY, SystemDice

DAYS = range(7200)
CHI_SQUARED_AT_1_IN_1000 = 29.6


def rain_rolls(x, y, days=DAYS):
    return [SystemDice("seed", x, y).roll(day).totals.precipitation for day in days]


@pytest.mark.parametrize(("x", "y"), [(0, 0), (14, 6), (-90, 252)])
def test_every_hex_keeps_the_odds_of_2d6(x, y):
    for totals in zip(*(SystemDice("seed", x, y).roll(day).totals for day in DAYS), strict=True):
        seen = Counter(totals)
        due = {total: len(DAYS) * (6 - abs(total - 7)) / 36 for total in range(2, 13)}
        assert sum((seen[total] - due[total]) ** 2 / due[total] for total in due) < CHI_SQUARED_AT_1_IN_1000


def test_weather_comes_in_patches():
    here = rain_rolls(0, 0)
    assert correlation(here, rain_rolls(2, 0)) > 0.6
    assert abs(correlation(here, rain_rolls(0, 40))) < 0.05


def test_patches_drift_east():
    assert rain_rolls(0, 4, range(50)) == rain_rolls(DRIFT_HEXES_A_DAY, 4, range(1, 51))


def test_a_hexs_dice_owe_nothing_to_yesterdays():
    rolls = rain_rolls(6, 2)
    assert abs(correlation(rolls[:-1], rolls[1:])) < 0.05

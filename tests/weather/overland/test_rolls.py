from collections import Counter
from itertools import combinations
from statistics import correlation

import pytest

from tests.weather.overland.days import seeded_days, setting
from weather.dice import TWO_D6
from weather.overland.inputs import Normal
from weather.overland.rolls import PlaceDice
from weather.overland.systems import SystemDice, cell_width

DAYS = 6000
# Fair dice pass this chi-squared, of 10 degrees of freedom, 999 times in 1,000.
MAX_MISFIT = 29.6
SOURCES = [PlaceDice("seed", "1/Cfb"), SystemDice("seed", -14, 38)]


def test_a_places_dice_never_change():
    dice = PlaceDice("seed", "1/Cfb")
    assert [dice.roll(day) for day in (-1, 0, 1, 36_525)] == [
        ((10, 11, 7), 502387357711386),
        ((7, 5, 3), 190513187509830),
        ((7, 3, 3), 404982988524825),
        ((10, 8, 8), 58264031985250),
    ]
    assert dice.roll(1).rerolled(1) == ((3, 6, 9), 373367708210689)


def test_a_systems_dice_never_change():
    assert [SystemDice("seed", 4, -8).roll(day) for day in (-1, 1, 36_525)] == [
        ((3, 7, 6), 104846586736282),
        ((4, 6, 10), 413041298083060),
        ((5, 6, 9), 154039137054757),
    ]


@pytest.mark.parametrize("source", SOURCES, ids=repr)
def test_a_hex_has_three_independent_rolls_of_2d6(source):
    rolls = list(zip(*(source.roll(day).totals for day in range(DAYS)), strict=True))
    for totals in rolls:
        seen = Counter(totals)
        misfit = sum((seen[total] - DAYS * odds) ** 2 / (DAYS * odds) for total, odds in TWO_D6.items())
        assert misfit < MAX_MISFIT
    assert all(abs(correlation(*pair)) < 0.05 for pair in combinations(rolls, 2))


@pytest.mark.parametrize("source", SOURCES, ids=repr)
def test_a_hexs_dice_say_nothing_of_its_next_days(source):
    """The forecast's odds and a climate's odds rest on this."""
    totals = [source.roll(day).totals.precipitation for day in range(DAYS)]
    assert all(abs(correlation(totals[later:], totals[:-later])) < 0.05 for later in (1, 2, 3))


def test_natural_highs_are_as_steady_under_systems():
    days = seeded_days(SystemDice("seed", 4, 8), setting(normal=Normal(50, 35, 8)), 4000)
    highs = [day.high_f for day in days]
    assert 0.55 < correlation(highs[1:], highs[:-1]) < 0.77


def test_hexes_share_a_cell_which_is_wider_on_a_huge_map():
    assert SystemDice.at("seed", (4.2, -0.5), 2) == SystemDice.at("seed", (5.9, -2), 2)
    assert [cell_width(hexes) for hexes in (1, 1200, 1201, 10_000)] == [2, 2, 3, 6]

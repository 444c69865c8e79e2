import pytest

from tests.weather.overland.days import days_from, setting
from weather.overland.day import Carry, Results
from weather.overland.rolls import Dice, Totals
from weather.overland.step import step
from weather.overland.temperature import Warmth


def results(days):
    return [(day.results.warmth.result, *day.results[1:]) for day in days]


def test_each_result_moves_one_toward_yesterdays_final_one():
    days = days_from([(7, 7, 7), (10, 4, 7), (9, 5, 8), (3, 11, 6)])
    assert results(days) == [(7, 7, 7), (9, 5, 7), (9, 5, 7), (4, 10, 7)]


def test_a_natural_2_or_12_never_moves():
    days = days_from([(7, 7, 7), (2, 12, 2), (12, 2, 12)], setting((3, 0, -2, 1)))
    assert results(days)[1:] == [(5, 10, 3), (15, 0, 13)]


def test_yesterday_counts_before_clamping():
    days = days_from([(2, 2, 12), (3, 3, 11)], setting((-11, -11, -11, 9)))
    assert results(days) == [(-9, -9, 21), (-9, -9, 21)]


def test_without_fronts_nothing_moves():
    assert results(days_from([(7, 7, 7), (10, 4, 8)], setting(fronts=False)))[1] == (10, 4, 8)


@pytest.mark.parametrize(
    ("yesterday", "total", "modifier", "result"),
    [
        (Warmth(10, "cold", 0), 7, 1, 7),
        (Warmth(10, "cold", 0), 2, 1, 3),
        (Warmth(8, "cold", 0), 3, 1, 3),
        (Warmth(12, "cold", 0), 4, 1, 6),
        (Warmth(3, "warm", 0), 8, 0, 8),
        (Warmth(3, "warm", 0), 6, 0, 7),
        (Warmth(5, "warm", 0), 11, 0, 10),
    ],
)
def test_across_columns_temperatures_are_compared(yesterday, total, modifier, result):
    carry = Carry(Results(yesterday, 7, 7))
    day = step(carry, Dice(Totals(total, 7, 7), 0), setting((modifier, -2, 0, 0)))
    assert day.results.warmth.result == result


def test_the_sea_adds_two_to_the_wind_before_the_front():
    days = days_from([(7, 7, 7), (7, 7, 8)], setting(terrain="sea"))
    assert [day.results.wind for day in days] == [9, 9]

import pytest

from weather.climate.koppen import classify
from weather.climate.months import Means
from weather.units import fahrenheit


def year(winter, summer):
    """From midwinter's figure to midsummer's and back, starting in December."""
    rise = [1, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2]
    return [winter + (summer - winter) * step / 6 for step in rise]


def months(winter_c, summer_c, wet_share=0.3):
    return [Means(fahrenheit(c + 4), fahrenheit(c - 4), wet_share, 5) for c in year(winter_c, summer_c)]


@pytest.mark.parametrize(
    ("celsius", "mm", "code"),
    [
        ((26, 27), (150, 200), "Af"),
        ((25, 28), (40, 400), "Am"),
        ((24, 28), (5, 200), "Aw"),
        ((24, 28), (200, 5), "As"),
        ((14, 34), (5, 2), "BWh"),
        ((-5, 25), (15, 35), "BSk"),
        ((9, 26), (110, 10), "Csa"),
        ((12, 19), (5, 200), "Cwb"),
        ((5, 16), (90, 70), "Cfb"),
        ((1, 11), (120, 80), "Cfc"),
        ((-1, 23), (60, 80), "Dfa"),
        ((-45, 14), (3, 60), "Dwd"),
        ((-20, 7), (20, 30), "ET"),
        ((-50, -10), (5, 5), "EF"),
    ],
)
def test_a_year_gets_its_code(celsius, mm, code):
    assert classify(months(*celsius), year(*mm)) == code


def test_wet_days_stand_in_for_precipitation():
    assert classify(months(5, 16, wet_share=0.4)) == "Cfb"
    assert classify(months(14, 34, wet_share=0.01)) == "BWh"

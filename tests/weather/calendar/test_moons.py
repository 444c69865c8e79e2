from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.weather.calendar.examples import moons, small, with_moon
from weather.calendar import EARTH, Moonlight
from weather.errors import InputError


def eighths(calendar, days):
    return "".join(str(calendar.moons(day)[0].eighth) for day in days)


@pytest.mark.parametrize(
    ("eclipse", "phase"),
    [("8 April 2024", "new"), ("29 May 1919", "new"), ("27 July 2018", "full"), ("3 May 1715", "new")],
)
def test_earths_moon_is_new_or_full_at_real_eclipses(eclipse, phase):
    assert EARTH.moons(EARTH.parse(eclipse))[0].name == phase


def test_equal_phases_are_centred_on_the_new_and_full_moon_before_year_zero_too():
    assert eighths(with_moon(24), range(1, 25)) == "001112223334445556667770"
    assert eighths(with_moon(24), range(-23, 1)) == "001112223334445556667770"


def test_phases_may_have_their_own_lengths():
    lengths = tuple(map(Decimal, (1, 2, 1, 2, 1, 2, 1, 2)))
    assert eighths(with_moon(12, phase_days=lengths), range(1, 14)) == "0112334556770"


def test_a_moon_may_start_afresh_every_few_years():
    calendar = with_moon(7, restart_years=2)
    ages = [calendar.moon_age(calendar.satellites[0], day) for day in (1, 41, 81)]
    assert ages == [0, Decimal("5.5"), 0]


@pytest.mark.parametrize("lengths", [(), (3,) * 8])
def test_one_day_of_the_new_and_of_the_full_moon_is_marked(lengths):
    moon = with_moon(24, phase_days=tuple(map(Decimal, lengths))).satellites[0]
    assert [age for age in range(24) if moon.turns_new_or_full(Decimal(age))] == [0, 12]


def test_a_gibbous_moon_lights_the_night_as_a_half_moon_does():
    none, crescent, half, full = Moonlight
    lights = [with_moon(8).moons(day)[0].light for day in range(1, 9)]
    assert lights == [none, crescent, half, half, full, half, half, crescent]


@settings(max_examples=50)
@given(moons, st.integers(-(10**8), 10**8))
def test_a_moon_is_rebuilt_exactly_from_its_age_on_any_day(moon, day):
    calendar = small(satellites=(moon,))
    age = calendar.moon_age(moon, day)
    assert calendar.with_moon_age(replace(moon, new_at=Decimal(0)), day, age) == moon


@pytest.mark.parametrize(
    ("cycle", "lengths", "cause"),
    [
        (0, (), "cycle of Pale must be from 1"),
        (8, (4, 4), "eight phase lengths"),
        (20, (1,) * 8, "do not add up"),
    ],
)
def test_an_impossible_moon_is_refused(cycle, lengths, cause):
    with pytest.raises(InputError, match=cause):
        with_moon(cycle, phase_days=tuple(map(Decimal, lengths)))

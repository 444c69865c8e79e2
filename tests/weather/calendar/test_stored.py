import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.weather.calendar.damage import damaged
from tests.weather.calendar.examples import HARVEST, SMALL, calendars, small
from weather.calendar import Calendar, Festival, Leap, Month, YearRule
from weather.errors import InputError


@settings(max_examples=50)
@given(calendars())
def test_a_calendar_comes_back_from_json_equal_in_every_part(calendar):
    restored = Calendar.from_json(json.loads(json.dumps(calendar.to_json())))
    assert (restored, hash(restored), repr(restored)) == (calendar, hash(calendar), repr(calendar))


@settings(max_examples=200)
@given(st.data())
def test_damaged_json_is_a_working_calendar_or_a_message(data):
    with suppress(InputError):
        calendar = Calendar.from_json(data.draw(damaged(HARVEST.to_json())))
        assert calendar.dated(1, calendar.label(1)) == calendar
        assert len(calendar.moons(1)) == len(calendar.satellites)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "not an object"),
        ({}, "“months” is missing"),
        (SMALL.to_json() | {"offset": "1"}, "“offset” holds"),
    ],
)
def test_damage_is_named(data, cause):
    with pytest.raises(InputError, match=cause):
        Calendar.from_json(data)


def leaps(*intervals):
    return tuple(Leap(0, 1, YearRule.parse(f"every {years}")) for years in intervals)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"months": ()}, "no months"),
        ({"months": (*SMALL.months, Month("Void", 0))}, "Void has no days in any year"),
        ({"months": (*SMALL.months, Month("ASH", 1))}, "Two months are called Ash"),
        (
            {"months": tuple(Month(f"M{n}", 1) for n in range(1001))},
            "1,001 months; a calendar can have 1,000",
        ),
        ({"leaps": (Leap(0, -11, YearRule.parse("every 2")),)}, "give Ash -1 days"),
        ({"leaps": leaps(199, 211)}, "over 20,000 years to repeat"),
        ({"leaps": leaps(2, 3, 5, 7, 11, 4, 9)}, "over 64 different kinds"),
        ({"festivals": (Festival("Late", 0, 11),)}, "Late is on day 11 of Ash"),
        ({"festivals": (Festival("Lost", 4, 1),)}, "must be from 1 to 4"),
        ({"first_weekday": 3}, "first weekday must be from 1 to 3"),
        ({"era": "A\0"}, "control character"),
        ({"weekdays": ("x" * 81,)}, "too long"),
        ({"offset": 10**13}, "too far from its year 0"),
    ],
)
def test_an_absurd_calendar_is_refused_with_the_cause(changes, cause):
    with pytest.raises(InputError, match=cause):
        small(**changes)

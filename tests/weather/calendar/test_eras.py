from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.weather.calendar.examples import SMALL, calendars, small
from weather.calendar import Calendar, Era, Leap, Month, YearRule
from weather.errors import InputError

AGES = small(era="Old Age", eras=(Era("New Age", 1001), Era("Last Age", 1051, month=2, day=5)))


def day_of(year, month=0, day=1):
    return year * 40 + month * 10 + day


@pytest.mark.parametrize(
    ("day", "label"),
    [
        (day_of(1000, 3, 10), "10 Damson 1000 Old Age"),
        (day_of(1001), "1 Ash 1 New Age"),
        (day_of(1051, 2, 4), "4 Cedar 51 New Age"),
        (day_of(1051, 2, 5), "5 Cedar 1 Last Age"),
        (day_of(1052), "1 Ash 2 Last Age"),
    ],
)
def test_an_era_counts_its_years_afresh_from_its_first_day(day, label):
    assert (AGES.label(day), AGES.parse(label)) == (label, day)


def test_a_year_in_which_an_era_begins_has_both_names():
    assert AGES.year_title(day_of(1051)) == "51 New Age / 1 Last Age"
    assert AGES.year_title(day_of(1001)) == "1 New Age"


def test_an_era_may_keep_the_running_count_or_start_from_0():
    calendar = small(eras=(Era("Reign", 5, first_year=None), Era("Ruin", 9, first_year=0)))
    assert [calendar.year_name(day_of(year)) for year in (4, 5, 9)] == [
        "4 (before Reign)",
        "5 Reign",
        "0 Ruin",
    ]


def test_an_era_counts_straight_over_a_missing_year_0():
    calendar = small(has_year_zero=False, era="Dawn", eras=(Era("Day", -1),))
    assert [calendar.year_name(day_of(year)) for year in (-1, 0, 1)] == ["−2 Dawn", "1 Day", "2 Day"]


@pytest.mark.parametrize(
    ("text", "near", "year"),
    [
        ("1 Ash 20", 1018, 1020),
        ("1 Ash 20", 1065, 1070),
        ("1 Ash 20", 30, 20),
        ("1 Ash 999", 1002, 999),
        ("20-1-1", 1018, 1020),
        ("1 Ash 55", 1050, 1105),
        ("1 Ash 1020", 1018, 1020),
        ("1", 1020, 1020),
        ("1 ash", 1020, 1020),
        ("Ash 1st, 20 old age", 1020, 20),
        ("1 Ash, Old Age 20", 1020, 20),
        ("1 Ash 20 Last", 1020, 1070),
        ("1 Ash 20 OA", 1020, 20),
        ("1 Ash 20 L.A.", 1020, 1070),
        ("1 Ash 1020 Old Age", 1, 1020),
    ],
)
def test_a_year_is_in_the_era_that_is_named_or_else_the_nearest(text, near, year):
    assert AGES.parse(text, near=day_of(near)) == day_of(year)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 Ash Old Age", "names an era but no year"),
        ("5 Old Age", "names an era but no year"),
        ("1 Ash 20 Third Age", "names no month, festival or era"),
        ("11 Ash 20", "no day 11 of Ash in 20 New Age"),
    ],
)
def test_a_date_that_no_era_has_is_refused_with_the_cause(text, cause):
    leap = Leap(0, 1, YearRule.parse("every 7 years from 20"))
    with pytest.raises(InputError, match=cause):
        replace(AGES, leaps=(leap,)).parse(text, near=day_of(1020))


@settings(max_examples=150)
@given(calendars(), st.integers(-3000, 3000), st.integers(-3000, 3000))
def test_every_label_reads_back_from_any_day(calendar, day, near):
    assert calendar.parse(calendar.label(day), near) == calendar.parse(calendar.full_label(day), near) == day


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"era": "Age", "eras": (Era("AGE", 5),)}, "could not be told apart"),
        ({"eras": (Era("One", 5), Era("Two", 5))}, "One and Two, begin on one day"),
        ({"eras": (Era("One", 5, 0, 11),)}, "start of One is on day 11 of Ash"),
        ({"eras": (Era("One", 0),), "has_year_zero": False}, "no year 0"),
        (
            {"era": "Age", "eras": (Era("2nd Age", 5),), "months": (*SMALL.months, Month("Ash 5", 3))},
            "could not be told apart",
        ),
    ],
)
def test_eras_that_would_confuse_dates_are_refused(changes, cause):
    with pytest.raises(InputError, match=cause):
        small(**changes)


def test_a_calendar_stored_without_eras_or_seasons_of_its_own_opens():
    stored = {key: value for key, value in SMALL.to_json().items() if key not in ("eras", "own_seasons")}
    assert Calendar.from_json(stored) == SMALL

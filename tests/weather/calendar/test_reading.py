from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.weather.calendar.examples import HARVEST, SMALL, calendars, small
from weather.calendar import EARTH, Festival, Month, YearRule
from weather.errors import InputError

REIGN = replace(HARVEST, era="After Fall")
NEAR = REIGN.parse("1 Harvest 1021")


@pytest.mark.parametrize(
    "text",
    [
        "14 Harvest 1021",
        "14 Harvest 1021 After Fall",
        "Harvest 14th, 1021",
        "the 14th of harvest, in the year 1021",
        "Restday, 14 HARVEST",
        "  14   harv. ",
        "14Harvest",
        "14-Harvest-1021",
        "1021 Harvest 14",
        "1021-9-14",
        "1021-09-14 after fall",
        "1021/9/14",
        "14th",
        "+13",
        "in 13 days",
        f"day {NEAR + 13}",
    ],
)
def test_a_date_is_read_as_people_write_it(text):
    assert REIGN.parse(text, near=NEAR) == NEAR + 13


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Today", "1 Harvest 1021"),
        ("tomorrow", "2 Harvest 1021"),
        ("yesterday", "30 Goldfield 1021"),
        ("−2", "29 Goldfield 1021"),
        ("2 days ago", "29 Goldfield 1021"),
        ("sheaf", "Sheaf Feast 1021"),
        ("feast", "Sheaf Feast 1021"),
        ("years end 900", "Year’s End 900"),
        ("Year's End", "Year’s End 1021"),
        ("1 Sunstand 1030", "Sunstand 1030"),
        ("3 Deepfrost", "3 Deepfrost 1022"),
        ("30 Meadow", "30 Meadow 1021"),
        ("Crownday", "Crownday 1020"),
        ("5 Thaw -12", "5 Thaw −12"),
    ],
)
def test_names_and_nearby_days_are_understood(text, label):
    assert HARVEST.label(HARVEST.parse(text, near=NEAR)) == label


def test_accents_may_be_left_out():
    calendar = small(months=(Month("Frühmond (Thaw)", 10), *SMALL.months[1:]))
    assert calendar.parse("3 fruhmond") == calendar.parse("thaw 3") == 3


def months_called(*names):
    return small(months=(*(Month(name, 10) for name in names), *SMALL.months[len(names) :]))


@pytest.mark.parametrize(("name", "typed"), [("Høst", "host"), ("Þorri", "thor"), ("“Łyko”", "lyko")])
def test_a_month_is_found_as_a_search_would_find_it(name, typed):
    assert months_called(name).parse(f"3 {typed}") == 3


@pytest.mark.parametrize(
    ("names", "typed"),
    [(("Søl", "Sol"), "sol"), (("Sol", "Søl"), "SØL"), (("Hæst", "Häre"), "ha"), (("Ka‘a", "Kaa"), "kaa")],
)
def test_names_that_only_a_search_would_confuse_stay_apart(names, typed):
    assert months_called(*names).parse(f"3 {typed}") == 13


def test_a_named_day_is_shown_with_its_date_and_a_feast_between_months_without():
    calendar = small(festivals=(Festival("Games", 0, 5),), era="AF")
    assert [calendar.full_label(day) for day in (4, 5)] == ["4 Ash 0 AF", "Games, 5 Ash 0 AF"]
    assert calendar.label(5) == "Games 0 AF"
    assert HARVEST.full_label(HARVEST.parse("Sunstand 1021")) == "Sunstand 1021"
    with pytest.raises(InputError):
        calendar.parse("Games, 6 Ash 0 AF")


def test_a_number_beside_a_shared_beginning_is_a_day_if_it_can_be_and_else_a_year():
    calendar = small(festivals=(Festival("Cedar Wake", 0, 5),))
    assert [calendar.label(calendar.parse(text, near=20)) for text in ("ced 3", "ced 30")] == [
        "3 Cedar 0",
        "Cedar Wake 30",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Type a date, such as 1 April 1200"),
        ("3 Ju", "could be June or July"),
        ("3 Smarch", "names no month or festival"),
        ("May", "does not say which day of May"),
        ("May 1300", "no day 1300 of May"),
        ("31 June 1200", "no day 31 of June in 1200; choose a day from 1 to 30"),
        ("29 February 1300", "from 1 to 28"),
        ("1 2 May 1300", "too many numbers"),
        ("1/2/1200", "name the month, or write year-month-day"),
        ("1-2-1200", "name the month, or write year-month-day"),
        ("1200-13-1", "the month must be from 1 to 12"),
        ("1 May 0", "no year 0"),
        ("1 May 900000000", "too far"),
        ("1 May 9000000000", "The year must be from"),
    ],
)
def test_an_unclear_or_impossible_date_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        EARTH.parse(text)


def test_a_leap_festival_in_a_common_year_is_refused():
    with pytest.raises(InputError, match="There is no Crownday in 1021"):
        HARVEST.parse("Crownday 1021")


def test_a_festival_is_refused_in_a_year_that_does_not_hold_it():
    calendar = small(festivals=(Festival("Games", 0, 5, years=YearRule.parse("every 4")),))
    assert calendar.label(calendar.parse("Games", near=calendar.parse("1 Ash 3"))) == "Games 4"
    with pytest.raises(InputError, match="There is no Games in 3"):
        calendar.parse("Games 3")


@settings(max_examples=80)
@given(calendars())
def test_every_label_is_read_back(calendar):
    for day in range(-40, 40):
        assert calendar.parse(calendar.label(day), near=500) == day
        assert calendar.parse(calendar.full_label(day), near=500) == day


@settings(max_examples=300)
@given(
    st.lists(
        st.sampled_from(["14", "-", "0", "h", "Thaw", "Crownday", "th", "/", "+", "²", " "])
        | st.text(max_size=3)
    )
)
def test_any_text_is_a_day_or_a_message(pieces):
    with suppress(InputError):
        assert isinstance(HARVEST.parse("".join(pieces)), int)

import datetime
from dataclasses import replace

import pytest
from hypothesis import given, settings

from tests.weather.calendar.examples import HARVEST, SMALL, calendars, small
from weather.calendar import EARTH, PRESETS, Festival, Leap, Month, YearRule
from weather.season import Season


def walk(calendar, years):
    """Every date from year 0 on, by counting one day at a time."""
    running = calendar.first_weekday
    for year in range(years):
        for index, month in enumerate(calendar.months):
            extra = sum(
                leap.days for leap in calendar.leaps if leap.month == index and leap.years.includes(year)
            )
            week, in_month = month.own_week or calendar.weekdays, month.first_weekday or 0
            restarts = calendar.week_restarts or month.own_week or month.first_weekday is not None
            for day in range(1, month.days + extra + 1):
                feasts = [
                    each
                    for each in calendar.festivals
                    if (each.month, each.day) == (index, day)
                    and (not each.years or each.years.includes(year))
                ]
                counts = month.in_week and all(each.in_week for each in feasts)
                weekday = week[(in_month if restarts else running) % len(week)] if week and counts else None
                festival = feasts[0].name if feasts else month.name if month.festival else None
                yield (
                    year or (0 if calendar.has_year_zero else -1),
                    index,
                    day,
                    month.name,
                    weekday,
                    festival,
                )
                running, in_month = running + counts, in_month + counts


@settings(max_examples=40)
@given(calendars())
def test_dates_agree_with_counting_day_by_day(calendar):
    expected = list(walk(calendar, years=65))
    assert [calendar.date(ordinal - calendar.offset) for ordinal in range(len(expected))] == expected


def test_earth_has_the_real_dates_and_weekdays():
    for day in range(-430_000, 3_000_000, 1_009):
        real, date = datetime.date(1200, 4, 1) + datetime.timedelta(day - 1), EARTH.date(day)
        assert (date.year, date.month + 1, date.day) == (real.year, real.month, real.day)
        assert date.weekday == EARTH.weekdays[real.weekday()]


@pytest.mark.parametrize("has_year_zero", [True, False])
def test_date_and_day_number_round_trip_for_years_minus_40_to_40(has_year_zero):
    calendar = replace(HARVEST, has_year_zero=has_year_zero, era="AF").dated(1, "1 Deepfrost −40")
    days = range(1, calendar.parse("1 Deepfrost 41"))
    assert all(calendar.parse(calendar.label(day)) == day for day in days)
    assert {calendar.date(day).year for day in days} == set(range(-40, 41)) - (
        set() if has_year_zero else {0}
    )


def test_a_date_far_from_year_zero_is_exact():
    far = EARTH.dated(1, "28 February 400000000")
    assert (far.label(2), far.date(2).weekday) == ("29 February 400000000", "Tuesday")


def test_a_festival_outside_the_week_has_its_name_and_season_and_the_week_goes_on_after_it():
    day = HARVEST.parse("Firstlight 1021")
    before, feast, after = (HARVEST.date(day + step) for step in (-1, 0, 1))
    assert (feast.festival, feast.weekday, HARVEST.season(day)) == ("Firstlight", None, Season.SPRING)
    assert HARVEST.weekdays.index(after.weekday) == (HARVEST.weekdays.index(before.weekday) + 1) % 7
    assert (HARVEST.label(day), HARVEST.short_label(day), HARVEST.week(day)) == (
        "Firstlight 1021",
        "Firstlight",
        (),
    )


def test_a_festival_inside_the_week_keeps_its_weekday():
    calendar = small(festivals=(Festival("Wake", 0, 2),), era="AW")
    assert (calendar.label(2), calendar.date(2).weekday) == ("Wake 0 AW", "Two")


def test_days_that_share_a_festival_name_go_by_their_number():
    calendar = small(festivals=(Festival("Fair", 0, 2), Festival("Fair", 0, 3)))
    assert (calendar.label(3), calendar.date(3).festival) == ("3 Ash 0", "Fair")


def test_a_leap_month_exists_only_in_its_years():
    calendar = small(
        months=(*SMALL.months, Month("Elder", 0)), leaps=(Leap(4, 5, YearRule.parse("every 2")),)
    )
    assert [calendar.label(day) for day in (45, 46, 86)] == ["5 Elder 0", "1 Ash 1", "1 Ash 2"]


def test_spans_cover_the_month_and_year_of_a_day():
    day = EARTH.parse("10 February 1204")
    assert EARTH.month_span(day) == range(day - 9, day + 20)
    assert EARTH.year_span(day) == range(day - 40, day + 326)


def test_a_month_may_have_a_week_of_its_own():
    calendar = small(months=(Month("Ash", 10, own_week=("Ebb", "Flow")), *SMALL.months[1:]))
    assert (calendar.week(1), calendar.week(11)) == (("Ebb", "Flow"), SMALL.weekdays)


def test_dating_a_calendar_moves_day_numbers_and_leaves_each_date_as_it_was():
    moved = HARVEST.dated(40, "14 Harvest 1030")
    same_date = HARVEST.parse("14 Harvest 1030")
    assert (moved.date(40), moved.moons(40)) == (HARVEST.date(same_date), HARVEST.moons(same_date))
    assert moved != HARVEST


@pytest.mark.parametrize("key", PRESETS)
def test_every_preset_begins_in_spring(key):
    assert PRESETS[key].calendar.season(1) == Season.SPRING

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.importers.calendars import read_calendar
from tests.campaigns.importers.calendars.files import warned
from tests.weather.calendar.examples import HARVEST, calendars, small
from weather.calendar import EARTH, Calendar, Era, Festival, Month
from weather.errors import InputError

THREE = "Thaw 30, Seedfeast 1, Bloom 30"


def pasted(text, current=EARTH):
    return read_calendar(text.encode(), current=current)


@pytest.mark.parametrize(
    "text",
    [
        THREE,
        "Thaw 30\r\n\r\nSeedfeast 1\r\nBloom 30\r\n",
        "Thaw 30; Seedfeast 1 and Bloom 30.",
        "Thaw 30, Seedfeast 1,\nand Bloom 30",
        "Thaw 30 Seedfeast 1 Bloom 30",
        "Thaw30, Seedfeast1, Bloom30",
        "Thaw, 30, Seedfeast, 1, Bloom, 30",
        "Months: Thaw (30 days), Seedfeast (1 day, a holiday), Bloom (30)",
        "Thaw: 30\nSeedfeast = 1\nBloom – 30 days",
        "[[Thaw]] 30, [Seedfeast](notes/feast-2.md) 1, [[Months/Bloom|Bloom]] 30",
        "Thaw 30 / Seedfeast 1 / Bloom 30",
        "Thaw 30. Seedfeast 1. Bloom 30. Today: 3 Thaw 5",
        "Thaw (30) Seedfeast (1 day) Bloom 30 days",
        "The year has 61 days:\nI. Thaw 30\nSeedfeast 1\nMonth 2: Bloom (30 days)",
        "Thaw — 30 days. The 1st month.\nSeedfeast — 1 day.\nBloom — 30 days. Has 2 fairs.",
        "Thaw-30, Seedfeast-1, Bloom-30",
        "30 Thaw, 1 Seedfeast, 30 days of Bloom",
        "1. Thaw 30\n2) Seedfeast 1\n3 Bloom 30",
        "1 - Thaw - 30 days\n2 - Seedfeast - 1 day\n3 - Bloom - 30 days",
        "The Vale’s year\n- **Thaw** (the melting): 30 days\n• Seedfeast (festival)\n* Bloom has 30 days",
        "Thaw (30 days), when snow melts\nSeedfeast (1 day)\nBloom (30 days), when all is green",
        "Thaw, Seedfeast 1, Bloom (30 days each)",
        "Thaw\t30\nSeedfeast\t1\nBloom\t30\nTotal\t61",
        "1\tThaw\tThe Melting\t30\n\tSeedfeast\t\t1\n2\tBloom\tThe Greening\t30 days",
        "Month\tName\tHolidays\tDays\n1\tThaw\t2\t30\n–\tSeedfeast\t1\t1\n2\tBloom\t0\t30",
        "# Months\n| Month | Days |\n|---|--:|\n| Thaw | 30 |\n| *Seedfeast* | 1 |\n| Bloom[1] | 30 |",
        'name,length\n"Thaw","30"\nSeedfeast,1.0\nBloom,30\n,',
        "Thaw     30\nSeedfeast 1\nBloom\u00a030",
        "Month\nDays\nThaw\n30\nSeedfeast\n1\nBloom\n30",
        "Month\tThaw\tSeedfeast\tBloom\nDays\t30\t1\t30",
    ],
)
def test_a_list_is_read_as_people_type_and_copy_it(text):
    feast = Month("Seedfeast", 1, festival=True, in_week=False)
    assert pasted(text).calendar.months == (Month("Thaw", 30), feast, Month("Bloom", 30))


@pytest.mark.parametrize(
    "text", ["Month 1 30, Month 2 31, 3rd Moon 29", "Month 1 (30 days)\nMonth 2: 31\n3rd Moon\t29"]
)
def test_a_name_may_hold_a_number(text):
    months = pasted(text).calendar.months
    assert [(month.name, month.days) for month in months] == [
        ("Month 1", 30),
        ("Month 2", 31),
        ("3rd Moon", 29),
    ]


@pytest.mark.parametrize(
    ("entry", "days", "extra", "years"),
    [
        ("Rime 28 (29)", 28, 1, "every 4 years"),
        ("Rime 28 or 29", 28, 1, "every 4 years"),
        ("Rime 28/29", 28, 1, "every 4 years"),
        ("Rime 28 days, or 29 in leap years", 28, 1, "every 4 years"),
        ("Rime\t28 (30 in a leap year)", 28, 2, "every 4 years"),
        ("Rime 28 (29 every 8 years)", 28, 1, "every 8 years"),
        ("Rime 1 (every four years)", 0, 1, "every 4 years"),
        ("Rime 7 every 6 years from 2", 0, 7, "every 6 years from 2"),
        ("Rime (leap years only)", 0, 1, "every 4 years"),
    ],
)
def test_a_list_may_give_leap_years(entry, days, extra, years):
    result = pasted(f"Thaw 30\n{entry}")
    [leap] = result.calendar.leaps
    assert (result.calendar.months[1].days, leap.days, str(leap.years)) == (days, extra, years)
    assert warned(result, "does not say which years leap") == ("every" not in entry)


def test_only_a_bare_total_is_passed_over():
    assert [month.name for month in pasted("Total Dark 30\nTotal: 30 days").calendar.months] == ["Total Dark"]


def test_a_festival_of_a_whole_week_is_inside_the_week():
    months = pasted("Need 7 (festival), Thaw 28, Games 5 (festival)").calendar.months
    assert [(month.festival, month.in_week) for month in months] == [
        (True, True),
        (False, True),
        (True, False),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Thaw 30, Seedfeast, Bloom 30", "“Seedfeast” has no number of days"),
        ("Thaw 30\nSeedfeast\nBloom 30", "“Seedfeast” has no number of days"),
        ("Thaw\nSeedfeast\nBloom", "has no number of days"),
        ("1 Thaw, 2 Bloom, 3 Reap", "numbers its months"),
        ("Thaw 30.5, Bloom 30", "Thaw has 30.5 days"),
        ("Thaw\t30\t4\nBloom\t30\t5", "put the headings Month and Days"),
        ("Thaw 1-30\nBloom\t31–60", "gives a range of days"),
        ("Thaw 1 days " * 60 + "(", "several numbers"),
        ("Thaw 3000", "days in Thaw must be from 0 to 1,000"),
        (f"{THREE}\nToday: 31 Thaw 5", "For today: There is no day 31 of Thaw"),
        ("a" * 200_001, "no list of months"),
    ],
    ids=lambda text: text[:20],
)
def test_an_unclear_list_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        pasted(text)


def test_new_months_keep_todays_place_weekday_and_moon_and_say_what_goes():
    result = pasted(", ".join(f"{name} 30" for name in "ABCDEFGHIJKL"))
    calendar = result.calendar
    assert (calendar.label(1), calendar.season(1)) == ("1 D 1200", "spring")
    assert (calendar.date(1).weekday, calendar.moons(1)) == (EARTH.date(1).weekday, EARTH.moons(1))
    assert [(start.month, start.day) for start in calendar.seasons] == [(2, 1), (5, 1), (8, 1), (11, 1)]
    for warning in ("leap days of February go", "seasons keep their places", "no weekdays", "moons are kept"):
        assert warned(result, warning)


def test_a_calendars_own_list_changes_nothing():
    text = ", ".join(f"{month.name} {month.days}" for month in HARVEST.months)
    assert pasted(text, HARVEST).calendar == HARVEST


def test_what_is_dated_in_a_month_follows_its_name():
    old = small(festivals=(Festival("Wake", 1, 3), Festival("Rest", 3, 1)), eras=(Era("New", 0, 2, 4),))
    result = pasted("Elm 5, Ash 10, Birch 10, Cedar 10, Fir 10", old)
    assert (result.calendar.festivals, result.calendar.eras) == (
        (Festival("Wake", 2, 3),),
        (Era("New", 0, 3, 4),),
    )
    assert result.calendar.label(1) == old.label(1)
    assert warned(result, "go with the old months: Rest")


def test_a_list_may_give_the_week_and_today_with_its_weekday_and_era():
    calendar = pasted(f"{THREE}\nWeekdays: Oak, Ash and Elm\nToday: Elm, 10 Bloom 1492 DR").calendar
    assert (calendar.weekdays, calendar.label(1)) == (("Oak", "Ash", "Elm"), "10 Bloom 1492 DR")
    assert calendar.date(1).weekday == "Elm"


def test_a_tables_column_of_seasons_sets_them():
    rows = "Month,Days,Season\nA,9,Summer\nB,9,Fall\nC,9,Winter\nD,9,Winter\nE,9,Spring"
    seasons = pasted(rows).calendar.seasons
    assert [(each.season, each.month) for each in seasons] == [
        ("summer", 0),
        ("autumn", 1),
        ("winter", 2),
        ("spring", 4),
    ]


@settings(max_examples=40)
@given(calendars(), st.lists(st.integers(4, 40), min_size=1, max_size=2))
def test_any_calendar_takes_new_months(calendar, lengths):
    text = ", ".join(f"{name} {days}" for name, days in zip(("Long", "Short"), lengths, strict=False))
    calendar = replace(calendar, eras=calendar.eras[:1], leaps=())
    result = pasted(text, calendar).calendar
    assert [month.days for month in result.months] == lengths
    assert result.date(1).year == calendar.date(1).year


PIECES = [
    *"\n\n\t|,,;()/-.:*",
    " ",
    "Thaw ",
    "Bloom ",
    "30",
    "1",
    "0",
    "²",
    "٣",
    " days",
    " each",
    "Days",
    "Season",
]
PIECES += ["every ", "leap year", " in ", "festival", "Today: ", "Weekdays: ", "Thaw 30, ", "\0"]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=14).map("".join))
def test_any_text_is_a_storable_calendar_or_a_message(text):
    calendar = EARTH
    with suppress(InputError):
        calendar = pasted(text).calendar
    assert Calendar.from_json(calendar.to_json()) == calendar
    assert calendar.parse(calendar.label(1)) == 1

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns.importers.calendars.calendarium_months import Condition, LeapDay
from tests.campaigns.importers.calendars.files import calendarium, calendarium_data, eighths, imported, warned
from weather.errors import InputError


@pytest.fixture
def file():
    return calendarium()


def test_today_has_its_date_weekday_season_and_moon(file):
    result = imported(file)
    calendar = result.calendar
    assert (result.program, calendar.label(1), calendar.season_name(1)) == (
        "Calendarium",
        "4 Cedar 2 Noon",
        "summer",
    )
    # Its count to today is 2 × 40 + 1 + 23 = 104 days, without the feasts.
    assert (calendar.date(1).weekday, eighths(calendar, 3)) == ("One", "670")
    assert warned(result, "leaves intercalary days out of its moons’ count")


def test_a_calendar_without_intercalary_days_needs_no_warning(file):
    file["static"]["months"][2]["type"] = "month"
    assert imported(file).warnings == []


def test_the_older_plugin_counts_intercalary_months_for_its_moons(file):
    del file["seasonal"]
    file["static"]["eras"] = [{"name": "Noon", "restart": False, "start": {"year": 2, "month": 0, "day": 1}}]
    result = imported(file | {"syncTimelines": True})
    assert (result.program, result.calendar.label(1)) == (
        "Obsidian’s Fantasy Calendar plugin",
        "4 Cedar 3 Noon",
    )
    assert (eighths(result.calendar, 3), warned(result, "moons")) == ("123", False)


def test_years_run_on_where_the_file_shows_the_absolute_year(file):
    assert imported(file | {"displayAbsoluteYear": True}).calendar.label(1) == "4 Cedar 3 Noon"


def test_the_current_month_is_numbered_among_those_of_its_year(file):
    file["static"]["months"][1]["interval"] = 2
    calendar = imported(file).calendar
    assert (calendar.label(1), calendar.years[3].days, calendar.years[4].days) == ("4 Damson 2 Noon", 31, 42)


@given(st.dictionaries(st.integers(1, 8), st.booleans(), min_size=1, max_size=3), st.integers(0, 5))
def test_leap_days_fall_in_the_years_that_calendarium_gives_them(conditions, offset):
    file = calendarium()
    interval = [{"interval": years, "exclusive": skip} for years, skip in conditions.items()]
    file["static"]["leapDays"][0] |= {"interval": interval, "offset": offset}
    years = imported(file).calendar.years
    leap_day = LeapDay(
        0, tuple(Condition(*each, False) for each in sorted(conditions.items())), offset, False
    )
    assert [years[year].days for year in range(1, 60)] == [
        41 + leap_day.falls_in(year) for year in range(1, 60)
    ]


def test_earths_rule_skips_three_centuries_in_four(file):
    rule = [{"interval": 400}, {"interval": 100, "exclusive": True}, {"interval": 4}]
    file["static"]["leapDays"][0]["interval"] = rule
    assert (
        str(imported(file).calendar.leaps[0].years)
        == "every 4 years, except every 100 years, but every 400 years"
    )


def test_an_intercalary_leap_day_is_named_and_outside_the_week(file):
    file["static"]["leapDays"][0] |= {"intercalary": True, "after": 5}
    calendar = imported(file).calendar
    date = calendar.date(calendar.parse("Extra 3 Noon"))
    assert (date.year, date.day, date.weekday) == (4, 6, None)


def test_seasons_by_length_start_where_its_own_count_puts_them_this_year(file):
    seasons = [{"name": name, "duration": 15, "peak": 5} for name in ("Wet", "Dry")]
    calendar = imported(file | {"seasonal": {"type": "Periodic", "offset": 3, "seasons": seasons}}).calendar
    assert [(each.name, each.month, each.day) for each in calendar.own_seasons] == [
        ("Wet", 0, 3),
        ("Dry", 3, 4),
    ]


@pytest.mark.parametrize(
    ("part", "change", "warning"),
    [
        ("leapDays", {"timespan": 9}, "Extra is not imported: its month is not in the file"),
        ("leapDays", {"interval": []}, "it falls in no year"),
        ("leapDays", {"interval": [{"interval": 3}], "offset": 1}, "on another weekday"),
        ("months", {"week": [{"name": "Up"}, {"name": "Down"}]}, "a month’s own week starts afresh"),
        ("eras", {"endsYear": True}, "Noon does not end its first year early"),
        ("eras", {"end": {"year": 7}}, "Noon ends in the file"),
        ("eras", {"date": {"year": -2}}, "counts a year 0 into the era Noon"),
        ("eras", {"name": "dawn"}, "Several eras are called dawn"),
    ],
)
def test_what_cannot_be_kept_is_a_named_warning(file, part, change, warning):
    file["static"][part][-1] |= change
    assert warned(imported(file), warning)


def test_data_json_gives_its_default_calendar_and_names_the_others():
    result = imported(calendarium_data())
    assert (result.calendar, result.choices) == (imported(calendarium()).calendar, ("Other", "Small"))
    assert warned(result, "holds 2 calendars. This is Small; you can choose Other.")


@pytest.mark.parametrize("choice", ["other", "1", 1])
def test_another_calendar_is_chosen_by_name_or_number(choice):
    result = imported(calendarium_data(), choice)
    assert (result.calendar.label(1), warned(result, "holds 2")) == ("1 Ash 8 Noon", False)


@pytest.mark.parametrize(
    ("file", "choice", "cause"),
    [
        (calendarium_data(), "Big", r"no calendar called “Big”. Give a number: 1 \(Other\)"),
        ({"calendars": [calendarium()] * 2}, "Small", "several calendars called “Small”"),
        ({"calendars": [], "eventPreview": False}, "", "Calendarium holds no calendars"),
    ],
)
def test_a_choice_that_finds_no_one_calendar_is_refused(file, choice, cause):
    with pytest.raises(InputError, match=cause):
        imported(file, choice)

import pytest

from tests.campaigns.importers.calendars.files import calendaria, eighths, imported, warned


@pytest.fixture
def file():
    return calendaria()


def festival_dates(calendar, year):
    dates = map(calendar.date, calendar.year_span(calendar.parse(f"1 Ash {year}")))
    return [(date.day, date.month_name) for date in dates if date.festival == "Wake"]


def test_the_date_weekday_and_moon_are_the_programs(file):
    result = imported(file)
    assert (result.program, result.warnings) == ("Calendaria", [])
    assert (result.calendar.label(1), result.calendar.date(1).weekday) == ("4 Cedar 3 AF", "Two")
    assert eighths(result.calendar, 13) == "0012234456670"


def test_translation_keys_are_not_shown(file):
    file["months"]["values"]["Ash"]["name"] = "CALENDARIA.Calendar.Small.Month.LateAsh"
    calendar = imported(file).calendar
    assert (calendar.months[0].name, calendar.season_name(1)) == ("Late Ash", "summer")


def test_a_preset_begins_at_its_year_zero(file):
    del file["currentDate"]
    result = imported(file)
    assert (result.calendar.label(1), result.calendar.date(1).weekday) == ("1 Ash 2 AF", "Two")
    assert warned(result, "no current day")


def test_a_moon_may_be_dated_by_another_phase(file):
    file["moons"]["a"]["referencePhase"] = 4
    assert imported(file).calendar.moons(1)[0].name == "full"


@pytest.mark.parametrize(
    ("config", "years"),
    [
        ({"rule": "simple", "interval": 3, "start": 1}, [1, 4, 7]),
        ({"rule": "custom", "pattern": "!4,2"}, [2, 6]),
        ({"rule": "gregorian"}, [4, 8]),
        ({"rule": "none"}, [2, 4, 6, 8]),
    ],
)
def test_the_fuller_leap_setting_wins(file, config, years):
    calendar = imported(file | {"leapYearConfig": config}).calendar
    assert [year for year in range(1, 9) if calendar.years[year].days == 42] == years


@pytest.mark.parametrize(
    ("festival", "common", "leap"),
    [
        (
            {"month": 0, "dayOfMonth": 9, "duration": 2},
            [(10, "Ash"), (1, "Birch")],
            [(10, "Ash"), (1, "Birch")],
        ),
        ({"month": 1, "day": 1}, [(1, "Ash")], [(1, "Ash")]),
        ({"dayOfYear": 11, "leapDuration": 2}, [(2, "Birch")], [(2, "Birch"), (3, "Birch")]),
        ({"month": 2, "dayOfMonth": 1, "leapYearOnly": True}, [], [(2, "Feast")]),
    ],
)
def test_festivals_name_their_days_and_add_none(file, festival, common, leap):
    calendar = imported(file | {"festivals": [{"name": "Wake"} | festival]}).calendar
    assert (festival_dates(calendar, 3), festival_dates(calendar, 4)) == (common, leap)
    assert calendar.common_year_days == 41


def test_a_festival_may_stand_outside_the_week(file):
    file["festivals"]["a"]["countsForWeekday"] = False
    calendar = imported(file).calendar
    assert (calendar.date(calendar.parse("Wake")).weekday, calendar.date(1).weekday) == (None, "One")


def test_seasons_may_be_periodic_or_dated_by_month(file):
    expected = imported(file).calendar
    seasons = list(file["seasons"]["values"].values())
    periodic = [
        each | {"dayStart": None, "duration": days}
        for each, days in zip(seasons, (10, 11, 10, 10), strict=True)
    ]
    dated = [
        each | {"dayStart": 0, "monthStart": month} for each, month in zip(seasons, (0, 1, 3, 4), strict=True)
    ]
    assert imported(file | {"seasons": {"type": "periodic", "values": periodic}}).calendar == expected
    assert imported(file | {"seasons": {"values": dated}}).calendar == expected


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        ({"festivals": [{"name": "Hunt"}]}, "Hunt has no fixed day"),
        (
            {
                "festivals": [
                    {"name": "Hunt", "dayOfYear": 3, "conditionTree": {"children": [{"field": "moonPhase"}]}}
                ]
            },
            "Hunt is kept on its date every year",
        ),
        ({"months": None}, "its whole year is one month"),
        ({"eras": [{"name": "Old", "startYear": 1}, {"name": "New", "startYear": 3}]}, "not imported: Old"),
        ({"eras": [{"name": "New", "startYear": 3}]}, "do not start again with the era New"),
        ({"cycles": {"a": {}}}, "named cycles (1)"),
    ],
)
def test_what_cannot_be_kept_is_a_named_warning(file, change, warning):
    assert warned(imported(file | change), warning)

import json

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
    assert eighths(result.calendar, 13) == "0112334556770"


def test_a_file_whose_keys_were_sorted_reads_the_same(file):
    for part in ("months", "days"):
        for ordinal, entry in enumerate(file[part]["values"].values(), 1):
            entry["ordinal"] = ordinal
    assert imported(json.loads(json.dumps(file, sort_keys=True))) == imported(file)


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
    file["years"]["leapYear"] = None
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
        ({"eras": [{"name": "Old", "startYear": 1, "endYear": 2}]}, "Old ends with 2 in the file"),
        ({"eras": [{"name": "New", "startYear": 3}]}, "do not start again with an era"),
        ({"cycles": {"a": {}}}, "named cycles (1)"),
    ],
)
def test_what_cannot_be_kept_is_a_named_warning(file, change, warning):
    assert warned(imported(file | change), warning)


@pytest.fixture
def moon(file):
    return file["moons"]["a"]


@pytest.mark.parametrize("year_zero", [0, 2, 1002])
def test_a_moons_reference_year_is_the_year_as_shown(file, year_zero):
    file["years"]["yearZero"] = year_zero
    calendar = imported(file).calendar
    assert calendar.moon_age(calendar.satellites[0], 1) == 0


@pytest.mark.parametrize(("version", "year"), [("0.11.2", 1), ("1.0.4", 1), ("1.0.5", 3), ("1.0.10", 3)])
def test_an_older_export_counts_a_moons_year_from_year_zero(file, moon, version, year):
    expected = imported(file).calendar
    moon["referenceDate"]["year"] = year
    assert imported(file | {"metadata": {"version": version}}).calendar == expected


@pytest.mark.parametrize(
    ("cycle", "phases"), [(28, "00011112223333444555566677770"), (5, "024570"), (8.25, "0123456700")]
)
def test_a_day_has_the_phase_of_its_middle(file, moon, cycle, phases):
    moon["cycleLength"] = cycle
    assert eighths(imported(file).calendar, len(phases)) == phases


def test_a_new_moon_may_run_over_the_end_of_the_cycle(file, moon):
    moon |= {"cycleLength": 16, "referencePhase": 4}
    for number, phase in enumerate(moon["phases"].values()):
        phase |= {"start": (number - 0.5) / 8 % 1, "end": (number + 0.5) / 8}
    result = imported(file)
    assert (eighths(result.calendar, 17), result.warnings) == ("44556677001122334", [])


def test_phases_with_a_gap_are_warned_of(file, moon):
    moon["phases"]["Full Moon"]["end"] = 0.5
    assert warned(imported(file), "phases of Pale leave gaps or overlap")


@pytest.mark.parametrize("anchor", [{"year": 3}, {"year": None}, {"year": None, "resetCycle": True}])
def test_an_anchored_moon_has_its_anchors_phase_and_a_warning(file, moon, anchor):
    moon["anchorPhases"] = {"a": {"month": 3, "dayOfMonth": 3, "phaseIndex": 4} | anchor}
    result = imported(file)
    assert result.calendar.moons(1)[0].name == "full"
    assert warned(result, "Pale is anchored")


def test_a_random_moon_is_warned_of(file, moon):
    moon["phaseMode"] = "randomized"
    assert warned(imported(file), "Pale has random phases")


@pytest.mark.parametrize(
    ("month", "weekday", "is_moved"), [("Birch", "Three", False), ("Cedar", "Two", True)]
)
def test_a_pinned_month_starts_earlier_by_the_intercalary_days_before_it(file, month, weekday, is_moved):
    file["months"]["values"][month]["startingWeekday"] = 2
    result = imported(file)
    assert result.calendar.date(result.calendar.parse(f"1 {month} 3")).weekday == weekday
    assert warned(result, "fixed first weekday") == is_moved


def test_a_festival_that_begins_in_an_intercalary_month_takes_no_more_days_from_the_week(file):
    file["festivals"]["a"] |= {"month": 2, "dayOfMonth": 0, "duration": 2, "countsForWeekday": False}
    assert imported(file).calendar.date(1).weekday == "Two"


def test_periodic_seasons_drift_by_the_leap_days_since_year_zero(file):
    seasons = zip(file["seasons"]["values"].values(), (10, 11, 10, 10), strict=True)
    file["seasons"] = {"type": "periodic", "values": [each | {"duration": days} for each, days in seasons]}
    result = imported(file)
    assert [(start.month, start.day) for start in result.calendar.seasons] == [
        (0, 10),
        (2, 1),
        (3, 10),
        (4, 10),
    ]
    assert warned(result, "drift from year to year")

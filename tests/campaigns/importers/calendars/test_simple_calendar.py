import pytest

from tests.campaigns.importers.calendars.files import eighths, imported, simple_calendar, warned
from weather.season import SEASONS


@pytest.fixture
def file():
    return simple_calendar()


@pytest.fixture
def data(file):
    return file["calendars"][0]


def test_the_date_weekday_and_moon_are_the_programs(file):
    # 40 + 23 weekdays since year 2 began on the second weekday.
    result = imported(file)
    assert (result.program, len(result.warnings)) == ("Simple Calendar", 1)
    assert warned(result, "rounding starts some phases of the moon a day late")
    assert (result.calendar.label(1), result.calendar.date(1).weekday) == ("4 Cedar 3 AF", "Two")
    assert eighths(result.calendar, 13) == "0112334556770"


def test_a_preset_and_a_version_1_export_read_like_an_export(file, data):
    expected = imported(file).calendar
    assert imported({"calendar": data}).calendar == expected
    for month, number in zip(data["months"], (1, 2, -1, 3, 4), strict=True):
        month["numericRepresentation"] = number
    data["moons"][0]["firstNewMoon"] |= {"month": 3, "day": 4}
    old = {
        "currentDate": {"year": 3, "month": 3, "day": 4},
        "monthSettings": data["months"],
        "weekdaySettings": data["weekdays"],
        "yearSettings": data["year"],
        "leapYearSettings": data["leapYear"],
        "moonSettings": data["moons"],
        "seasonSettings": [
            {"name": each, "startingMonth": each.order + 1, "startingDay": 1} for each in SEASONS
        ],
    }
    assert imported(old).calendar == expected


def test_leap_lengths_are_ignored_without_a_leap_rule(file, data):
    data["leapYear"]["rule"] = "none"
    assert imported(file).calendar.leaps == ()


def test_gregorian_leap_years_count_from_the_starting_year(file, data):
    data["leapYear"] = {"rule": "Gregorian", "startingYear": 1}
    years = imported(file).calendar.years
    assert [years[year].days for year in (4, 5, 101, 401)] == [41, 42, 41, 42]


def test_a_pinned_month_starts_on_its_weekday_and_moves_no_other(file, data):
    unpinned = imported(file).calendar
    data["months"][3]["startingWeekday"] = 3
    calendar = imported(file).calendar
    assert calendar.date(calendar.parse("1 Cedar 3")).weekday == "Three"
    assert calendar.date(10) == unpinned.date(10)


def test_an_included_intercalary_month_has_weekdays(file, data):
    data["months"][2]["intercalaryInclude"] = True
    calendar = imported(file).calendar
    assert calendar.date(calendar.parse("Feast 2"))[-2:] == ("One", "Feast")


def test_a_moon_that_resets_in_leap_years_is_new_on_its_date_in_each(file, data):
    data["moons"][0]["firstNewMoon"]["yearReset"] = "leap-year"
    calendar = imported(file).calendar
    ages = [
        calendar.moon_age(calendar.satellites[0], calendar.parse(f"4 Cedar {year}")) for year in (4, 5, 100)
    ]
    assert ages == [0, 41.5 % 12, 0]


@pytest.mark.parametrize(
    ("names", "seasons", "warning"),
    [
        (
            ["Frost", "Mud", "Hochsommer", "Fall"],
            "winter spring summer autumn",
            "Frost as winter, Mud as spring",
        ),
        (["Wet", "Summer", "Dry", "Cold"], "spring summer autumn winter", "Wet as spring, Dry as autumn"),
        (["A", "B", "C", "D"], "winter spring summer autumn", "A as winter"),
        (
            ["Winter", "Autumn", "Summer", "Spring"],
            "winter spring summer autumn",
            "do not make four in order",
        ),
    ],
)
def test_four_seasons_of_any_name_are_mapped_with_a_warning(file, data, names, seasons, warning):
    for season, name in zip(data["seasons"], names, strict=True):
        season["name"] = name
    result = imported(file)
    assert [start.season for start in result.calendar.seasons] == seasons.split()
    assert warned(result, warning)


def test_a_fifth_season_keeps_its_name_and_counts_as_one_of_the_four(file, data):
    data["seasons"].append({"name": "High Summer", "startingMonth": 3, "startingDay": 3})
    result = imported(file)
    assert (result.calendar.season_name(1), result.calendar.season(1)) == ("High Summer", "summer")
    assert warned(result, "counts High Summer as summer")


@pytest.mark.parametrize(
    ("part", "change", "warning"),
    [
        ("month", {"numericRepresentationOffset": 5}, "Ash are numbered from 1, not from 6"),
        ("month", {"name": "birch"}, "Several months are called Birch"),
        ("month", {"name": "x" * 90}, "is cut to 80 characters"),
        ("year", {"prefix": "Year of"}, "“Year of” is written after the year"),
        ("year", {"yearNames": ["Rat", "Ox"]}, "year names (2) are not imported"),
        ("moon", {"phases": [{"name": "Open"}, {"name": "Shut"}]}, "Pale has phases of its own"),
        ("moon", {"cycleLength": 30}, "phase lengths of Pale do not fit"),
        ("moon", {"cycleDayAdjust": 3}, "cycle adjustment of Pale lengthens its new moon"),
        ("calendar", {"leapYear": {"rule": "custom", "customMod": 2, "startingYear": 10}}, "moves Pale"),
        ("season", {"startingDay": 20}, "moved to 10 Ash"),
        ("calendar", {"general": {"pf2eSync": True}, "year": {"postfix": "AR"}}, "Pathfinder"),
        ("file", {"notes": {"a": [{}, {}]}}, "notes (2) are not imported"),
    ],
)
def test_what_cannot_be_kept_is_a_named_warning(file, data, part, change, warning):
    parts = {"file": file, "calendar": data, "year": data["year"]}
    parts |= {name: data[f"{name}s"][0] for name in ("month", "moon", "season")}
    parts[part] |= change
    assert warned(imported(file), warning)


def test_further_calendars_in_an_export_are_named(file):
    file["calendars"].append({"name": "Elvish"})
    assert warned(imported(file), "This is Calendar 1; you can choose Elvish")
    file["calendars"].reverse()
    assert imported(file, 2).calendar == imported(simple_calendar()).calendar


def test_a_moon_whose_days_fall_on_no_edge_needs_no_warning(file, data):
    data["moons"][0]["cycleDayAdjust"] = 0.5
    assert imported(file).warnings == []


@pytest.mark.parametrize(
    ("year_zero", "starting_year", "weekday"),
    [(0, 0, "Three"), (0, 1, "One"), (1, 1, "One"), (1, -1, "Two")],
)
def test_weekdays_follow_the_programs_own_count_of_leap_years(file, data, year_zero, starting_year, weekday):
    data["months"][0]["numberOfLeapYearDays"] = 11
    data["year"]["yearZero"], data["leapYear"]["startingYear"] = year_zero, starting_year
    assert imported(file).calendar.date(1).weekday == weekday


def test_weekdays_that_jump_until_the_starting_year_are_warned_of(file, data):
    data["months"][0]["numberOfLeapYearDays"] = 11
    data["leapYear"]["startingYear"] = 10
    assert warned(imported(file), "weekdays jump")


def test_a_moon_is_not_reset_in_the_years_that_its_interval_divides(file, data):
    data["leapYear"]["rule"] = "none"
    data["moons"][0]["firstNewMoon"] |= {"yearReset": "x-years", "yearX": 4, "year": 100}
    calendar = imported(file).calendar
    days = [calendar.parse(f"4 Cedar {year}") for year in (100, 104, 105, 108)]
    assert [calendar.moon_age(calendar.satellites[0], day) for day in days] == [
        0,
        164 % 12,
        41.25 % 12,
        328 % 12,
    ]


@pytest.mark.parametrize(("pin", "weekday", "cure"), [(1, "One", "untick"), (2, "Two", "under More")])
def test_every_month_on_one_weekday_is_kept_and_named_as_the_programs_fault(file, data, pin, weekday, cure):
    for month in data["months"]:
        month["startingWeekday"] = pin
    result = imported(file)
    assert {
        result.calendar.date(result.calendar.parse(f"1 {name}")).weekday for name in ("Ash", "Damson")
    } == {weekday}
    assert warned(result, "known fault of Simple Calendar")
    assert warned(result, cure)

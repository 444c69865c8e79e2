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
    assert (result.program, result.warnings) == ("Simple Calendar", [])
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
    assert warned(imported(file), "Only the first calendar in the file is imported, not Elvish")

import pytest

from tests.campaigns.importers.calendars.files import (
    calendaria,
    fantasy_calendar,
    imported,
    simple_calendar,
    warned,
)


def years(calendar, *running):
    return [calendar.year_name(calendar.years.start(year) - calendar.offset) for year in running]


@pytest.mark.parametrize(
    ("settings", "year_zero", "names"),
    [
        ({}, False, ["4 AF", "5 New", "6 New"]),
        ({"restart": True}, False, ["4 AF", "1 New", "2 New"]),
        ({"restart": True}, True, ["4 AF", "0 New", "1 New"]),
        ({"restart": True, "ends_year": True}, False, ["4 AF", "5 AF", "1 New"]),
        ({"restart": True, "use_custom_format": True}, False, ["4 AF", "5 New", "6 New"]),
    ],
)
def test_fantasy_calendars_eras_count_as_its_heading_does(settings, year_zero, names):
    file = fantasy_calendar()
    era = {"name": "New", "formatting": "Year {{year}}", "settings": settings, "date": {"year": 5}}
    file["static_data"]["eras"].append(era)
    file["static_data"]["settings"]["year_zero_exists"] = year_zero
    assert years(imported(file).calendar, 4, 5, 6) == names


@pytest.mark.parametrize(
    ("format", "names"), [("Y G", ["0 BF", "4 AF", "5 NA"]), ("[yearInEra] G", ["10 BF", "4 AF", "1 NA"])]
)
def test_calendarias_eras_restart_if_its_formats_show_the_year_in_the_era(format, names):
    eras = [
        {"abbreviation": "NA", "startYear": 5},
        {"abbreviation": "AF", "startYear": 1},
        {"abbreviation": "BF", "startYear": -9, "endYear": 0},
    ]
    calendar = imported(calendaria() | {"eras": eras, "dateFormats": {"yearLabel": format}}).calendar
    assert years(calendar, 0, 4, 5) == names


def with_seasons(*starts):
    file = simple_calendar()
    file["calendars"][0]["seasons"] = [
        {"name": name, "startingMonth": month, "startingDay": 0} for name, month in starts
    ]
    return imported(file)


def test_wet_and_dry_keep_their_names_and_the_rains_come_in_summer():
    calendar = with_seasons(("Wet", 0), ("Dry", 3)).calendar
    days = [calendar.parse(date) for date in ("1 Ash", "1 Birch", "Feast", "1 Cedar", "1 Damson")]
    assert [calendar.season_name(day) for day in days] == ["Wet", "Wet", "Wet", "Dry", "Dry"]
    assert (calendar.season(days[1]), calendar.season(days[4])) == ("summer", "winter")
    assert calendar.season_name(days[1], southern=True) == "Dry"


@pytest.mark.parametrize("count", [1, 2, 3, 5])
def test_any_number_of_seasons_keep_their_names_and_dates(count):
    starts = list(zip("VWXYZ", range(count), strict=False))
    assert [(each.name, each.month) for each in with_seasons(*starts).calendar.own_seasons] == starts


def test_seasons_that_start_together_are_a_warning():
    assert warned(with_seasons(("Wet", 0), ("Dry", 0)), "start on one day")

import pytest

from tests.campaigns.importers.calendars.files import eighths, fantasy_calendar, imported, warned


@pytest.fixture
def file():
    return fantasy_calendar()


@pytest.fixture
def data(file):
    return file["static_data"]


def test_the_date_weekday_and_moon_are_the_programs(file):
    # 41 + 42 + 24 = 107 days since its first day, three of them feasts outside the week.
    result = imported(file)
    assert (result.program, result.warnings) == ("Fantasy Calendar", [])
    assert (result.calendar.label(1), result.calendar.date(1).weekday) == ("4 Cedar 3 AF", "One")
    assert eighths(result.calendar, 8) == "12345670"


def test_without_overflow_every_month_starts_the_week(file, data):
    data["year_data"]["overflow"] = False
    calendar = imported(file).calendar
    assert {calendar.date(calendar.parse(f"1 {name}")).weekday for name in ("Ash", "Birch", "Damson")} == {
        "One"
    }


@pytest.mark.parametrize(
    ("interval", "offset", "years"),
    [
        ("6,!3,1", 0, [1, 2, 4, 5, 6, 7, 8]),
        ("4", 1, [1, 5, 9]),
        ("+!8,5,+4", 2, [2, 4, 7]),
        ("!8,4,2", 0, [2, 4, 6]),
        ("6,!3,!2,1", 0, [1, 5, 6, 7]),
        ("4,!2", 0, [4, 8]),
    ],
)
def test_the_first_leap_term_that_falls_on_a_year_decides(file, data, interval, offset, years):
    data["year_data"]["leap_days"][0] |= {"interval": interval, "offset": offset}
    calendar = imported(file).calendar
    assert [year for year in range(1, 10) if calendar.years[year].days == 42] == years


def test_a_yearly_leap_day_is_a_festival_and_no_leap_rule(file, data):
    data["year_data"]["leap_days"][0] |= {"interval": "1", "intercalary": True, "day": 4}
    calendar = imported(file).calendar
    assert (calendar.leaps, calendar.common_year_days) == ((), 42)
    assert calendar.date(calendar.parse("5 Ash 3"))[-2:] == (None, "Extra")


def test_a_day_set_into_a_month_is_there_only_in_leap_years(file, data):
    data["year_data"]["leap_days"][0] |= {"intercalary": True, "day": 4}
    calendar = imported(file).calendar
    assert [calendar.date(calendar.parse(f"5 Ash {year}")).festival for year in (3, 4)] == [None, "Extra"]


def test_a_leap_month_comes_in_its_years(file, data):
    data["year_data"]["timespans"][2] |= {"interval": 3, "offset": 1, "length": 5}
    calendar = imported(file).calendar
    assert [calendar.years[year].lengths[2] for year in range(1, 6)] == [5, 0, 0, 5, 0]


@pytest.mark.parametrize(("year_zero", "next_year"), [(False, 1), (True, 0)])
def test_year_zero_exists_only_if_the_file_says_so(file, data, year_zero, next_year):
    data["settings"]["year_zero_exists"] = year_zero
    file["dynamic_data"] = {"year": -1, "timespan": 4, "day": 10}
    calendar = imported(file).calendar
    assert (calendar.date(1).year, calendar.date(2).year, calendar.date(2).weekday) == (-1, next_year, "Two")


def test_a_moon_that_rounds_down_changes_phase_later(file, data):
    data["moons"][0] |= {"cycle": 16, "shift": 107, "cycle_rounding": "floor"}
    assert eighths(imported(file).calendar, 6) == "001122"


def test_periodic_seasons_get_their_dates_of_the_current_year(file, data):
    lengths = {"transition_length": 10, "duration": 0.3625}
    data["seasons"]["data"] = [{"name": season["name"]} | lengths for season in data["seasons"]["data"]]
    data["seasons"]["global_settings"] = {"periodic_seasons": True, "season_offset": 2}
    result = imported(file)
    assert [(start.month, start.day) for start in result.calendar.seasons] == [(0, 3), (1, 4), (3, 3), (4, 4)]
    assert warned(result, "keep their dates of the current year")


def test_a_summer_and_a_winter_alone_are_taken_as_the_middles_of_those_seasons(file, data):
    data["seasons"]["data"] = [
        {"name": "Winter", "timespan": 0, "day": 6},
        {"name": "Summer", "timespan": 3, "day": 6},
    ]
    result = imported(file)
    assert warned(result, "four are proposed: winter from 1 Ash, spring from 1 Birch, summer from 1 Feast")


@pytest.mark.parametrize(
    ("part", "change", "warning"),
    [
        ("leap", {"adds_week_day": True}, "Extra does not lengthen the week"),
        ("leap", {"intercalary": True, "not_numbered": True}, "Extra takes a number"),
        ("leap", {"timespan": 9}, "Extra is not imported: its month is not in the file"),
        ("leap", {"interval": "199,211"}, "Extra is not imported: with it the leap years take over"),
        ("leap", {"interval": "!4"}, "Extra is not imported: it falls in no year"),
        ("now", {"epoch": 108}, "counts 108 days to today, but the months and leap days read here make 107"),
        ("month", {"week": ["Up", "Down"]}, "always starts that week afresh"),
        ("month", {"interval": 2}, "Ash, is itself a leap month"),
        ("moon", {"custom_phase": True, "custom_cycle": "1,0,4"}, "Pale has its own list of phases"),
        ("moon", {"hidden": True}, "Pale is hidden from players"),
        ("era", {"settings": {"ends_year": True}}, "ends a year early"),
        ("era", {"date": {"year": 9, "day": 40}}, "AF begins on no real day, so it is moved to 11 Ash 9"),
        ("now", {"day": 11}, "current date is not in its calendar"),
    ],
)
def test_what_cannot_be_kept_is_a_named_warning(file, data, part, change, warning):
    parts = {
        "leap": data["year_data"]["leap_days"][0],
        "month": data["year_data"]["timespans"][0],
        "moon": data["moons"][0],
        "era": data["eras"][0],
        "now": file["dynamic_data"],
    }
    parts[part] |= change
    assert warned(imported(file), warning)


def test_a_century_is_skipped_however_many_shorter_intervals_fall_on_it(file, data):
    data["year_data"]["leap_days"][0]["interval"] = "!100,20,4"
    years = imported(file).calendar.years
    assert [years[year].days for year in (1580, 1596, 1600, 1601)] == [42, 42, 41, 41]


def test_a_cyclic_leap_day_lists_its_years_in_a_cycle(file, data):
    listed = [2, 5, 7, 10, 13, 16, 18, 21, 24, 26, 30]
    leap_day = {"cyclic_interval": True, "offset": 30, "interval": ",".join(map(str, listed))}
    data["year_data"]["leap_days"][0] |= leap_day
    years = imported(file).calendar.years
    assert [year - 60 for year in range(61, 91) if years[year].days == 42] == listed


def test_a_moon_that_rounds_up_changes_phase_just_past_the_edge(file, data):
    data["moons"][0] |= {"cycle": 16, "shift": 107, "cycle_rounding": "ceil"}
    assert eighths(imported(file).calendar, 6) == "011223"

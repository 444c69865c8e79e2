import pytest

from tests.campaigns.importers.calendars.files import eighths, imported, seasons_and_stars, warned
from weather.errors import InputError


@pytest.fixture
def file():
    return seasons_and_stars()


def test_the_year_has_its_dates_weekdays_seasons_and_moon(file):
    calendar = imported(file).calendar
    assert [calendar.label(day) for day in (1, 21, 22)] == ["1 Ash 3 AF", "Feast 3 AF", "1 Cedar 3 AF"]
    assert [calendar.date(day).weekday for day in (1, 20, 21, 22)] == ["One", "Two", None, "Three"]
    assert [calendar.season_name(day) for day in (21, 22)] == ["spring", "summer"]
    assert (eighths(calendar, 12), calendar.years[4].days) == ("112334556770", 42)


def test_a_festival_before_a_month_may_come_only_in_leap_years_and_last_some_days(file):
    file["intercalary"] = [{"name": "Games", "before": "Ash", "days": 3, "leapYearOnly": True}]
    calendar = imported(file).calendar
    assert [calendar.label(day) for day in (1, 43, 44)] == ["1 Ash 3 AF", "3 Games 4 AF", "1 Ash 4 AF"]


def test_a_variant_is_chosen_by_name_or_is_the_default(file):
    calendar = imported(file, "Late").calendar
    assert calendar.label(22) == "1 Pine 103 AF"
    file["variants"]["late"]["default"] = True
    assert (imported(file).calendar, imported(file).choices) == (calendar, ())


def test_what_a_file_leaves_out_is_earths():
    result = imported({"id": "bare", "translations": {"en": {}}})
    assert (result.calendar.label(60), result.calendar.date(1).weekday) == ("29 February 2024", "Monday")
    assert warned(result, "no months or weekdays or year")


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        ({"intercalary": [{"name": "Lost", "after": "Elm"}]}, "Lost is beside no month"),
        ({"intercalary": [{"name": "Eve", "before": "Ash"}]}, "before Ash into the week only after"),
        ({"leapYear": {"rule": "gregorian", "month": "Elm"}}, "no month Elm"),
        ({"seasons": [{"name": "Rains", "startMonth": 2, "endMonth": 2}]}, "leave gaps"),
        ({"compatibility": {"pf2e": {"weekdayOffset": 2}}}, "shifts this calendar’s weekdays"),
        ({"events": [{}]}, "events (1) are not imported"),
    ],
)
def test_what_cannot_be_kept_is_a_named_warning(file, change, warning):
    assert warned(imported(file | change), warning)


def test_a_file_of_variants_alone_names_the_calendar_that_it_needs():
    with pytest.raises(InputError, match="only variants of its “gregorian” calendar"):
        imported({"id": "trek", "translations": {"en": {}}, "baseCalendar": "gregorian", "variants": {}})

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.forms.calendar import CalendarEditor, Draft
from campaigns.importers.calendars import read_calendar
from tests.campaigns.importers.calendars.files import ALL, donjon, imported
from tests.weather.calendar.damage import damaged
from tests.weather.calendar.examples import HARVEST, SMALL, calendars
from weather.calendar import EARTH


def through_the_editor(calendar, today=1):
    return CalendarEditor(Draft.submitted(Draft.of(calendar, today).data()), today).calendar


def edited(calendar, *buttons, **typed):
    changes = {name.replace("__", "-"): value for name, value in typed.items()}
    draft = Draft.submitted(Draft.of(calendar, 1).data() | changes)
    for button in buttons:
        draft.change(button)
    return CalendarEditor(draft, 1)


@settings(max_examples=50)
@given(calendars(), st.integers(-500, 50_000))
def test_any_calendar_comes_through_the_editor_unchanged(calendar, today):
    assert through_the_editor(calendar, today) == calendar


@pytest.mark.parametrize(
    "file", [*ALL, lambda: donjon() | {"n_months": 70, "months": [], "month_len": [3] * 70}]
)
def test_an_import_comes_through_the_editor_unchanged(file):
    calendar = imported(file()).calendar
    assert through_the_editor(calendar) == calendar


def test_every_sample_comes_through_the_editor_unchanged(shared):
    samples = [
        read_calendar(path.read_bytes()).calendar for path in shared.glob("samples/calendars/*/*.json")
    ]
    assert samples
    assert [through_the_editor(calendar, today=400) for calendar in samples] == samples


def test_changing_todays_date_leaves_each_date_its_weekday_and_moons():
    assert edited(HARVEST, day="14", month="12", year="1030").calendar == HARVEST.dated(1, "14 Harvest 1030")


def test_today_keeps_its_date_when_an_earlier_month_grows():
    assert edited(EARTH, months__0__days="40").calendar.label(1) == "1 April 1200"


def test_weekdays_may_be_typed_with_commas_and_a_cycle_with_a_decimal_comma():
    calendar = edited(
        EARTH, weekdays="Sun, Moon ,Star", first_weekday="2", satellites__0__cycle="29,5"
    ).calendar
    assert (calendar.weekdays, calendar.satellites[0].cycle) == (("Sun", "Moon", "Star"), 29.5)
    assert calendar.date(calendar.year_span(1)[0]).weekday == "Moon"


@pytest.mark.parametrize("button", ["add months-0", "up months-3", "down months-2", "remove months-6"])
def test_seasons_leap_days_and_today_stay_with_their_months_when_months_move(button):
    calendar = edited(EARTH, button).calendar
    named = [calendar.months[part.month].name for part in (*calendar.seasons, *calendar.leaps)]
    assert calendar.months != EARTH.months
    assert named == ["March", "June", "September", "December", "February"]
    assert calendar.label(1) == "1 April 1200"


def test_what_named_a_removed_month_asks_for_another():
    assert edited(EARTH, "remove months-1").problems == ["Leap rule 1, month: This field is required."]


@pytest.mark.parametrize("group", ["months", "leaps", "festivals", "satellites"])
def test_new_rows_are_ready_to_save(group):
    calendar = edited(SMALL, f"add {group}-0", f"add {group}-99").calendar
    assert len(getattr(calendar, group)) == len(getattr(SMALL, group)) + 2


@pytest.mark.parametrize("button", ["up months-0", "down months-3", "remove months-9", "add ages-0", "save"])
def test_a_button_that_does_not_apply_changes_nothing(button):
    assert edited(SMALL, button).calendar == SMALL


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ({"months__6__days": "many"}, "July, days: Enter a whole number."),
        ({"months__6__days": "0"}, "July has no days in any year"),
        ({"months__6__name": "june"}, "Two months are called June"),
        ({"leaps__0__years": "now and then"}, "is not a leap rule"),
        ({"day": "31"}, "no day 31 of April"),
        ({"year": "0"}, "no year 0"),
        ({"satellites__0__cycle": "0"}, "cycle of Moon must be from 1"),
        ({"satellites__0__day": "40"}, "For Moon: There is no day 40"),
        ({"seasons__0__season": "autumn"}, "seasons must run"),
    ],
)
def test_a_mistake_is_named_and_makes_no_calendar(typed, problem):
    editor = edited(EARTH, **typed)
    assert editor.calendar is None
    assert problem in editor.problems[0]


@settings(max_examples=100)
@given(st.data())
def test_anything_typed_is_a_calendar_or_a_problem(data):
    typed = data.draw(damaged(Draft.of(EARTH, 1).data()))
    editor = CalendarEditor(Draft.submitted({name: str(value) for name, value in typed.items()}), 1)
    assert bool(editor.calendar) != bool(editor.problems)


def age_on(editor, date):
    calendar = editor.calendar
    return calendar.moon_age(calendar.satellites[0], calendar.parse(date))


RETYPED = {"satellites__0__cycle": "28", "satellites__0__day": "5", "satellites__0__month": "4"}


def test_a_moon_typed_over_another_does_not_keep_its_age():
    assert age_on(edited(EARTH, **RETYPED), "5 April 1200") == 0


def test_an_age_typed_with_the_moon_is_kept():
    assert age_on(edited(EARTH, **RETYPED, satellites__0__age="0.5"), "5 April 1200") == 0.5


def test_a_moon_keeps_its_age_when_it_is_renamed_and_its_month_is_renumbered():
    draft = Draft.submitted(Draft.of(EARTH, 1).data() | {"satellites-0-name": "Luna"})
    age = draft.rows["satellites"][0]["age"]
    draft.change("add months-0")
    assert Draft.submitted(draft.data()).rows["satellites"][0]["age"] == age != ""


def test_a_row_is_unfolded_while_a_rare_field_holds_something():
    months = edited(SMALL, months__1__first_weekday="2").rows["months"]
    assert [row.is_unfolded for row in months] == [False, True, False, False]

import pytest

from tests.campaigns.importers.calendars.files import donjon, eighths, imported, warned


def test_the_date_weekday_and_moon_are_the_programs():
    # 3 × 41 + 1 − 12 = 112 days, which is seven whole cycles.
    result = imported(donjon())
    assert (result.program, result.calendar.label(1), result.calendar.date(1).weekday) == (
        "donjon",
        "1 Ash 3",
        "Two",
    )
    assert eighths(result.calendar, 17) == "00112233445566770"


def test_months_keep_the_order_of_their_list_and_all_advance_the_week():
    calendar = imported(donjon()).calendar
    assert [month.name for month in calendar.months] == ["Ash", "Birch", "Feast", "Cedar", "Damson"]
    assert (calendar.label(21), calendar.date(21).weekday) == ("1 Feast 3", "One")


def test_what_has_no_name_is_found_and_called_by_its_position():
    unnamed = {
        "n_months": 3,
        "months": [None, "Rain"],
        "month_len": {"0": 20, "Rain": 1, "2": 20},
        "weekdays": [],
    }
    calendar = imported(donjon() | unnamed | {"moons": [], "lunar_cyc": {"0": 5}}).calendar
    assert [(month.name, month.days) for month in calendar.months] == [
        ("Month 1", 20),
        ("Rain", 1),
        ("Month 3", 20),
    ]
    assert (calendar.weekdays[2], calendar.moons(1)[0].moon) == ("Weekday 3", "Moon 1")


def test_twelve_months_without_seasons_get_the_usual_four():
    months = {"year_len": 360, "n_months": 12, "months": [], "month_len": [30] * 12}
    proposal = "spring from 1 Month 3, summer from 1 Month 6, autumn from 1 Month 9, winter from 1 Month 12"
    assert warned(imported(donjon() | months), f"The file has no seasons, so four are proposed: {proposal}.")


def test_a_wrong_year_length_and_a_users_own_keys_are_named():
    result = imported(donjon() | {"year_len": 50, "festivals": [], "era": "AF", "notes": {"3-1-1": "Rain"}})
    assert result.calendar.era == "AF"
    assert warned(result, "its months add up to 41")
    assert warned(result, "not imported: festivals")
    assert warned(result, "notes (1)")


@pytest.mark.parametrize(("weekdays", "jumps"), [(3, True), (1, False)])
def test_moons_that_jump_at_new_year_are_warned_of(weekdays, jumps):
    assert warned(imported(donjon() | {"week_len": weekdays}), "moons jump at each new year") == jumps

import pytest

from tests.campaigns.importers.calendars.files import calendaria, calendaria_settings, imported, warned
from weather.errors import InputError


def without_calendar(**settings):
    return {"version": "1.1.2", "exportedAt": "2026", "settings": settings}


def test_the_settings_export_counts_its_current_year_from_year_zero():
    assert imported(calendaria_settings()) == imported(calendaria())


@pytest.mark.parametrize(("active", "chosen", "lacks"), [("b", 1, False), ("harptos", 0, True)])
def test_without_the_calendar_in_use_it_offers_those_that_the_gm_made(active, chosen, lacks):
    made = {key: calendaria() | {"name": key.upper()} for key in "ab"}
    result = imported(without_calendar(customCalendars=made, activeCalendar=active))
    assert (result.choices, result.chosen) == (("A", "B"), chosen)
    assert warned(result, "lacks the calendar that was in use") == lacks


def test_without_any_calendar_it_says_how_to_include_one():
    with pytest.raises(InputError, match=r"made without its calendar.*tick the box"):
        imported(without_calendar(activeCalendar="harptos"))

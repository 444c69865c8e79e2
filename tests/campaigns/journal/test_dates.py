import pytest

from campaigns.forms.journal import FilterForm
from campaigns.history.world import calendar_of
from tests.factories import first_party, skip


def read(campaign, **filters):
    form = FilterForm(filters, campaign)
    assert form.is_valid(), form.errors
    selection = form.selection(for_gm=True)
    days = [day for day in (selection.first, selection.last) if day is not None]
    return " to ".join(map(calendar_of(campaign).label, days))


def test_a_date_without_a_year_is_a_played_day_or_the_nearest_to_one(played):
    red = first_party(played)
    skip(red, 250)  # To 15 December 1021.
    for filters, dates in [
        ({"first": "1 March"}, "1 March 1021"),
        ({"last": "1 March"}, "1 March 1021"),
        ({"first": "20 February"}, "20 February 1021"),
        ({"last": "25 December"}, "25 December 1021"),
        ({"first": "1 March", "last": "25 December"}, "1 March 1021 to 25 December 1021"),
        ({"first": "1 December", "last": "1 February"}, "1 December 1021 to 1 February 1022"),
        ({"first": "1 March 1022"}, "1 March 1022"),
        ({"first": "-3", "last": "tomorrow"}, "12 December 1021 to 16 December 1021"),
        ({"last": "31"}, "31 December 1021"),
    ]:
        assert read(played, party=red.pk, **filters) == dates


def test_of_several_years_the_latest_that_the_party_played_is_meant(played):
    red, grey = played.parties.all()
    skip(red, 340)  # To 15 March 1022.

    assert read(played, first="6 March") == read(played, first="6 March", party=red.pk) == "6 March 1022"
    assert read(played, first="6 March", party=grey.pk) == "6 March 1021"
    assert read(played, first="1 March", last="31 March") == "1 March 1022 to 31 March 1022"
    assert read(played, first="1 March", last="1 June 1021") == "1 March 1021 to 1 June 1021"


@pytest.mark.parametrize(("chosen", "date"), [("Grey Band", "8 March 1021"), (None, "10 April 1021")])
def test_today_is_that_of_the_party_chosen_or_else_at_the_table(played, chosen, date):
    skip(first_party(played), 1)
    party = played.parties.filter(name=chosen).first()

    assert read(played, last="today", party=party and party.pk) == date

import pytest

from campaigns.templatetags.navigation import campaign_tabs, site_tabs


@pytest.mark.parametrize(
    ("page", "label"),
    [
        ("", "Table"),
        ("parties/3/", "Parties"),
        ("hexes/4/edit/", "Map"),
        ("rulings/new/", "Journal"),
        ("calendar/import/", "Settings"),
        ("gms/", "Settings"),
    ],
)
def test_the_current_tab_is_the_one_the_page_lies_under(page, label):
    assert campaign_tabs(f"/c/map/{page}", "map")["current"].label == label


def test_the_first_tab_of_the_site_is_not_current_on_every_page():
    assert site_tabs("/")["current"].label == "Campaigns"
    assert site_tabs("/climates/Cfb/")["current"].label == "Climates"
    assert site_tabs("/help/")["current"] is None

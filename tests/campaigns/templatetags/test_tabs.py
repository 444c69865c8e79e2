import pytest
from django.http import HttpResponse
from django.urls import path

from campaigns.templatetags.tabs import CAMPAIGN_TABS, SETTINGS_TABS, campaign_tabs, settings_tabs

pytestmark = pytest.mark.urls(__name__)

urlpatterns = [
    path("c/<slug>/" if route == "table" else f"c/<slug>/{route}/", HttpResponse, name=route)
    for route in CAMPAIGN_TABS | SETTINGS_TABS
]


@pytest.mark.parametrize(
    ("page", "label"),
    [("", "Table"), ("skip/", "Table"), ("hexes/4/edit/", "Hexes"), ("calendar/import/", "Settings")],
)
def test_the_current_tab_is_the_one_the_page_lies_under(page, label):
    assert campaign_tabs(f"/c/map/{page}", "map")["current"].label == label


def test_settings_have_a_current_tab_of_their_own():
    assert settings_tabs("/c/vale/calendar/import/", "vale")["current"].label == "Calendar"

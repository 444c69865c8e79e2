import pytest

from campaigns.reader import UNITS_COOKIE, units_of
from weather.units import Units


@pytest.mark.parametrize(
    ("cookie", "units"), [("metric", Units.METRIC), ("", Units.IMPERIAL), ("cubits", Units.IMPERIAL)]
)
def test_a_reader_sees_imperial_units_unless_they_chose_metric(rf, cookie, units):
    rf.cookies[UNITS_COOKIE] = cookie
    assert units_of(rf.get("/")) is units


def test_choosing_units_needs_no_account_and_returns_to_the_page(client):
    response = client.post("/units/", {"units": "metric", "next": "/c/vale/map/?day=3"})
    assert response.url == "/c/vale/map/?day=3"
    assert response.cookies[UNITS_COOKIE].value == "metric"


@pytest.mark.parametrize("page", ["", "https://elsewhere.invalid/", "//elsewhere.invalid", "javascript:1"])
def test_the_way_back_never_leaves_the_site(client, page):
    assert client.post("/units/", {"units": "metric", "next": page}).url == "/"


def test_unknown_units_are_refused(client):
    response = client.post("/units/", {"units": "cubits"})
    assert response.status_code == 400
    assert UNITS_COOKIE not in response.cookies

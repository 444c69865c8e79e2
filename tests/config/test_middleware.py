import pytest
from django.db import OperationalError, connection
from django.urls import reverse

pytestmark = pytest.mark.django_db


@pytest.fixture
def outage():
    def fail(*arguments):
        raise OperationalError("the server closed the connection")

    return lambda: connection.execute_wrapper(fail)


def test_health_is_told_to_any_host_without_a_redirect(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    assert client.get("/healthz", headers={"Host": "10.1.2.3:8000"}).status_code == 200


def test_health_fails_while_the_database_is_down(client, outage):
    with outage():
        assert client.get("/healthz").status_code == 503


def test_an_expired_sign_in_sends_htmx_to_the_sign_in_page_and_back(client):
    headers = {"HX-Request": "true", "HX-Current-URL": "http://testserver/c/north/?party=2"}
    response = client.post(reverse("password-change"), headers=headers)
    assert response["HX-Redirect"] == "/login/?next=/c/north/%3Fparty%3D2"
    assert "Location" not in response


def test_pages_are_kept_from_search_engines_referrers_and_shared_caches(client):
    response = client.get("/p/no-such-link/")
    assert response["X-Robots-Tag"] == "noindex, nofollow"
    assert response["Referrer-Policy"] == "same-origin"
    assert "private" in response["Cache-Control"]


def test_caches_keep_a_fragment_apart_from_its_page(client):
    assert "HX-Request" in client.get(reverse("password-change"))["Vary"]


@pytest.mark.parametrize(("address", "status"), [("/p/a%00b/", 404), ("/login/?next=%00", 400)])
def test_nul_in_an_address_never_reaches_the_database(client, address, status, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert client.get(address).status_code == status


def test_any_site_can_read_why_a_forecast_is_refused(client, outage):
    revoked = client.get("/p/revoked/forecast.json")
    with outage():
        failed = client.get("/p/revoked/forecast.json")
    assert (revoked.status_code, failed.status_code) == (404, 503)
    assert revoked["Access-Control-Allow-Origin"] == failed["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Origin" not in client.get("/p/revoked/")

import pytest
from django.template.loader import render_to_string
from django.test import Client


@pytest.mark.parametrize("name", ["400", "403", "403_csrf", "404", "500", "503"])
def test_an_error_page_needs_no_context_or_database(name):
    assert "<h1>" in render_to_string(f"{name}.html")


def test_an_expired_form_says_what_to_do():
    response = Client(enforce_csrf_checks=True).post("/units/")
    assert response.status_code == 403
    assert "reload the page" in response.text

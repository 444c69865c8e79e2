import logging

import pytest

from config.logs import Formatter


def logged(message, level=logging.ERROR, name="django.request"):
    error = ValueError(message)
    return Formatter().format(logging.LogRecord(name, level, "", 0, message, (), (ValueError, error, None)))


@pytest.mark.parametrize(
    "path", ["/p/T0KEN/", "/p/T0KEN/forecast.json", "/watch/T0KEN", "/P//T0KEN", "/join/a.T0KEN/"]
)
def test_a_secret_link_is_hidden_in_the_message_and_the_traceback(path):
    text = logged(f"Internal Server Error: {path}")
    assert "T0KEN" not in text
    assert text.count("[secret]") == 2


def test_other_addresses_are_logged_whole():
    assert logged("Not Found: /c/north/map/", logging.WARNING) == "Not Found: /c/north/map/"


def test_a_callers_mistake_is_logged_without_a_traceback():
    assert logged("Invalid host", name="django.security.DisallowedHost") == "Invalid host"

"""What a request says besides its forms. A reader's units are in a cookie, since players have no account."""

import re

from django.http import HttpRequest

from weather.units import Units

UNITS_COOKIE = "hexcast_units"


def units_of(request: HttpRequest) -> Units:
    try:
        return Units(request.COOKIES.get(UNITS_COOKIE, ""))
    except ValueError:
        return Units.IMPERIAL


def preferences(request: HttpRequest) -> dict[str, object]:
    """A context processor."""
    return {"units": units_of(request), "unit_choices": list(Units)}


def whole_number(text: str) -> int | None:
    """From an address or a hidden field, where anything else is simply ignored."""
    return int(text) if re.fullmatch(r"-?[0-9]{1,9}", text) else None

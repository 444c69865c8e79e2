"""Reads a request's units, htmx headers and numeric parameters.

Units are kept in a cookie, since players have no account.
"""

import re

from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails

from weather.units import Units

UNITS_COOKIE = "hexcast_units"


def units_of(request: HttpRequest) -> Units:
    """A form is read in the units that its page showed, even if another tab has switched them since."""
    try:
        return Units(request.POST.get("page_units") or request.COOKIES.get(UNITS_COOKIE, ""))
    except ValueError:
        return Units.IMPERIAL


def htmx_of(request: HttpRequest) -> HtmxDetails:
    """What htmx said about the request, as django-htmx's middleware read it. It is false for a plain one."""
    htmx: HtmxDetails = request.htmx  # type: ignore[attr-defined]
    return htmx


def preferences(request: HttpRequest) -> dict[str, object]:
    """A context processor that gives every template the reader's units."""
    return {"units": units_of(request), "unit_choices": list(Units)}


def whole_number(text: str) -> int | None:
    """A number from an address or a hidden field, or None if the text is not one."""
    return int(text) if re.fullmatch(r"-?[0-9]{1,9}", text) else None

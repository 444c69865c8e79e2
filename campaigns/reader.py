"""What a reader prefers. It is kept in a cookie, since players have no account."""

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

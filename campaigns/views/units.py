"""The switch between imperial and metric units."""

from datetime import timedelta

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from campaigns.reader import UNITS_COOKIE, htmx_of
from weather.units import Units

LONGEST_COOKIE_LIFE = timedelta(days=400)


@require_POST
def choose_units(request: HttpRequest) -> HttpResponse:
    units = request.POST.get("units", "")
    if units not in list(Units):
        raise BadRequest("Unknown units.")
    response = HttpResponse(status=204) if htmx_of(request) else HttpResponseRedirect(_way_back(request))
    return keeping_units(response, Units(units))


def keeping_units(response: HttpResponse, units: Units) -> HttpResponse:
    response.set_cookie(
        UNITS_COOKIE,
        units,
        max_age=LONGEST_COOKIE_LIFE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def _way_back(request: HttpRequest) -> str:
    page = request.POST.get("next", "")
    is_ours = url_has_allowed_host_and_scheme(page, request.get_host(), require_https=request.is_secure())
    return page if is_ours else "/"

"""The Today page of a party or a town link, its poll and its JSON. They show only a `PlayersView`."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from campaigns.access.campaigns import party_or_town_for_link, revision_for_link
from campaigns.history.clock import worlds_today
from campaigns.history.players import PlayersView, players_view
from campaigns.history.towns import town_view
from campaigns.history.world import World
from campaigns.macros import macro_facts
from campaigns.models import Hex, Party
from campaigns.reader import UNITS_COOKIE, htmx_of, units_of
from campaigns.views.units import keeping_units
from weather.units import Units

NO_NEWS = 204


def _view(shown: Party | Hex, units: Units) -> PlayersView:
    if isinstance(shown, Party):
        return players_view(shown, units)
    return town_view(World(shown.campaign), shown, worlds_today(shown.campaign), units)


def _context(token: str, units: Units) -> dict[str, Any]:
    shown = party_or_town_for_link(token)
    return {
        "token": token,
        "party_name": str(shown),
        "is_town": isinstance(shown, Hex),
        "revision": shown.campaign.revision,
        "view": _view(shown, units),
        "units": units,
    }


def _units_in_address(request: HttpRequest) -> Units | None:
    return Units(request.GET["units"]) if request.GET.get("units") in list(Units) else None


@require_safe
def player_page(request: HttpRequest, token: str) -> HttpResponse:
    """A link may carry its GM's units, for a reader who has not chosen any."""
    offered = None if UNITS_COOKIE in request.COOKIES else _units_in_address(request)
    response = render(request, "player/today.html", _context(token, offered or units_of(request)))
    return keeping_units(response, offered) if offered else response


@require_safe
def poll(request: HttpRequest, token: str) -> HttpResponse:
    return answer_poll(
        request, token, lambda revision: HttpResponse(_news(token, revision, units_of(request)))
    )


def answer_poll(request: HttpRequest, token: str, news: Callable[[int], HttpResponse]) -> HttpResponse:
    """Answers with `news(revision)` only if something has been written since the revision that was sent."""
    try:
        revision = revision_for_link(token)
        return (
            HttpResponse(status=NO_NEWS) if request.GET.get("revision") == str(revision) else news(revision)
        )
    except Http404:
        if htmx_of(request):
            # The link was revoked: a reload takes the weather off the screen.
            return HttpResponseClientRefresh()
        raise


@lru_cache(maxsize=256)
def _news(token: str, revision: int, units: Units) -> str:
    """Every phone at the table asks for the same thing at once, and each write raises the revision."""
    return render_to_string("player/today.html#today", _context(token, units))


@require_safe
def forecast_json(request: HttpRequest, token: str) -> HttpResponse:
    units = _units_in_address(request) or units_of(request)
    return JsonResponse(macro_facts(_view(party_or_town_for_link(token), units), units))

"""The journey planner, and the table's buttons for a journey under way."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.views.decorators.http import require_POST
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import replace_url

from campaigns.access.campaigns import gm_view, party_in
from campaigns.forms.journeys import JourneyForm
from campaigns.forms.table import TravelForm
from campaigns.history import maps
from campaigns.history.picture import gm_underlay, picture_of
from campaigns.history.plans import Departure, Plan
from campaigns.history.world import World
from campaigns.maps.layers import LAYERS
from campaigns.maps.lines import Route, route_line
from campaigns.models import Campaign, Party
from campaigns.play import days, journeys
from campaigns.reader import htmx_of, units_of
from campaigns.views.acting import OK, attempt, with_form
from campaigns.views.table import Skip, act_at_the_table
from weather.errors import InputError


@vary_on_headers("HX-Request")
@gm_view
def planner(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party, status = party_in(campaign, pk), OK
    if request.method == "POST":
        form = JourneyForm(request.POST, campaign)
        status = attempt(request, campaign, with_form(journeys.set_out, party, form), form).status
        if status == OK:
            return redirect(party)
        for error in form.non_field_errors():
            messages.error(request, str(error))
    asked = _asked(request.POST or request.GET, party)
    form, world = JourneyForm(asked or None, campaign), World(campaign)
    context: dict[str, Any] = {"campaign": campaign, "party": party, "calendar": world.calendar, "form": form}
    context |= _planned(party, form) if form.is_valid() else {}
    routes = [_route(context["plan"], context["chosen"])] if "plan" in context else []
    if htmx_of(request):
        context["route_lines"] = [route_line(campaign.grid, route) for route in routes]
    else:
        chart = maps.chart(
            world, campaign.hexes.all(), [party], LAYERS["terrain"], party.day, units_of(request)
        )
        context["chart"] = chart._replace(routes=routes, picture=gm_underlay(campaign, picture_of(campaign)))
    response = render(request, "journeys/planner.html", context, status=status)
    return replace_url(response, f"{request.path}?{urlencode(asked)}")


def _asked(data: QueryDict, party: Party) -> dict[str, Any]:
    """With nothing asked for, the planner opens on the journey under way."""
    if any(given := [data.get(name, "") for name in ("to", "via", "wait")]):
        return dict(zip(("to", "via", "wait"), given, strict=True))
    if not (journey := party.under_way):
        return {}
    stops, goal = journeys.stops_ahead(party), journey.legs[-1]
    to = stops.pop().label if stops and stops[-1].key == goal.key else goal.label
    return {
        "to": to,
        "via": " > ".join(hex.label for hex in stops),
        "wait": max(0, journey.leaves - party.day),
    }


def _planned(party: Party, form: JourneyForm) -> dict[str, Any]:
    to, via = form.cleaned_data["to"], form.cleaned_data["via"]
    try:
        plan = journeys.plan_journey(party, to, via)
    except InputError as error:
        return {"refusal": str(error)}
    departures = plan.departures()
    chosen = departures[form.cleaned_data["wait"]]
    stops = {"to": to.label, "via": " > ".join(hex.label for hex in via)}
    return {
        "plan": plan,
        "stops": stops,
        "query": urlencode(stops),
        "departures": departures,
        "chosen": chosen,
        "headlines": plan.headlines(chosen),
        "refusal": chosen.refusal,
    }


def _route(plan: Plan, departure: Departure) -> Route:
    way = plan.way
    return Route(
        [hex.position for hex in (plan.party.hex, *way.hexes)],
        arrives=True,
        waypoints=[
            hex.position for hex, leg in zip(way.hexes, way.journey.legs, strict=True) if leg.waypoint
        ],
        camps=[day.morning.hex.position for day in departure.days[1:]],
    )


@require_POST
@gm_view
def head_for(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party, form = party_in(campaign, pk), TravelForm(request.POST, campaign)

    def go(revision: int) -> None:
        if not form.is_valid():
            raise InputError(str(form.errors["to"][0]))
        with_form(journeys.head_for, party, form)(revision)

    return act_at_the_table(request, party, go)


@require_POST
@gm_view
def play_on(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party = party_in(campaign, pk)
    return act_at_the_table(
        request, party, lambda revision: journeys.play_on(party=party, revision=revision), Skip(party.day, 0)
    )


@require_POST
@gm_view
def camp(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party = party_in(campaign, pk)
    return act_at_the_table(
        request, party, lambda revision: days.next_day(party=party, revision=revision, to=party.hex)
    )


@require_POST
@gm_view
def stop(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party = party_in(campaign, pk)
    return act_at_the_table(
        request, party, lambda revision: journeys.stop_journey(party=party, revision=revision)
    )

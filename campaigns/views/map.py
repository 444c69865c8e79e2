"""The weather map, for the GM and for players. Its parts are picked out of the whole page by htmx."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django.contrib import messages
from django.db.models import Min, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import replace_url, trigger_client_event

from campaigns.access.campaigns import gm_view, party_for_link
from campaigns.history import maps
from campaigns.history.actions import next_steps
from campaigns.history.days import hex_day
from campaigns.history.hexes import find_hex_among, hex_partly_named
from campaigns.history.moves import too_far_for_a_day
from campaigns.history.picture import gm_underlay, part_shown_to, picture_of
from campaigns.history.stories import headline_in
from campaigns.history.table import has_only_just_started
from campaigns.history.world import World
from campaigns.maps.chart import Underlay
from campaigns.maps.layers import LAYERS
from campaigns.maps.tiles import Conditions
from campaigns.models import Action, Campaign, Hex, Party
from campaigns.reader import htmx_of, units_of
from campaigns.views.acting import party_asked
from campaigns.views.players import answer_poll
from weather.errors import InputError

STEPS = {"back": -1, "on": 1}
PLAYERS_FIRST_LAYERS = ("sky", "travel", "terrain")


@require_safe
@vary_on_headers("HX-Request", "HX-Target")
@gm_view
def gm_map(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    party = party_asked(request, campaign)
    world = World(campaign)
    day = _day_asked(request, world, party)
    context: dict[str, Any] = {"campaign": campaign, "party": party}
    hex, context["not_found"] = _hex_asked(request, campaign.hexes.all(), party, "There is no hex {}.")
    others = campaign.parties.filter(active=True).exclude(pk=party.pk).select_related("hex")
    context |= _hex_context(world, party, hex, day) | {
        "hex_pk": hex.pk,
        "distance": campaign.grid.distance(party.hex.position, hex.position),
        "too_far": party.active and too_far_for_a_day(party, party.hex, hex, party.day, units_of(request)),
        "just_started": has_only_just_started(party),
        "parties": [party, *others],
        "map_steps": partial(next_steps, campaign, Action.Stack.MAP),
    }
    picture = picture_of(campaign)
    underlay = gm_underlay(campaign, picture)
    context["picture_is_askew"] = picture and not underlay
    hexes = campaign.hexes.all()
    return _respond(request, "map/page.html", context, world, hexes, context["parties"], day, underlay)


@require_safe
@vary_on_headers("HX-Request", "HX-Target")
def player_map(request: HttpRequest, token: str) -> HttpResponse:
    if "revision" in request.GET:
        return answer_poll(request, token, lambda revision: trigger_client_event(HttpResponse(), "map:news"))
    party = party_for_link(token)
    world, seen = World(party.campaign), maps.seen_by(party)
    first = party.days.aggregate(first=Min("day"))["first"]
    day = min(max(_day_asked(request, world, party), first), party.day)
    hex, not_found = _hex_asked(request, seen, party, "That hex is not on your map.")
    context = _hex_context(world, party, hex, day) | {
        "token": token,
        "party_name": party.name,
        "not_found": not_found,
        "at_the_end": day == party.day,
        "revision": party.campaign.revision,
        "party_hex": party.hex.label,
        "layers": [LAYERS[name] for name in PLAYERS_FIRST_LAYERS],
        "more_layers": [layer for name, layer in LAYERS.items() if name not in PLAYERS_FIRST_LAYERS],
    }
    part = part_shown_to(party)
    underlay = part.underlay(reverse("player-map-picture", args=[token])) if part else None
    return _respond(request, "map/player.html", context, world, seen, [party], day, underlay)


def _hex_asked(request: HttpRequest, hexes: QuerySet[Hex], party: Party, missing: str) -> tuple[Hex, str]:
    """The party's own hex, if no other is asked for or found. The text then says why none was found."""
    if not (text := request.GET.get("hex", "").strip()):
        return party.hex, ""
    try:
        hex = find_hex_among(hexes, text) or hex_partly_named(hexes, text)
    except InputError as error:
        return party.hex, str(error)
    return (hex, "") if hex else (party.hex, missing.format(text))


def _day_asked(request: HttpRequest, world: World, party: Party) -> int:
    text, step = request.GET.get("date", "").strip(), request.GET.get("step", "")
    if step == "today" or not text:
        return party.day
    try:
        return world.calendar.parse(text, party.day) + STEPS.get(step, 0)
    except InputError as error:
        messages.error(request, str(error))
        return party.day


def _hex_context(world: World, party: Party, hex: Hex, day: int) -> dict[str, Any]:
    there = hex_day(world, hex, day)
    return {
        "tile": maps.tiles(world, [hex])[0],
        "today": Conditions.of(there.weather, party.keeps_to_road),
        "headline": headline_in(hex, there),
        "date": world.calendar.full_label(day),
        "days_ahead": max(0, day - party.day),
        "days_ago": max(0, party.day - day),
    }


def _respond(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    world: World,
    hexes: QuerySet[Hex],
    parties: Sequence[Party],
    day: int,
    underlay: Underlay | None,
) -> HttpResponse:
    layer = LAYERS.get(request.GET.get("layer", ""), LAYERS["sky"])
    if htmx_of(request).target == "map-hex":
        response = render(request, f"{template}#hex", context)
    else:
        chart = maps.chart(world, hexes, parties, layer, day, units_of(request))._replace(picture=underlay)
        if world.campaign.drifting_systems:
            chart = chart._replace(hex_miles=world.campaign.hex_miles)
        land = chart.land_version()
        context |= {"chart": chart, "land": land, "has_land": land and land == request.GET.get("land")}
        response = render(request, template, {"layers": LAYERS.values()} | context)
    state = {"layer": layer.name, "date": context["date"], "hex": context["tile"].label}
    if "party" in context:
        state["party"] = context["party"].pk
    if not (context["days_ahead"] or context["days_ago"]):
        # Reloading should then follow the party.
        del state["date"]
    return replace_url(response, f"{request.path}?{urlencode(state)}")

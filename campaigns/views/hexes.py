"""The pages that list, add, edit and delete hexes, and show a hex's days."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.access.campaigns import gm_view
from campaigns.forms.hexes import HexForm
from campaigns.history.actions import next_steps
from campaigns.history.days import hex_days
from campaigns.history.hexes import search_hexes
from campaigns.history.stories import headline_in
from campaigns.history.table import party_at_the_table
from campaigns.history.world import World
from campaigns.models import Action, Campaign, Hex
from campaigns.play.hexes import delete_hex, save_hex
from campaigns.reader import units_of
from campaigns.views.acting import OK, REFUSED, filled_in, form_page, next_url, posted, press
from weather.errors import InputError
from weather.terrain import Terrain

HEXES_A_PAGE = 50
DAYS_EITHER_SIDE = 10


@require_safe
@gm_view
def hexes(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    search = request.GET.get("search", "").strip()
    every = campaign.hexes.order_by("column", "row")
    found = search_hexes(campaign, search) if search else every.values_list("pk", flat=True)
    page = Paginator(found, HEXES_A_PAGE).get_page(request.GET.get("page"))
    shown = every.filter(pk__in=list(page)).select_related("region")
    context = {
        "campaign": campaign,
        "page": page,
        "hexes": shown,
        "search": search,
        "map_steps": next_steps(campaign, Action.Stack.MAP),
    }
    return render(request, "hexes/list.html", context)


@require_safe
@gm_view
def hex_page(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    hex, world = get_object_or_404(campaign.hexes, pk=pk), World(campaign)
    party, typed, error = party_at_the_table(campaign), request.GET.get("date", "").strip(), ""
    try:
        middle = world.calendar.parse(typed, party.day) if typed else party.day
    except InputError as mistake:
        middle, error = party.day, str(mistake)
    days = hex_days(world, hex, middle - DAYS_EITHER_SIDE, middle + DAYS_EITHER_SIDE)
    context = {
        "campaign": campaign,
        "calendar": world.calendar,
        "hex": hex,
        "climate": world.climates[hex.climate],
        "party": party,
        "date": typed if error else world.calendar.label(middle),
        "error": error,
        "days": days,
        "headlines": {one.day: headline_in(hex, one) for one in days},
        "earlier": middle - 2 * DAYS_EITHER_SIDE - 1,
        "later": middle + 2 * DAYS_EITHER_SIDE + 1,
    }
    return render(request, "hexes/days.html", context, status=REFUSED if error else OK)


@gm_view
def edit_hex(request: HttpRequest, campaign: Campaign, pk: int | None = None) -> HttpResponse:
    hex = _like_the_partys(request, campaign) if pk is None else get_object_or_404(campaign.hexes, pk=pk)
    form = HexForm(posted(request), hex, units_of(request))
    title, back = str(hex) if hex.pk else "", next_url(request, reverse("hexes", args=[campaign.slug]))

    def save(revision: int) -> str:
        save_hex(hex=filled_in(hex, form), revision=revision)
        follows = hex.terrain == Terrain.SEA and hex.climate_from_land
        climate = f" It takes the nearest land’s climate, {hex.climate}." if follows else ""
        messages.success(request, f"{hex} is saved.{climate}")
        return back

    return form_page(request, campaign, form, "hexes/edit.html", save, hex=hex, title=title, back=back)


def _like_the_partys(request: HttpRequest, campaign: Campaign) -> Hex:
    near = party_at_the_table(campaign).hex
    label = request.GET.get("label", "")
    return Hex(
        campaign=campaign, label=label, region_id=near.region_id, climate=near.climate, terrain=near.terrain
    )


@require_POST
@gm_view
def remove_hex(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    hex = get_object_or_404(campaign.hexes, pk=pk)
    press(request, campaign, lambda revision: delete_hex(hex=hex, revision=revision), f"{hex} is deleted.")
    return redirect("hexes", campaign.slug)

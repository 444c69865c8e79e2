"""The pages that import a map, and its export."""

from itertools import islice
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns.access.campaigns import gm_view
from campaigns.forms.map_import import WORD_PREFIX, MapChoicesForm, MapSourceForm
from campaigns.history.actions import next_steps
from campaigns.history.map_table import map_as_csv
from campaigns.history.table import has_only_just_started, party_at_the_table
from campaigns.history.world import climates_of
from campaigns.importers.maps import azgaar, text_key
from campaigns.importers.maps.other_programs import PictureError
from campaigns.importers.maps.values import LEAVE_OUT
from campaigns.maps.lines import road_path
from campaigns.maps.preview import draw_preview
from campaigns.maps.tiles import ClimateName, RegionName, Tile
from campaigns.models import Action, Campaign, Hex
from campaigns.play.map_import import import_map
from campaigns.play.map_plan import Plan, plan_import
from campaigns.views.acting import OK, REFUSED, next_url, posted
from campaigns.views.downloads import download_headers
from campaigns.views.importing import MAX_WORDS_SHOWN, packed_for_preview, save_import, source_page
from weather.errors import InputError
from weather.terrain import Terrain

MAX_CHANGES_SHOWN = 200
DESCRIPTIONS_SHOWN = 5


@gm_view
def map_import(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    source = MapSourceForm(posted(request), request.FILES or None)
    if not source.is_valid():
        return _source_page(request, campaign, source)
    data, form = source.cleaned_data["data"], MapChoicesForm(request.POST)
    try:
        plan = _plan(campaign, data, form)
    except InputError as error:
        if error.field or "packed" in request.POST:
            form.add_error(error.field, str(error))
            return _preview_page(request, campaign, data, form, None, REFUSED)
        source.add_error(None, str(error))
        return _source_page(request, campaign, source, is_picture=isinstance(error, PictureError))
    if plan and "confirm" in request.POST:
        return _confirm(request, campaign, data, form, plan)
    return _preview_page(request, campaign, data, form, plan, OK if plan else REFUSED)


def _plan(campaign: Campaign, data: bytes, form: MapChoicesForm) -> Plan | None:
    if not form.is_valid():
        return None
    return plan_import(campaign, data, form.choices(), replace_climates=form.cleaned_data["replace_climates"])


def _confirm(
    request: HttpRequest, campaign: Campaign, data: bytes, form: MapChoicesForm, plan: Plan
) -> HttpResponse:
    status = save_import(
        request,
        campaign,
        lambda revision: import_map(campaign=campaign, revision=revision, plan=plan),
        f"The {'key' if plan.imported.is_key else 'map'} is imported. Hexes: {plan.tally}.",
        changes_anything=bool(plan.new or plan.changed or plan.regions) or plan.layout is not campaign.grid,
    )
    if status != OK:
        return _preview_page(request, campaign, data, form, plan, status)
    if plan.new and has_only_just_started(party := party_at_the_table(campaign)):
        messages.info(request, f"{party} is in {party.hex}. To begin elsewhere, choose a hex on the map.")
    return redirect(next_url(request, reverse("map", args=[campaign.slug])))


def _source_page(
    request: HttpRequest, campaign: Campaign, form: MapSourceForm, *, is_picture: bool = False
) -> HttpResponse:
    steps = next_steps(campaign, Action.Stack.MAP)
    return source_page(
        request, campaign, form, "map_import/source.html", is_picture=is_picture, map_steps=steps
    )


def _preview_page(
    request: HttpRequest,
    campaign: Campaign,
    data: bytes,
    form: MapChoicesForm,
    plan: Plan | None,
    status: int,
) -> HttpResponse:
    context = _planned(campaign, plan, form) if plan else _refused(form)
    context |= {"campaign": campaign, "form": form, "packed": packed_for_preview(request, data)}
    return render(request, "map_import/preview.html", context, status=status)


def _planned(campaign: Campaign, plan: Plan, form: MapChoicesForm) -> dict[str, Any]:
    words = sorted(plan.imported.words, key=lambda reading: not reading.is_guess)
    climates = climates_of(campaign) if form.cleaned_data["layer"] else None
    corrections = plan.imported.corrections
    # A hex key only describes hexes, so the rest of the campaign's map is drawn with them.
    drawn = [*plan.hexes, *plan.absent] if plan.imported.is_key else plan.hexes
    described = plan.imported.described
    return {
        "plan": plan,
        "drawing": draw_preview(plan.layout, drawn, climates),
        "roads": road_path(plan.layout, (_tile(hex) for hex in drawn if hex.paved_road)),
        "descriptions": len(described),
        "some_described": described[:DESCRIPTIONS_SHOWN],
        "has_land": bool(plan.new) or not plan.imported.is_key,
        "has_trails": plan.imported.has_trails,
        "has_titles": plan.imported.format == text_key.FORMAT,
        "sampled": plan.imported.format == azgaar.FORMAT,
        "words": [
            (each, corrections.get(each.word), form.select_for(each, corrections.get(each.word)))
            for each in words[:MAX_WORDS_SHOWN]
        ],
        "more_words": len(words[MAX_WORDS_SHOWN:]),
        "overwritten": list(islice(plan.overwritten.items(), MAX_CHANGES_SHOWN)),
        "more_overwritten": max(len(plan.overwritten) - MAX_CHANGES_SHOWN, 0),
    }


def _tile(hex: Hex) -> Tile:
    """A tile for `road_path`, which reads only its position, terrain and road."""
    climate, region = ClimateName(hex.climate, "", ""), RegionName(0, "")
    return Tile(hex.position, hex.label, "", Terrain(hex.terrain), 0, climate, region, False, hex.paved_road)


def _refused(form: MapChoicesForm) -> dict[str, Any]:
    """Keeps the GM's corrections, but not "Leave these out" if the file was refused: that may be why."""
    dropped = LEAVE_OUT if form.non_field_errors() else None
    return {
        "sampled": any(form[name].errors or form[name].data for name in ("columns", "rows")),
        "has_land": True,
        "has_trails": form["trails_as_roads"].data,
        "has_titles": form["titles_as_names"].data,
        "kept": {WORD_PREFIX + word: to for word, to in form.words().items() if to != dropped},
    }


@require_safe
@gm_view
def map_export(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    headers = download_headers(f"{campaign.slug}-map.csv", "text/csv; charset=utf-8")
    return HttpResponse(map_as_csv(campaign), headers=headers)

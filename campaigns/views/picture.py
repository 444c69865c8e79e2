"""The pages that upload the GM's picture of the map, line it up, and show it to players."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.access.campaigns import gm_view
from campaigns.forms.picture import LineUpForm, PictureForm
from campaigns.history import maps
from campaigns.history.actions import next_steps
from campaigns.history.picture import file_of, file_url, part_seen_by, picture_of, placement_of, status_of
from campaigns.history.world import World
from campaigns.maps.layers import draw_terrain
from campaigns.maps.lining_up import draw_overlay
from campaigns.maps.plate import layout_sample
from campaigns.models import Action, Campaign, MapPicture, Party, PictureFile
from campaigns.play.painting import count_hexes
from campaigns.play.picture import (
    UPLOAD_GONE,
    PicturePlan,
    place_picture,
    remove_picture,
    share_picture,
    upload_picture,
)
from campaigns.views.acting import OK, attempt, next_url, posted, press
from weather.errors import InputError
from weather.grid import Layout

# Both in percent. A smaller stretch is no more than the marks' own error.
STRETCH_WORTH_SAYING = 2
# Taking pointy tops for flat ones stretches the hexes by a third.
LIKELY_MISTAKEN_STRETCH = 20
# Resizing a picture rounds its sides, which changes its shape by about this share.
SHAPE_TOLERANCE = 0.002


@gm_view
def picture_page(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    form, status = PictureForm(posted(request), request.FILES or None), OK
    if form.is_bound:
        status, file = attempt(
            request,
            campaign,
            lambda _: upload_picture(campaign=campaign, data=form.cleaned_data["file"]),
            form,
        )
        if file:
            return redirect(_step(request, campaign, "map-picture-line-up", file=file.key))
    picture = picture_of(campaign)
    context = {
        "form": form,
        "picture": picture,
        "status": status_of(campaign, picture),
        "url": picture and file_url(campaign, picture.file),
        "map_steps": next_steps(campaign, Action.Stack.MAP),
    }
    return _render(request, campaign, "page", context, status)


@gm_view
def line_up(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """A GET previews what its address holds, and a POST to that address saves it."""
    picture, key = picture_of(campaign), request.GET.get("file")
    file = file_of(campaign, key) if key else picture and picture.file
    if not file:
        messages.error(request, UPLOAD_GONE if key else "Choose a picture first.")
        return redirect(_step(request, campaign, "map-picture"))
    if "layout" in request.GET:
        form = LineUpForm(request.GET.dict(), campaign, file)
    else:
        # A new edition of a map, of the same shape, most likely lies where the old one does.
        placement = None
        if picture and _have_one_shape(file, picture.file):
            placement = placement_of(picture)._replace(size=file.size)
        form = LineUpForm.afresh(campaign, file, placement)
    if "lay" in request.GET:
        form = form.with_a_grid_laid()
    plan, status = form.plan, OK
    if request.method == "POST":
        status = attempt(
            request, campaign, lambda revision: _save(request, campaign, revision, plan), form
        ).status
        if status == OK:
            return redirect(_step(request, campaign, "map-picture"))
    context = {
        "form": form,
        "file": file,
        "url": file_url(campaign, file),
        "layouts": [(layout, *layout_sample(layout)) for layout in Layout],
    }
    return _render(request, campaign, "line_up", context | (_preview(form, plan) if plan else {}), status)


def _have_one_shape(one: PictureFile, other: PictureFile) -> bool:
    return abs(one.width / one.height * other.height / other.width - 1) < SHAPE_TOLERANCE


def _save(request: HttpRequest, campaign: Campaign, revision: int, plan: PicturePlan | None) -> None:
    if plan is None:
        raise InputError("Mark two hexes and say which they are, or lay a grid.")
    place_picture(campaign=campaign, revision=revision, plan=plan)
    added = f" Added {count_hexes(len(plan.new))}." if plan.new else ""
    messages.success(request, f"The picture is lined up.{added}")


def _preview(form: LineUpForm, plan: PicturePlan) -> dict[str, Any]:
    (columns, rows), stretch = plan.placement.covered(), plan.placement.stretch
    percent = round(100 * (max(stretch, 1 / stretch) - 1))
    covered = sum(column in columns and row in rows for column, row in form.labels)
    return {
        "plan": plan,
        "overlay": draw_overlay(plan.placement, form.labels | {at: label for label, at in plan.new.items()}),
        "columns": len(columns),
        "rows": len(rows),
        "stretch": percent >= STRETCH_WORTH_SAYING and f"{percent}% {'wider' if stretch > 1 else 'taller'}",
        "is_misshapen": percent >= LIKELY_MISTAKEN_STRETCH,
        "added": plan.new and count_hexes(len(plan.new)),
        "outside": covered < len(form.labels) and count_hexes(len(form.labels) - covered),
        "has_a_map": len(form.labels) > 1,
    }


@gm_view
def players_view(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if request.method == "POST":
        shared = request.POST.get("shared") == "yes"
        outcome = attempt(
            request,
            campaign,
            lambda revision: share_picture(campaign=campaign, revision=revision, shared=shared),
        )
        if outcome.status != OK:
            return redirect(_step(request, campaign, "map-picture-players"))
        messages.success(request, f"Players {'now' if shared else 'no longer'} see the picture.")
        return redirect(_step(request, campaign, "map-picture"))
    picture = picture_of(campaign)
    status = status_of(campaign, picture)
    if not (picture and status.lined_up):
        return redirect(_step(request, campaign, "map-picture"))
    world = World(campaign)
    views = [_view_of(world, party, picture) for party in campaign.parties.filter(active=True)]
    return _render(request, campaign, "players", {"views": views, "status": status})


def _view_of(world: World, party: Party, picture: MapPicture) -> dict[str, Any]:
    campaign, tiles = world.campaign, maps.tiles(world, list(maps.seen_by(party)))
    path = reverse("map-picture-preview", args=[campaign.slug, party.pk])
    return {
        "party": party,
        "count": count_hexes(len(tiles)),
        "plate": draw_terrain(campaign.grid, {tile.position: tile.terrain for tile in tiles}).plate,
        "picture": part_seen_by(party, picture).underlay(path),
    }


@require_POST
@gm_view
def remove(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    done = "The picture is removed. Every hex stays."
    press(request, campaign, lambda revision: remove_picture(campaign=campaign, revision=revision), done)
    return redirect(_step(request, campaign, "map-picture"))


def _step(request: HttpRequest, campaign: Campaign, route: str, **query: str) -> str:
    """The address of another of these pages, which remembers where to go when done."""
    back = next_url(request, "")
    return reverse(route, args=[campaign.slug], query=query | ({"next": back} if back else {}))


def _render(
    request: HttpRequest, campaign: Campaign, page: str, context: dict[str, Any], status: int = OK
) -> HttpResponse:
    links = {
        "picture": _step(request, campaign, "map-picture"),
        "line_up": _step(request, campaign, "map-picture-line-up"),
        "players": _step(request, campaign, "map-picture-players"),
        "remove": _step(request, campaign, "map-picture-remove"),
        "back": next_url(request, ""),
    }
    context |= {"campaign": campaign, "links": links}
    return render(request, f"map/picture/{page}.html", context, status=status)

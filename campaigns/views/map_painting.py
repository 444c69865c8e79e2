"""Making a map by hand: a blank grid, strokes of paint, and their undo."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_POST

from campaigns.access.campaigns import gm_view
from campaigns.forms.map import GridForm, PaintForm
from campaigns.history import maps
from campaigns.history.actions import next_redo, next_undo
from campaigns.history.picture import gm_underlay, picture_of
from campaigns.history.table import party_at_the_table
from campaigns.history.world import World
from campaigns.maps.layers import LAYERS, REVEALED, terrain_key
from campaigns.maps.plate import layout_sample
from campaigns.models import Campaign
from campaigns.play import painting
from campaigns.reader import units_of
from campaigns.views.acting import OK, attempt, form_page, next_url, posted, undo_or_redo
from weather.errors import InputError
from weather.grid import Layout, Position
from weather.terrain import Terrain

LAYER_OF_PAINT = {name: LAYERS[name] for name in ("climate", "elevation", "region")} | {"revealed": REVEALED}


@gm_view
def grid(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    form = GridForm(posted(request), World(campaign), party_at_the_table(campaign).hex)

    def add(revision: int) -> str:
        fields = dict(form.cleaned_data)
        first = Position(fields.pop("first_column"), fields.pop("first_row"))
        region_id = fields.pop("region")
        layout = campaign.grid
        added = painting.add_grid(
            campaign=campaign, revision=revision, first=first, region_id=region_id, **fields
        )
        if not added and layout is campaign.grid:
            raise InputError(
                "The map already has every hex of that grid, so nothing has changed. "
                "A grid takes no hex away: for a smaller map, use Erase in Paint."
            )
        messages.success(
            request,
            f"Added {painting.count_hexes(added)}." if added else "Saved the layout. Every hex stays.",
        )
        return reverse("map-paint", args=[campaign.slug])

    layouts = [(layout, *layout_sample(layout)) for layout in Layout]
    return form_page(request, campaign, form, "map/grid.html", add, layouts=layouts)


@gm_view
def paint(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    form = PaintForm(posted(request), World(campaign), units_of(request), request.GET.dict())
    status = OK
    if form.is_bound:
        status = attempt(request, campaign, lambda revision: _stroke(request, form, revision), form).status
        if status == OK:
            return redirect(_palette_url(request, campaign))
    return render(request, "map/paint.html", _easel(request, campaign, form), status=status)


@require_POST
@gm_view
def paint_history(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if "step" not in request.POST and "hexes" in request.POST:
        raise BadRequest("A stroke of paint is not an undo.")
    undo_or_redo(request, campaign, painting.step_history)
    return redirect(next_url(request, _palette_url(request, campaign)))


def _stroke(request: HttpRequest, form: PaintForm, revision: int) -> None:
    campaign, hexes = form.campaign, form.covered()
    if form.cleaned_data["what"] != "erase":
        painting.paint(
            campaign=campaign, revision=revision, hexes=hexes, field=form.hex_field, value=form.value
        )
    elif kept := painting.erase(campaign=campaign, revision=revision, hexes=hexes):
        messages.info(request, f"Kept {painting.count_hexes(kept)} where a party has been.")


def _palette_url(request: HttpRequest, campaign: Campaign) -> str:
    names = ("what", "tool", "radius", "terrain", "climate", "elevation", "region", "revealed", "road")
    palette = {name: request.POST[name][:20] for name in names if name in request.POST}
    return f"{reverse('map-paint', args=[campaign.slug])}?{urlencode(palette)}"


def _easel(request: HttpRequest, campaign: Campaign, form: PaintForm) -> dict[str, object]:
    layer = LAYER_OF_PAINT.get(form["what"].value(), LAYERS["terrain"])
    parties = list(campaign.parties.filter(active=True).select_related("hex"))
    latest = max(party.day for party in parties)
    picture = picture_of(campaign)
    underlay = gm_underlay(campaign, picture)
    return {
        "campaign": campaign,
        "picture_is_askew": picture and not underlay,
        "form": form,
        "chart": maps.chart(
            World(campaign), campaign.hexes.all(), parties, layer, latest, units_of(request)
        )._replace(routes=[], picture=underlay),
        "terrains": [(terrain, terrain_key(terrain)) for terrain in Terrain],
        "undo": next_undo(campaign, painting.STACK),
        "redo": next_redo(campaign, painting.STACK),
    }

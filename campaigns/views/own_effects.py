"""The pages for effects: the choice of game, and the GM's own with their editor, import and export."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.access.campaigns import gm_view
from campaigns.forms.own_effects import EffectsSourceForm, OddsClimateForm, OwnEffectForm
from campaigns.forms.uploads import pack
from campaigns.history.effect_odds import odds_of
from campaigns.history.table import party_at_the_table
from campaigns.history.world import World
from campaigns.importers.own_effects import write_effects_table
from campaigns.models import Campaign
from campaigns.play.campaigns import change_settings
from campaigns.play.own_effects import delete_effect, import_effects, save_effect
from campaigns.reader import units_of
from campaigns.views.acting import OK, attempt, form_page, posted, press
from campaigns.views.downloads import download_headers
from campaigns.views.importing import save_import, source_page
from weather.overland.effects.own import OwnEffect
from weather.overland.games import GAMES

GONE = "That effect has been changed or deleted. Here are your effects as they are now."


def _effect(campaign: Campaign, key: str) -> OwnEffect | None:
    return next((effect for effect in campaign.effects if effect.key == key), None)


def _climate(request: HttpRequest, world: World) -> dict[str, Any]:
    code = (request.POST or request.GET).get("climate", "")
    code = code if code in world.climates else party_at_the_table(world.campaign).hex.climate
    return {"climate": code, "climate_form": OddsClimateForm(world.climates, code)}


@require_safe
@gm_view
def effects(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    world, units = World(campaign), units_of(request)
    context = _climate(request, world)
    listed = [(one, one.when(units), odds_of(one, world, context["climate"])) for one in campaign.effects]
    context |= {"campaign": campaign, "effects": listed, "games": GAMES.values()}
    return render(request, "effects/list.html", context)


@require_POST
@gm_view
def choose_game(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    game = request.POST.get("game", campaign.game)

    def choose(revision: int) -> None:
        change_settings(campaign=campaign, revision=revision, game=game)
        messages.success(
            request, f"The game is now {campaign.rules.name}. Rolls already made stay as they are."
        )

    attempt(request, campaign, choose)
    return redirect("effects", campaign.slug)


@gm_view
def edit(request: HttpRequest, campaign: Campaign, key: str = "") -> HttpResponse:
    """A key stands for an effect's contents. If another GM has changed it meanwhile, both are kept."""
    stored, world = _effect(campaign, key), World(campaign)
    if key and not stored and request.method != "POST":
        messages.info(request, GONE)
        return redirect("effects", campaign.slug)
    form = OwnEffectForm(posted(request), stored, units_of(request))
    if "odds" in request.POST and not request.POST.get("text"):
        # The odds can be asked for before the effect has its words.
        form.errors.pop("text", None)
    shown = stored
    if form.is_bound:
        shown = form.effect if form.has_valid_conditions else None
    context = _climate(request, world)
    context |= {"key": stored and key, "odds": shown and odds_of(shown, world, context["climate"])}
    if "odds" in request.POST:
        return render(request, "effects/edit.html", context | {"campaign": campaign, "form": form})

    def save(revision: int) -> str:
        save_effect(campaign=campaign, revision=revision, effect=form.effect, instead_of=stored)
        messages.success(request, f"“{form.effect.text}” is saved.")
        if not context["odds"].overall:
            messages.warning(
                request, f"It never applies in twenty years of {context['climate']}. Check its conditions."
            )
        return reverse("effects", args=[campaign.slug], query={"climate": context["climate"]})

    return form_page(request, campaign, form, "effects/edit.html", save, **context)


@require_POST
@gm_view
def remove(request: HttpRequest, campaign: Campaign, key: str) -> HttpResponse:
    if effect := _effect(campaign, key):
        done = f"“{effect.text}” is deleted."
        press(
            request, campaign, lambda at: delete_effect(campaign=campaign, revision=at, effect=effect), done
        )
    else:
        messages.info(request, GONE)
    return redirect("effects", campaign.slug)


@gm_view
def import_set(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    form, status = EffectsSourceForm(posted(request), request.FILES or None), OK
    if not form.is_valid():
        return source_page(request, campaign, form, "effects/import.html")
    (found, warnings), own, units = form.cleaned_data["found"], campaign.effects, units_of(request)
    others = [effect for effect in own if effect not in found]
    if way := request.POST.get("way"):
        replace = way == "replace"
        status = save_import(
            request,
            campaign,
            lambda at: import_effects(campaign=campaign, revision=at, effects=found, replace=replace),
            "The effects are imported.",
            changes_anything=any(effect not in own for effect in found) or (replace and bool(others)),
        )
        if status == OK:
            return redirect("effects", campaign.slug)
    preview = {
        "campaign": campaign,
        "packed": pack(form.cleaned_data["data"]),
        "found": [(effect, effect.when(units), effect in own) for effect in found],
        "not_in_file": [(effect, effect.when(units)) for effect in others],
        "warnings": warnings,
    }
    return render(request, "effects/import_preview.html", preview, status=status)


@require_safe
@gm_view
def export_set(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    headers = download_headers(f"{campaign.slug}-effects.csv", "text/csv; charset=utf-8")
    return HttpResponse(write_effects_table(campaign.effects), headers=headers)

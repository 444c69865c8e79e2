"""A campaign's climates: the list, the editor, and new ones."""

from collections import Counter

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.access.campaigns import gm_view
from campaigns.climates.drawing import thumbnail, year_chart
from campaigns.forms.climates import ClimateForm, NewClimateForm
from campaigns.history.world import climates_of
from campaigns.models import Campaign
from campaigns.play import climates as play
from campaigns.reader import units_of
from campaigns.views.acting import OK, REFUSED, attempt, form_page, posted
from campaigns.views.climates.catalog import climate_or_404
from weather.climate.outcome import outcomes
from weather.season import SEASONS


@gm_view
@require_safe
def campaign_climates(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    hexes = Counter(dict(campaign.hexes.order_by().values_list("climate").annotate(Count("pk"))))
    climates = climates_of(campaign).values()
    own = [climate for climate in climates if hexes[climate.code] or climate.invented or climate.edited]
    context = {
        "campaign": campaign,
        "cards": [{"climate": each, "picture": thumbnail(each), "hexes": hexes[each.code]} for each in own],
        "others": [climate for climate in climates if climate not in own],
    }
    return render(request, "climates/campaign.html", context)


@gm_view
def edit_climate(request: HttpRequest, campaign: Campaign, code: str) -> HttpResponse:
    stored = climate_or_404(code, climates_of(campaign))
    form = ClimateForm(posted(request), stored)
    climate, status = form.climate(), OK
    if form.is_bound and "preview" not in request.POST:
        status = attempt(
            request,
            campaign,
            lambda revision: play.save_climate(campaign=campaign, revision=revision, climate=climate),
            form,
        ).status
        if status == OK:
            messages.success(request, f"Saved {climate.name}. Days already played stay as they were.")
            return redirect("campaign-climates", campaign.slug)
    options, natural = campaign.options, campaign.natural_temperatures
    fronts = options.fronts
    odds = outcomes(
        climate, natural=natural, fronts=fronts, drifting=options.drifting_systems, storms=options.storms
    )
    context = {
        "campaign": campaign,
        "form": form,
        "climate": stored,
        "chart": year_chart(climate, units_of(request), fronts=fronts),
        "mistyped": [season for season in SEASONS if any(field.errors for field in form.fields_of(season))],
        "seasons": zip(SEASONS, map(form.fields_of, SEASONS), stored.fitted, odds, strict=True),
    }
    return render(request, "climates/edit.html", context, status=status)


@gm_view
@require_POST
def delete_climate(request: HttpRequest, campaign: Campaign, code: str) -> HttpResponse:
    climate = climate_or_404(code, climates_of(campaign))

    def delete(revision: int) -> None:
        play.delete_climate(campaign=campaign, revision=revision, code=climate.code)

    if attempt(request, campaign, delete).status != OK:
        return redirect("climate-edit", campaign.slug, climate.code)
    done = "is deleted" if climate.invented else "has its built-in modifiers again"
    messages.success(request, f"{climate.name} {done}.")
    return redirect("campaign-climates", campaign.slug)


@gm_view
def new_climate(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    units = units_of(request)
    form = NewClimateForm(posted(request), climates_of(campaign), units)
    if "preview" in request.POST:
        context = {"campaign": campaign, "form": form}
        if form.is_valid():
            climate = form.cleaned_data["climate"]
            context |= {
                "climate": climate,
                "chart": year_chart(climate, units, fronts=campaign.options.fronts),
            }
        return render(request, "climates/new.html", context, status=REFUSED if form.errors else OK)

    def add(revision: int) -> str:
        climate = form.cleaned_data["climate"]
        play.add_climate(campaign=campaign, revision=revision, climate=climate)
        messages.success(request, f"Added {climate.name}. Give it to any hex by its code, {climate.code}.")
        messages.info(request, " ".join(form.notes))
        for warning in form.warnings:
            messages.warning(request, warning)
        return reverse("climate-edit", args=[campaign.slug, climate.code])

    return form_page(request, campaign, form, "climates/new.html", add)

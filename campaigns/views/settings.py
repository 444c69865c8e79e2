"""The pages for a campaign's settings and regions, and for deleting it."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.access.campaigns import gm_view, require_owner
from campaigns.forms.campaigns import DeleteCampaignForm
from campaigns.forms.settings import RegionForm, SettingsForm
from campaigns.history.actions import next_steps
from campaigns.models import Action, Campaign, Region
from campaigns.play.campaigns import change_settings, delete_campaign
from campaigns.play.regions import delete_region, save_region
from campaigns.reader import units_of
from campaigns.views.acting import filled_in, form_page, posted, press


@gm_view
def settings(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    form = SettingsForm(posted(request), campaign, units_of(request))

    def save(revision: int) -> str:
        hex_miles = campaign.hex_miles
        change_settings(campaign=campaign, revision=revision, **form.cleaned_data)
        messages.success(request, "Saved. Played days are as they were.")
        if campaign.drifting_systems and campaign.hex_miles != hex_miles:
            messages.warning(
                request, "With the new hex size, unplayed days have changed. The old size brings them back."
            )
        if campaign.supernatural and not any(region.events for region in campaign.regions.all()):
            messages.warning(request, "No region has any supernatural events yet. Add some under Regions.")
        return request.path

    return form_page(request, campaign, form, "settings/settings.html", save)


@gm_view
def delete(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    require_owner(request, campaign)
    form = DeleteCampaignForm(posted(request))

    def act(revision: int) -> str:
        delete_campaign(campaign=campaign, revision=revision, typed_name=form.cleaned_data["name"])
        messages.success(request, f"{campaign} is deleted.")
        return reverse("home")

    return form_page(request, campaign, form, "settings/delete.html", act)


@require_safe
@gm_view
def regions(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    listed = campaign.regions.annotate(hex_count=Count("hexes")).order_by("key")
    context = {"campaign": campaign, "regions": listed, "map_steps": next_steps(campaign, Action.Stack.MAP)}
    return render(request, "settings/regions.html", context)


@gm_view
def edit_region(request: HttpRequest, campaign: Campaign, pk: int | None = None) -> HttpResponse:
    region = Region(campaign=campaign) if pk is None else get_object_or_404(campaign.regions, pk=pk)
    form = RegionForm(posted(request), region, units_of(request))

    def save(revision: int) -> str:
        save_region(region=filled_in(region, form), revision=revision)
        messages.success(request, f"{region} is saved.")
        return reverse("regions", args=[campaign.slug])

    return form_page(request, campaign, form, "settings/region.html", save, region=region, title=region.name)


@require_POST
@gm_view
def remove_region(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    region = get_object_or_404(campaign.regions, pk=pk)
    done = f"{region} is deleted."
    press(request, campaign, lambda revision: delete_region(region=region, revision=revision), done)
    return redirect("regions", campaign.slug)

"""The page that makes, replaces and revokes a hex's town link."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaigns.access.campaigns import gm_view
from campaigns.history.clock import clock_of, parties_behind, worlds_today
from campaigns.history.world import calendar_of
from campaigns.models import Campaign, TownLink
from campaigns.play.towns import make_town_link, revoke_town_link
from campaigns.views.acting import press
from campaigns.views.webhooks import page_with_webhook


@gm_view
def town_link(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    hex = get_object_or_404(campaign.hexes, pk=pk)
    town = campaign.town_links.filter(hex_key=hex.key).first()
    if "make" in request.POST:
        done = "Here is the new link. The old one no longer works." if town else "Here is the link."
        press(request, campaign, lambda revision: make_town_link(hex=hex, revision=revision), done)
        return redirect(request.path)
    if town and "revoke" in request.POST:
        revoke(request, town)
        return redirect(request.path)
    today = worlds_today(campaign)
    context = {
        "hex": hex,
        "town": town,
        "calendar": calendar_of(campaign),
        "today": today,
        "clock": clock_of(campaign),
        "behind": parties_behind(campaign, today),
    }
    if town:
        return page_with_webhook(request, town, "towns/link.html", **context)
    return render(request, "towns/link.html", context | {"campaign": campaign})


def revoke(request: HttpRequest, town: TownLink) -> None:
    done = "The town link no longer works."
    press(request, town.campaign, lambda revision: revoke_town_link(town=town, revision=revision), done)

"""The page that invites and removes a campaign's co-GMs."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns import accounts
from campaigns.access.campaigns import gm_of, gm_view, require_owner
from campaigns.links import shareable_url
from campaigns.models import Campaign


@gm_view
def co_gms(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if request.method == "POST":
        return leave(request, campaign) if "leave" in request.POST else manage(request, campaign)
    is_owner = campaign.owner == request.user
    invitations = campaign.invitations.unexpired() if is_owner else []
    context = {
        "campaign": campaign,
        "is_owner": is_owner,
        "co_gms": campaign.co_gms.order_by("username"),
        "links": [(each, shareable_url(request, each.get_absolute_url())) for each in invitations],
    }
    return render(request, "accounts/co_gms.html", context)


def leave(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    campaign.co_gms.remove(gm_of(request))
    return redirect("home")


def manage(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    require_owner(request, campaign)
    if "invite" in request.POST:
        accounts.invite(campaign)
    # Matched here and not in a query, so that no posted text reaches the database.
    for invitation in campaign.invitations.all():
        if invitation.token == request.POST.get("withdraw"):
            invitation.delete()
            messages.success(request, "That link no longer works.")
    for gm in campaign.co_gms.all():
        if gm.username == request.POST.get("remove"):
            campaign.co_gms.remove(gm)
            messages.success(request, f"{gm} is no longer a GM here, but may still know the players’ links.")
    return redirect("co-gms", campaign.slug)

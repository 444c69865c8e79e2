"""The page that leads a GM through bringing a campaign: its calendar, picture, key and weather log."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access.campaigns import gm_view
from campaigns.history.moving_in import so_far
from campaigns.models import Campaign


@require_safe
@gm_view
def moving_in(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    return render(request, "moving_in/steps.html", {"campaign": campaign, "so_far": so_far(campaign)})

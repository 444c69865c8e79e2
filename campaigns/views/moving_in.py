"""The page that leads a GM through bringing a campaign: its calendar, picture, key and weather log."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.access.campaigns import gm_view
from campaigns.history.moving_in import so_far
from campaigns.models import Campaign
from campaigns.play.log_import import is_log_import
from campaigns.views.acting import undo_or_redo


@require_safe
@gm_view
def moving_in(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    brought = so_far(campaign)
    log_steps = {step: one for step, one in brought.steps["play"].items() if one and is_log_import(one)}
    context = {"campaign": campaign, "so_far": brought, "log_steps": log_steps}
    return render(request, "moving_in/steps.html", context)


@require_POST
@gm_view
def play_history(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    undo_or_redo(request, campaign, lambda step, **arguments: step(**arguments))
    return redirect("moving-in", campaign.slug)

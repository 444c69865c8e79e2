"""The page that leads a GM through bringing a campaign: its calendar, picture, key and weather log."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.access.campaigns import gm_view
from campaigns.forms.moving_in import StartingHexForm
from campaigns.history.moving_in import so_far
from campaigns.history.table import has_only_just_started, party_at_the_table
from campaigns.models import Campaign
from campaigns.play.log_import import is_log_import
from campaigns.play.start import start_in
from campaigns.views.acting import form_page, posted, undo_or_redo


@gm_view
def moving_in(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """The steps are links to other pages. The only form that is answered here sets the party's hex."""
    party, brought = party_at_the_table(campaign), so_far(campaign)
    form = StartingHexForm(posted(request), campaign)

    def place(revision: int) -> str:
        start_in(party=party, revision=revision, to=form.cleaned_data["to"])
        messages.success(request, f"{party} is in {party.hex}.")
        return request.path

    log_steps = {step: one for step, one in brought.steps["play"].items() if one and is_log_import(one)}
    context = {
        "party": party,
        "can_place": has_only_just_started(party),
        "so_far": brought,
        "log_steps": log_steps,
    }
    return form_page(request, campaign, form, "moving_in/steps.html", place, **context)


@require_POST
@gm_view
def play_history(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    undo_or_redo(request, campaign, lambda step, **arguments: step(**arguments))
    return redirect("moving-in", campaign.slug)

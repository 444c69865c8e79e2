"""Rolling against cold and heat: from the table in one press, or on a page that takes typed dice."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.access.campaigns import gm_view, party_in
from campaigns.forms.hazards import HazardForm
from campaigns.history.hazards import ColdAndHeat
from campaigns.models import Campaign
from campaigns.play.hazards import roll_hazards
from campaigns.reader import units_of
from campaigns.views.acting import form_page, posted, with_form
from campaigns.views.table import act_at_the_table


@require_POST
@gm_view
def roll(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party = party_in(campaign, pk)
    form = HazardForm(request.POST, party.day, None)
    act = with_form(roll_hazards, party, form, night=request.POST.get("time") == "night")
    return act_at_the_table(request, party, act, None, hazard_form=form)


@gm_view
def page(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party = party_in(campaign, pk)
    today = ColdAndHeat.of(party, units_of(request))
    night = request.GET["time"] == "night" if "time" in request.GET else not today.exposed(night=False)
    hazards = today.summary()
    form = HazardForm(posted(request), party.day, hazards, today.exposed(night=night))

    def save(revision: int) -> str:
        with_form(roll_hazards, party, form, night=night)(revision)
        messages.success(request, "Rolled, and written in the journal. Undo, at the table, takes it back.")
        return f"{request.get_full_path()}#rolled"

    context = {"party": party, "hazards": hazards, "time": "night" if night else "day"}
    return form_page(request, campaign, form, "parties/hazards.html", save, **context)

"""The page of a party's disease checks, and rolling them."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.access.campaigns import gm_view, party_in
from campaigns.forms.table import CheckForm
from campaigns.history.checks import checks_of
from campaigns.history.exposure import travellers_of
from campaigns.history.world import calendar_of
from campaigns.models import Campaign, Party
from campaigns.play.checks import roll_checks
from campaigns.reader import whole_number
from campaigns.views.acting import OK, attempt
from campaigns.views.table import act_at_the_table, back_to_the_table, check_forms

DAYS_A_PAGE = 3650


@require_safe
@gm_view
def checks_page(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party = party_in(campaign, pk)
    until = whole_number(request.GET.get("until", ""))
    return _render(request, party, party.day if until is None else until)


def _render(
    request: HttpRequest, party: Party, until: int, form: CheckForm | None = None, status: int = OK
) -> HttpResponse:
    earlier = until - DAYS_A_PAGE
    context = {
        "campaign": party.campaign,
        "calendar": calendar_of(party.campaign),
        "party": party,
        "checks": check_forms(party, checks_of(party, travellers_of(party), earlier + 1, until), form),
        "until": until,
        "earlier": earlier if party.days.filter(day=earlier).exists() else None,
    }
    return render(request, "parties/checks.html", context, status=status)


@require_POST
@gm_view
def roll(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party, day = party_in(campaign, pk), whole_number(request.POST.get("day", ""))
    if day is None:
        raise Http404
    owed = [one for checks in checks_of(party, travellers_of(party), day, day) for one in checks.owed]
    if not owed:
        messages.error(request, "Nobody owes a disease check on that day any more.")
        return back_to_the_table(request, party)
    form = CheckForm(request.POST, party, day, owed)

    def act(revision: int) -> None:
        typed = dict(form.cleaned_data)
        roll_checks(party=party, revision=revision, day=day, health=typed.pop("health", None), typed=typed)

    until = whole_number(request.POST.get("until", ""))
    if until is None:
        return act_at_the_table(request, party, act, None, check_form=form)
    status = attempt(request, campaign, act, form).status
    if status == OK:
        return redirect(f"{reverse('checks', args=[campaign.slug, pk])}?until={until}")
    return _render(request, party, until, form, status)

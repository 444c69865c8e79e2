"""The page of calculators for today's weather: shots, vision, flight and the like."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access.campaigns import gm_view, party_in
from campaigns.forms.calculators import CalculatorForm
from campaigns.history.report import brightest
from campaigns.history.world import calendar_of
from campaigns.models import Campaign
from campaigns.reader import htmx_of, units_of


@require_safe
@gm_view
def calculators(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party = party_in(campaign, pk)
    today = party.days.get(day=party.day).weather.as_weather()
    form = CalculatorForm(
        request.GET, today, brightest(calendar_of(campaign).moons(party.day)), units_of(request)
    )
    context = {"campaign": campaign, "party": party, "form": form, "answers": form.answers()}
    fragment = "#calculators" if htmx_of(request) else ""
    return render(request, f"table/calculators.html{fragment}", context)

"""The page of calculators for today's weather: shots, vision, flight and the like."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access.campaigns import gm_view, party_in
from campaigns.forms.calculators import CalculatorForm, ConditionsForm
from campaigns.history.exposure import travellers_of
from campaigns.history.report import brightest
from campaigns.history.world import calendar_of
from campaigns.models import Campaign
from campaigns.reader import htmx_of, units_of


@require_safe
@gm_view
def calculators(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party = party_in(campaign, pk)
    lived, game = party.days.get(day=party.day), campaign.rules
    today = request.GET, lived.weather.as_weather(), brightest(calendar_of(campaign).moons(party.day))
    context: dict[str, Any] = {"campaign": campaign, "party": party}
    if game.has_calculators:
        form = CalculatorForm(*today, units_of(request))
        context |= {"form": form, "answers": form.answers()}
    else:
        asked, people = (
            ConditionsForm(*today, units_of(request)),
            [one.person for one in travellers_of(party)],
        )
        context |= {"form": asked, "effects": asked.effects(game, people, lived.on_road)}
    fragment = "#calculators" if htmx_of(request) else ""
    return render(request, f"table/calculators.html{fragment}", context)

"""The pages that list, make, preview and withdraw rulings."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from campaigns.access.campaigns import gm_view, party_in
from campaigns.forms.rulings import DICE, RulingForm
from campaigns.forms.table import QuickRulingForm
from campaigns.history.overrides import overrides_of, ruling_warnings
from campaigns.history.world import World, calendar_of
from campaigns.models import Campaign, Ruling
from campaigns.play.rulings import UnconfirmedError, make_ruling, rule_today, withdraw_ruling
from campaigns.reader import htmx_of, units_of
from campaigns.views.acting import attempt, form_page, next_url, party_asked, posted
from campaigns.views.table import act_at_the_table
from weather.overland.common_weather import CommonWeather
from weather.overland.ruling import RuledWeather
from weather.units import Units, nearest

RULINGS_A_PAGE = 30
MAX_DAYS_SHOWN = 60
FILLED_BY_A_LINK = {"hex": "hex", "date": "first_day", "reroll": "reroll"} | {
    name: name for name in (*DICE, "sky", "wind_mph")
}


@require_safe
@gm_view
def rulings(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    page = Paginator(campaign.rulings.order_by("-last_day", "-pk"), RULINGS_A_PAGE).get_page(
        request.GET.get("page")
    )
    world = World(campaign)
    listed = zip(page, overrides_of(world, page, units_of(request)), strict=True)
    context = {"campaign": campaign, "calendar": world.calendar, "page": page, "listed": listed}
    return render(request, "rulings/list.html", context)


@gm_view
def new_ruling(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    party = party_asked(request, campaign)
    initial = {field: request.GET[name] for name, field in FILLED_BY_A_LINK.items() if name in request.GET}
    form = RulingForm(posted(request), party, units_of(request), initial)
    back = next_url(request, party.get_absolute_url())

    def save(revision: int) -> str:
        ruling = make_ruling(
            campaign=campaign, revision=revision, confirmed="confirmed" in request.POST, **form.cleaned_data
        )
        dates = dict.fromkeys(map(calendar_of(campaign).label, (ruling.first_day, ruling.last_day)))
        when_and_where = f"{' to '.join(dates)}, {ruling.where}"
        if warnings := _warnings(ruling, form):
            messages.warning(
                request, " ".join([f"Saved for {when_and_where}, but not all as typed.", *warnings])
            )
        else:
            messages.success(request, f"Ruled for {when_and_where}.")
        return back

    try:
        if "edit" in request.POST:
            return render(request, "rulings/new.html", {"campaign": campaign, "form": form, "back": back})
        return form_page(request, campaign, form, "rulings/new.html", save, back=back)
    except UnconfirmedError as unconfirmed:
        warnings = unconfirmed.ruling and _warnings(unconfirmed.ruling, form)
        return _preview(request, campaign, unconfirmed, form=form, back=back, warnings=warnings)


@require_POST
@gm_view
def quick_ruling(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party, units = party_in(campaign, pk), units_of(request)
    form = QuickRulingForm(request.POST, party.day)
    today = party.days.select_related("weather__hex").get(day=party.day).weather

    def weather() -> RuledWeather:
        asked = form.cleaned_data["weather"]
        return asked.ruled_on(today.as_weather()) if isinstance(asked, CommonWeather) else RuledWeather(asked)

    def rule(revision: int) -> None:
        ruling = rule_today(party=party, revision=revision, weather=weather())
        if warnings := list(ruling_warnings(World(campaign), ruling, today.hex, units)):
            messages.warning(request, " ".join(warnings))

    try:
        return act_at_the_table(request, party, rule, quick_form=form)
    except UnconfirmedError:
        messages.info(
            request,
            "Another party has played on from this day. Press Set it to see what would change.",
        )
        address = (
            f"{reverse('ruling-new', args=[campaign.slug])}?party={party.pk}&{_filled(weather(), units)}"
        )
        return HttpResponseClientRedirect(address) if htmx_of(request) else redirect(address)


def _filled(weather: RuledWeather, units: Units) -> str:
    """The query that fills in the Set weather page."""
    wind = weather.wind_mph and nearest(units.far(weather.wind_mph))
    fields = {"sky": weather.sky, "wind_mph": wind, **dict(zip(DICE, weather.totals or (), strict=False))}
    return urlencode({name: value for name, value in fields.items() if value})


@require_POST
@gm_view
def withdraw(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    ruling, back = get_object_or_404(campaign.rulings, pk=pk), reverse("rulings", args=[campaign.slug])

    def act(revision: int) -> None:
        withdraw_ruling(ruling=ruling, revision=revision, confirmed="confirmed" in request.POST)
        messages.success(request, "The ruling is withdrawn.")

    try:
        attempt(request, campaign, act)
    except UnconfirmedError as unconfirmed:
        return _preview(request, campaign, unconfirmed, back=back)
    return redirect(back)


def _warnings(ruling: Ruling, form: RulingForm) -> list[str]:
    world = World(ruling.campaign)
    return [*ruling_warnings(world, ruling, form.cleaned_data["hex"], form.units), *form.roundings()]


def _preview(
    request: HttpRequest, campaign: Campaign, unconfirmed: UnconfirmedError, **more: Any
) -> HttpResponse:
    days, checks = unconfirmed.consequences
    context = {
        "campaign": campaign,
        "calendar": calendar_of(campaign),
        "count": len(days),
        "days": days[:MAX_DAYS_SHOWN],
        "checks": checks,
    }
    return render(request, "rulings/preview.html", context | more)

"""The journal's pages and downloads, for the GM and through a party's link."""

from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns.access.campaigns import gm_view, party_for_link
from campaigns.forms.journal import FilterForm, YearAheadForm
from campaigns.history.world import calendar_of
from campaigns.journal.almanac import almanac_of
from campaigns.journal.formats import FORMATS
from campaigns.journal.journal import Journal, journal_of, year_ahead
from campaigns.journal.pages import PAGES
from campaigns.journal.selection import Selection
from campaigns.models import Campaign
from campaigns.reader import units_of, whole_number
from campaigns.views.acting import OK, REFUSED
from campaigns.views.downloads import download_headers
from weather.errors import InputError


@require_safe
@gm_view
def gm_journal(request: HttpRequest, campaign: Campaign, page: str = "days") -> HttpResponseBase:
    context = {
        "base": "campaign_base.html",
        "campaign": campaign,
        "root": reverse("journal", args=[campaign.slug]),
    }
    return _journal(request, FilterForm(request.GET, campaign), page, context)


@require_safe
def player_journal(request: HttpRequest, token: str, page: str = "days") -> HttpResponseBase:
    party = party_for_link(token)
    context = {
        "base": "player/base.html",
        "token": token,
        "party_name": party.name,
        "root": reverse("player-journal", args=[token]),
    }
    return _journal(request, FilterForm(request.GET, party.campaign, players_of=party), page, context)


def _journal(request: HttpRequest, form: FilterForm, page: str, context: dict[str, Any]) -> HttpResponseBase:
    if page not in PAGES:
        raise Http404
    context |= {"form": form, "page": page, "pages": list(PAGES), "calendar": calendar_of(form.campaign)}
    if not form.is_valid():
        return render(request, "journal/base.html", context, status=REFUSED)
    selection, status = form.selection(for_gm=form.players_of is None), OK
    if page == "download" and "format" in request.GET:
        edition = replace(selection, for_gm=False) if request.GET.get("edition") == "players" else selection
        try:
            return _file(request, journal_of(edition, units_of(request)))
        except InputError as error:
            form.add_error(None, str(error))
            status = REFUSED
    if (day := _day_to_show(request, selection)) is None:
        return render(request, "journal/no_days.html", context)
    context |= PAGES[page](selection, day, units_of(request))
    return render(request, f"journal/{page}.html", context, status=status)


def _day_to_show(request: HttpRequest, selection: Selection) -> int | None:
    """The latest day of the selection, or the one nearest before `?day=`."""
    day = selection.within(last=whole_number(request.GET.get("day", ""))).latest()
    return selection.earliest() if day is None else day


def _file(request: HttpRequest, journal: Journal) -> StreamingHttpResponse:
    if (ending := request.GET["format"]) not in FORMATS:
        raise Http404
    chunks = FORMATS[ending].write(journal)
    for warning in journal.warnings:
        messages.warning(request, warning)
    headers = download_headers(f"{journal.file_stem}.{ending}", FORMATS[ending].content_type)
    return StreamingHttpResponse(chunks, headers=headers)


@require_safe
@gm_view
def year_ahead_page(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponseBase:
    hex, form = get_object_or_404(campaign.hexes, pk=pk), YearAheadForm(request.GET, campaign)
    context = {"campaign": campaign, "hex": hex, "form": form}
    if not form.is_valid():
        return render(request, "journal/year_ahead.html", context, status=REFUSED)
    journal = year_ahead(campaign, hex, form.cleaned_data["date"], units_of(request))
    if "format" in request.GET:
        return _file(request, journal)
    context |= {
        "almanac": almanac_of(list(journal.entries), journal.calendar, journal.units),
        "calendar": journal.calendar,
        "period": journal.period,
        "formats": FORMATS,
    }
    return render(request, "journal/year_ahead.html", context)

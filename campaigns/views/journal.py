"""The journal's pages and downloads, for the GM and through a party's link."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from statistics import median_low
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns.access.campaigns import gm_view, party_for_link
from campaigns.forms.journal import FilterForm, YearAheadForm
from campaigns.history.world import calendar_of
from campaigns.journal.almanac import almanac_of
from campaigns.journal.formats import FORMATS
from campaigns.journal.journal import Journal, journal_of, year_ahead
from campaigns.journal.pages import PAGES, PERIOD_PAGES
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
    context |= {"form": form, "page": page, "calendar": calendar_of(form.campaign)}
    asked = whole_number(request.GET.get("day", ""))
    if page in PERIOD_PAGES:
        context["shown_day"] = asked
    if not form.is_valid():
        return render(request, "journal/base.html", context, status=REFUSED)
    selection = form.selection(for_gm=form.players_of is None)

    def show(status: int = OK) -> HttpResponse:
        if (day := _day_to_show(selection, asked)) is None:
            return render(request, "journal/no_days.html", context)
        if page in PERIOD_PAGES:
            context["shown_day"] = day = day if asked is None else _within_dates(asked, selection, form)
            party_page = whole_number(request.GET.get("page", "")) or 1
            shown = PERIOD_PAGES[page](selection, day, units_of(request), party_page)
        else:
            shown = PAGES[page](selection, day, units_of(request)) | {"selection": selection}
        return render(request, f"journal/{page}.html", context | shown, status=status)

    if page != "download" or "format" not in request.GET:
        return show()
    edition = replace(selection, for_gm=False) if request.GET.get("edition") == "players" else selection
    try:
        return _file(request, journal_of(edition, units_of(request)), show)
    except InputError as error:
        form.add_error(None, str(error))
        return show(REFUSED)


def _day_to_show(selection: Selection, asked: int | None) -> int | None:
    """The latest day of the selection, or the one nearest before `?day=`."""
    day = selection.within(last=asked).latest()
    return selection.earliest() if day is None else day


def _within_dates(day: int, selection: Selection, form: FilterForm) -> int:
    """The day, held between the first and last played days that From and To allow.

    The other filters are ignored, so that a month in which they match nothing still opens.
    """
    dated = Selection(
        form.campaign, selection.for_gm, form.players_of, first=selection.first, last=selection.last
    )
    return median_low(one for one in (dated.earliest(), day, dated.latest()) if one is not None)


def _file(request: HttpRequest, journal: Journal, page: Callable[[], HttpResponse]) -> HttpResponseBase:
    """The download. With `?warn` and any warnings, a page that shows them and then fetches the file."""
    if (ending := request.GET["format"]) not in FORMATS:
        raise Http404
    chunks = FORMATS[ending].write(journal)
    query = request.GET.copy()
    if journal.warnings and query.pop("warn", []):
        for warning in journal.warnings:
            messages.warning(request, warning)
        response = page()
        response["Refresh"] = f"0; url=?{query.urlencode()}"
        return response
    headers = download_headers(f"{journal.file_stem}.{ending}", FORMATS[ending].content_type)
    return StreamingHttpResponse(chunks, headers=headers)


@require_safe
@gm_view
def year_ahead_page(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponseBase:
    hex, form = get_object_or_404(campaign.hexes, pk=pk), YearAheadForm(request.GET, campaign)
    context = {"campaign": campaign, "hex": hex, "form": form}
    if not form.is_valid():
        return render(request, "journal/year_ahead.html", context, status=REFUSED)
    coming = partial(year_ahead, campaign, hex, form.cleaned_data["date"], units_of(request))

    def show() -> HttpResponse:
        journal = coming()
        shown = {
            "almanac": almanac_of(list(journal.entries), journal.calendar, journal.units),
            "calendar": journal.calendar,
            "period": journal.period,
            "formats": FORMATS,
        }
        return render(request, "journal/year_ahead.html", context | shown)

    return _file(request, coming(), show) if "format" in request.GET else show()

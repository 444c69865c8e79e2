"""The table page, the GM's main page of play, and everything that is done from it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from django.contrib import messages
from django.db.models import prefetch_related_objects
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.http import urlencode
from django.utils.text import get_text_list
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import replace_url

from campaigns.access.campaigns import gm_view, party_among, party_in
from campaigns.chat import chat_text
from campaigns.forms.hazards import HazardForm
from campaigns.forms.notes import NoteForm
from campaigns.forms.table import CheckForm, CrossForm, QuickRulingForm, SkipForm, TravelForm
from campaigns.history.checks import Checks
from campaigns.history.clock import clock_of, days_to_ask_about
from campaigns.history.journeys import Way, way_of
from campaigns.history.moves import too_far_for_a_day, too_much_crossed_today
from campaigns.history.summary import reasons_to_stop, summary_since
from campaigns.history.table import TableWorld, party_at_the_table, table
from campaigns.history.webhooks import webhook_of
from campaigns.models import Action, Campaign, Hex, Party
from campaigns.play import days, notes, start, today, undo
from campaigns.play.parties import is_a_characters_move
from campaigns.reader import htmx_of, units_of, whole_number
from campaigns.views.acting import OK, STALE, attempt, party_asked, remembering, with_form


class Skip(NamedTuple):
    """The skip whose summary is on show: the day that it began on, and how many days were asked for.

    It lives in the page's address, so that a reload keeps it. `asked` is 0 for a journey's Play on.
    """

    since: int
    asked: int

    @classmethod
    def in_query(cls, query: QueryDict) -> "Skip | None":
        since = whole_number(query.get("since", ""))
        return None if since is None else cls(since, whole_number(query.get("asked", "")) or 0)


class Known(NamedTuple):
    """Rows that Next day has already loaded, handed to the table so that it does not query them again."""

    world: TableWorld
    parties: Sequence[Party] = ()
    just_done: Action | None = None
    way: Way | None = None


def table_url(party: Party, skipped: Skip | None) -> str:
    return party.get_absolute_url() + (f"&{urlencode(skipped._asdict())}" if skipped else "")


@require_safe
@gm_view
def table_page(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    party = party_asked(request, campaign)
    in_play = party if party.active else party_at_the_table(campaign)
    return render_table(request, in_play, skipped=Skip.in_query(request.GET))


def render_table(
    request: HttpRequest,
    party: Party,
    status: int = OK,
    skipped: Skip | None = None,
    known: Known | None = None,
    **context: Any,
) -> HttpResponse:
    campaign, units = party.campaign, units_of(request)
    world, parties, just_done, way = known or Known(TableWorld(party))
    view = table(world, party, units, parties, just_done, way)
    fresh = {
        "campaign": campaign,
        "calendar": world.calendar,
        "party": party,
        "table": view,
        "report": view.report,
        "chat": chat_text(view.report, units),
        "webhook": webhook_of(party),
        "checks": check_forms(party, view.checks, context.get("check_form")),
        "travel_form": TravelForm(None, campaign),
        "skip_form": SkipForm(),
        "cross_form": CrossForm(None, party),
        "note_form": NoteForm(),
        "hazard_form": HazardForm(None, party.day, view.report.hazards),
        "quick_form": QuickRulingForm(None, party.day),
    }
    if skipped and (summary := summary_since(party, skipped.since)):
        cut_short = summary.days < skipped.asked if skipped.asked else view.journey
        stopped_for = reasons_to_stop(view.today) if cut_short else []
        fresh |= {
            "summary": summary,
            "asked": skipped.asked,
            "stopped_for": get_text_list(stopped_for, "and"),
        }
    if htmx_of(request).target != "table":
        clock = clock_of(campaign)
        fresh |= {"clock": clock, "owed": days_to_ask_about(clock, timezone.now())}
        return remembering(party, render(request, "table/table.html", fresh | context, status=status))
    response = render(request, "table/table.html#table", fresh | context, status=status)
    if status == STALE:
        # The button may be a screen away from the notice.
        response["HX-Reswap"] = "outerHTML show:.notice.error:top"
    return replace_url(remembering(party, response), table_url(party, skipped))


def check_forms(party: Party, checks: list[Checks], sent: CheckForm | None) -> list[tuple[Checks, CheckForm]]:
    return [
        (one, sent if sent and sent.day == one.day else CheckForm(None, party, one.day, one.owed))
        for one in checks
    ]


def act_at_the_table(
    request: HttpRequest,
    party: Party,
    act: Callable[[int], object],
    skipping: Skip | None = None,
    **forms: BaseForm,
) -> HttpResponse:
    """Does `act(revision)`, and answers with the table. The sent form is passed under its template name."""
    day, on_show = party.day, Skip.in_query(QueryDict(urlsplit(htmx_of(request).current_url or "").query))
    journey = party.under_way
    status, result = attempt(request, party.campaign, act, next(iter(forms.values()), None))
    if status != OK:
        current = party.campaign.parties.filter(pk=party.pk, active=True).first()
        kept = on_show if current and status != STALE else None
        return render_table(
            request, current or party_at_the_table(party.campaign), status, kept, None, **forms
        )
    if journey and not party.journey:
        goal = journey.legs[-1]
        if party.hex.key == goal.key:
            messages.success(request, f"{party} has arrived in {party.hex}.")
        else:
            messages.info(request, f"The journey to {goal.label} has ended.")
    known = result if isinstance(result, Known) else None
    return back_to_the_table(request, party, on_show if party.day == day else skipping, known)


def back_to_the_table(
    request: HttpRequest, party: Party, skipped: Skip | None = None, known: Known | None = None
) -> HttpResponse:
    if htmx_of(request).target == "table":
        return render_table(request, party, skipped=skipped, known=known)
    return redirect(table_url(party, skipped))


def _pass_a_day(party: Party, revision: int, to: Hex | None = None, parties: Sequence[Party] = ()) -> Known:
    prefetch_related_objects([party], "characters")
    world = TableWorld(party)
    if not to and (way := way_of(world, party)):
        return Known(world, parties, days.march_a_day(way, revision), way.next_morning())
    return Known(world, parties, days.next_day(party=party, revision=revision, to=to, world=world))


@require_POST
@gm_view
def next_day(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    parties = list(campaign.parties.select_related("hex"))
    party = party_among(parties, pk)
    return act_at_the_table(request, party, lambda revision: _pass_a_day(party, revision, parties=parties))


@require_POST
@gm_view
def travel(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party, form = party_in(campaign, pk), TravelForm(request.POST, campaign)

    def move(revision: int) -> Known:
        start, day = party.hex, party.day
        known = _pass_a_day(party, revision, form.cleaned_data["to"])
        _warn(request, too_far_for_a_day(party, start, party.hex, day, units_of(request)))
        return known

    return act_at_the_table(request, party, move, travel_form=form)


def _warn(request: HttpRequest, warning: str) -> None:
    if warning:
        messages.warning(request, f"{warning} The move is made all the same.")


@require_POST
@gm_view
def start_here(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party, form = party_in(campaign, pk), TravelForm(request.POST, campaign)
    return act_at_the_table(request, party, with_form(start.start_in, party, form), travel_form=form)


@require_POST
@gm_view
def skip(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party, form = party_in(campaign, pk), SkipForm(request.POST)
    skipping = Skip(party.day, form.cleaned_data["days"]) if form.is_valid() else None
    return act_at_the_table(request, party, with_form(days.skip, party, form), skipping, skip_form=form)


@require_POST
@gm_view
def cross(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party = party_in(campaign, pk)
    form = CrossForm(request.POST, party)

    def move(revision: int) -> None:
        with_form(today.cross, party, form)(revision)
        _warn(request, too_much_crossed_today(party, units_of(request)))

    return act_at_the_table(request, party, move, cross_form=form)


@require_POST
@gm_view
def count_as_the_day(request: HttpRequest, campaign: Campaign, pk: int, hex_pk: int) -> HttpResponse:
    party, hex = party_in(campaign, pk), get_object_or_404(campaign.hexes, pk=hex_pk)
    return act_at_the_table(
        request, party, lambda revision: today.count_as_the_day(party=party, revision=revision, hex=hex)
    )


@require_POST
@gm_view
def shelter(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party, choice = party_in(campaign, pk), request.POST.get("shelter")
    sheltered = {"today": choice in ("today", "always"), "until_further_notice": choice == "always"}
    return act_at_the_table(
        request, party, lambda revision: today.set_shelter(party=party, revision=revision, **sheltered)
    )


@require_POST
@gm_view
def note_today(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party, form = party_in(campaign, pk), NoteForm(request.POST)
    return act_at_the_table(
        request, party, with_form(notes.add_note, party, form, day=party.day), note_form=form
    )


@require_POST
@gm_view
def undo_or_redo(request: HttpRequest, campaign: Campaign, redo: bool) -> HttpResponse:
    step = undo.redo if redo else undo.undo
    action = attempt(request, campaign, lambda revision: step(campaign=campaign, revision=revision)).result
    if action:
        messages.info(request, f"{'Redone' if redo else 'Undone'}: {action}.")
        # Only a whole page includes `clock/notice.html`, which says the same.
        if action.undone and undo.is_the_clocks(action) and htmx_of(request) and clock_of(campaign):
            messages.warning(request, "The world clock is paused. Resume it in Settings.")
    looked_at = whole_number(request.POST.get("party", ""))
    # The table turns to the party whose step it was. A character's move is two parties', so it stays.
    whose = (action.party_id, looked_at) if action and not is_a_characters_move(action) else (looked_at,)
    in_play = {party.pk: party for party in campaign.parties.filter(active=True)}
    party = next((in_play[pk] for pk in whose if pk in in_play), None)
    return back_to_the_table(request, party or party_at_the_table(campaign))

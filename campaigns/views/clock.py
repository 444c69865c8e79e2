"""The settings page for the world clock, which also lists town links and how each webhook is getting on."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from campaigns.access.campaigns import gm_view
from campaigns.forms.clock import BringUpForm, ClockForm
from campaigns.history.clock import clock_of, days_to_ask_about, town_posts_after, worlds_today
from campaigns.history.webhooks import deliveries
from campaigns.history.world import calendar_of
from campaigns.models import Campaign, WorldClock
from campaigns.play.clock import bring_up_to, catch_up, pause_clock, remove_clock, resume_clock, set_clock
from campaigns.reader import whole_number
from campaigns.views.acting import OK, attempt, press
from campaigns.views.towns import revoke

CAN_BE_UNDONE = "Undo, at the table, takes it back."


@gm_view
def clock_page(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if _answer_button(request, campaign):
        return redirect(request.path)
    now, pressed, status = timezone.now(), request.POST.get("step"), OK
    clock, calendar, today = clock_of(campaign), calendar_of(campaign), worlds_today(campaign)
    parties = list(campaign.parties.filter(active=True))
    edited = clock or WorldClock(campaign=campaign, day=today)
    form = ClockForm(request.POST if pressed == "save" else None, edited, calendar)
    usual_goal = clock.day if clock else max(party.day for party in parties)
    bring_form = BringUpForm(request.POST if pressed == "bring" else None, campaign, calendar, usual_goal)
    if form.is_bound or bring_form.is_bound:
        sent = form if form.is_bound else bring_form
        act: Callable[..., object] = partial(set_clock, now=now) if form.is_bound else bring_up_to
        status, _ = attempt(
            request, campaign, lambda at: act(campaign=campaign, revision=at, **sent.cleaned_data), sent
        )
        if status == OK:
            done = "The clock is set." if form.is_bound else f"The parties have caught up. {CAN_BE_UNDONE}"
            messages.success(request, done)
            return redirect(request.path)
    context = {
        "campaign": campaign,
        "calendar": calendar,
        "clock": clock,
        "owed": days_to_ask_about(clock, now),
        "today": today,
        "posts_lost": town_posts_after(campaign, min(party.day for party in parties)),
        "parties": parties,
        "behind": [party for party in parties if party.day < today],
        "form": form,
        "bring_form": bring_form,
        "towns": list(campaign.town_links.all()),
        "deliveries": deliveries(campaign),
    }
    return render(request, "clock/page.html", context, status=status)


def _answer_button(request: HttpRequest, campaign: Campaign) -> bool:
    """Does what a button without fields asks for, and returns whether one was pressed."""
    now = timezone.now()
    buttons: dict[str | None, tuple[Callable[..., None], str]] = {
        "pause": (pause_clock, "The clock is paused."),
        "resume": (partial(resume_clock, now=now), "The clock goes on from its date."),
        "catch-up": (partial(catch_up, now=now), f"The clock has caught up. {CAN_BE_UNDONE}"),
        "remove": (remove_clock, "The clock is removed. Played days stay."),
    }
    if button := buttons.get(request.POST.get("step")):
        act, done = button
        press(request, campaign, lambda revision: act(campaign=campaign, revision=revision), done)
    elif pk := whole_number(request.POST.get("revoke", "")):
        for town in campaign.town_links.filter(pk=pk):
            revoke(request, town)
    return bool(button) or "revoke" in request.POST

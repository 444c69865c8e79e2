"""The calendar editor. A preset, a list or a file only fills it in; nothing changes until the GM saves.

Every form carries `?next=` along, and a save goes there.
"""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_POST

from campaigns.access.campaigns import gm_view
from campaigns.calendars.preview import Preview
from campaigns.forms.calendar import CalendarEditor, CalendarUploadForm, Draft
from campaigns.history.actions import next_steps
from campaigns.history.calendar import foremost_day
from campaigns.history.world import calendar_of
from campaigns.models import Campaign
from campaigns.play.calendar import STACK, change_calendar, step_history
from campaigns.reader import htmx_of, whole_number
from campaigns.views.acting import OK, REFUSED, attempt, next_url, revision_of, undo_or_redo
from weather.calendar import PRESETS, Calendar


@gm_view
def edit(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if request.method != "POST":
        preset = PRESETS.get(request.GET.get("preset", ""))
        return _page(
            request, campaign, _fresh_editor(campaign, preset.calendar if preset else None), preset=preset
        )
    editor = _submitted_editor(request, campaign)
    if "save" in request.POST:
        return _save(request, campaign, editor)
    return _page(request, campaign, editor, revision=revision_of(request))


@gm_view
@require_POST
def preview(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    editor = _submitted_editor(request, campaign)
    return render(request, "calendar/preview.html", _context(request, campaign, editor))


@gm_view
def upload(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if request.method != "POST":
        return redirect("calendar", campaign.slug)
    current = calendar_of(campaign).starting_from(foremost_day(campaign))
    form = CalendarUploadForm(request.POST, request.FILES, current=current)
    if not form.is_valid():
        return _page(request, campaign, _fresh_editor(campaign), REFUSED, upload=form)
    editor = _fresh_editor(campaign, form.imported.calendar)
    return _page(request, campaign, editor, imported=form.imported, upload=form)


@gm_view
@require_POST
def history(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if undo_or_redo(request, campaign, step_history):
        messages.info(request, f"Today is {calendar_of(campaign).full_label(foremost_day(campaign))}.")
    return redirect(next_url(request, reverse("calendar", args=[campaign.slug])))


def _save(request: HttpRequest, campaign: Campaign, editor: CalendarEditor) -> HttpResponse:
    calendar = editor.calendar
    if calendar is None:
        messages.error(request, f"The calendar was not saved. {editor.problems[0]}")
        return _page(request, campaign, editor, REFUSED, revision=revision_of(request))
    status = attempt(
        request,
        campaign,
        lambda revision: change_calendar(campaign=campaign, revision=revision, calendar=calendar),
    ).status
    if status != OK:
        return _page(request, campaign, editor, status)
    messages.success(
        request, f"The calendar is saved. Today is {calendar.full_label(foremost_day(campaign))}."
    )
    return redirect(next_url(request, reverse("calendar", args=[campaign.slug])))


def _fresh_editor(campaign: Campaign, other: Calendar | None = None) -> CalendarEditor:
    today = foremost_day(campaign)
    calendar = other.starting_on(today) if other else calendar_of(campaign)
    return CalendarEditor(Draft.of(calendar, today), today)


def _submitted_editor(request: HttpRequest, campaign: Campaign) -> CalendarEditor:
    """The typed date is that of the day on which the page was opened, even if play has gone on since."""
    draft = Draft.submitted(request.POST)
    draft.change(request.POST.get("change", ""))
    return CalendarEditor(draft, _day_in(request, "today") or foremost_day(campaign))


def _day_in(request: HttpRequest, name: str) -> int | None:
    return whole_number(request.POST.get(name, ""))


def _context(request: HttpRequest, campaign: Campaign, editor: CalendarEditor) -> dict[str, Any]:
    days = (_day_in(request, "turn_to"), _day_in(request, "shown"), editor.today)
    shown = next(day for day in days if day is not None)
    preview = editor.calendar and Preview(editor.calendar, calendar_of(campaign), editor.today, shown)
    return {"campaign": campaign, "editor": editor, "preview": preview}


def _page(
    request: HttpRequest, campaign: Campaign, editor: CalendarEditor, status: int = OK, **extra: Any
) -> HttpResponse:
    next_path = next_url(request, "")
    onward = f"?{urlencode({'next': next_path})}" if next_path else ""
    defaults = {
        "presets": PRESETS,
        "upload": CalendarUploadForm(),
        "revision": campaign.revision,
        "steps": next_steps(campaign, STACK),
        "next": next_path,
        "onward": onward,
        "editor_url": reverse("calendar", args=[campaign.slug]) + onward,
    }
    context = _context(request, campaign, editor) | defaults | extra
    template = (
        "calendar/editor.html" if htmx_of(request).target == "calendar-editor" else "calendar/page.html"
    )
    return render(request, template, context, status=status)

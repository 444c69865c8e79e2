"""Helpers for views that write: they run an action with the form's revision, and show any refusal."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from django.contrib import messages
from django.db import OperationalError
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme

from campaigns.access.campaigns import party_in
from campaigns.database_failures import Failure, failure_of
from campaigns.history.table import party_at_the_table
from campaigns.models import Action, Battle, Campaign, Party
from campaigns.play.revision import StaleError
from campaigns.play.undo import redo, undo
from campaigns.reader import htmx_of, whole_number
from weather.errors import InputError

Result = TypeVar("Result")
Row = TypeVar("Row")

OK, STALE, REFUSED, BUSY = 200, 409, 422, 503
PARTY_COOKIE = "hexcast_party"


class Outcome(NamedTuple, Generic[Result]):
    """The status to answer with and, if that is OK, what the action returned."""

    status: int
    result: Result | None = None


def revision_of(request: HttpRequest) -> int:
    """What `{% write_fields %}` carried. One that is missing matches nothing."""
    sent = whole_number(request.POST.get("revision", ""))
    return -1 if sent is None else sent


def posted(request: HttpRequest) -> Any:
    """A form's data: nothing on a GET, so that the form is unbound."""
    return request.POST if request.method == "POST" else None


def party_asked(request: HttpRequest, campaign: Campaign) -> Party:
    """The party that the request names; or the one whose table this browser last showed; or last played."""
    if asked := request.POST.get("party") or request.GET.get("party"):
        return party_in(campaign, asked)
    shown = whole_number(request.COOKIES.get(PARTY_COOKIE, ""))
    in_play = campaign.parties.filter(active=True).select_related("hex")
    return (in_play.filter(pk=shown).first() if shown else None) or party_at_the_table(campaign)


def remembering(party: Party, response: HttpResponse) -> HttpResponse:
    path = party.campaign.get_absolute_url()
    response.set_cookie(PARTY_COOKIE, str(party.pk), path=path, httponly=True, samesite="Lax")
    return response


def attempt(
    request: HttpRequest,
    subject: Campaign | Battle,
    act: Callable[[int], Result],
    form: BaseForm | None = None,
) -> Outcome[Result]:
    """Does `act(revision)` if the form is valid.

    A refusal goes to its field of the form or, without a form, into a message.
    """
    if form and not form.is_valid():
        return Outcome(REFUSED)
    try:
        return Outcome(OK, act(revision_of(request)))
    except InputError as error:
        refusal, status = error, STALE if isinstance(error, StaleError) else REFUSED
    except OperationalError as error:
        # htmx gets a line from the middleware, and leaves the page alone. A plain form must be drawn again.
        if htmx_of(request) or failure_of(error) is not Failure.BUSY:
            raise
        refusal, status = InputError(Failure.BUSY.value), BUSY
    if form:
        form.add_error(refusal.field if refusal.field in form.fields else None, str(refusal))
    else:
        messages.error(request, str(refusal))
    subject.refresh_from_db()
    return Outcome(status)


def press(request: HttpRequest, campaign: Campaign, act: Callable[[int], object], done: str) -> None:
    """For a button with no fields: a message says what was done, or why it was not."""
    if attempt(request, campaign, act).status == OK:
        messages.success(request, done)


def undo_or_redo(request: HttpRequest, campaign: Campaign, take: Callable[..., Action]) -> Action | None:
    """For `partials/undo_redo.html`. `take` is given the `step`, which is `undo` or `redo` of `play.undo`."""
    step = redo if request.POST.get("step") == "redo" else undo
    action = attempt(request, campaign, lambda at: take(campaign=campaign, revision=at, step=step)).result
    if action:
        messages.info(request, f"{'Undone' if action.undone else 'Redone'}: {action}.")
    return action


def form_page(
    request: HttpRequest,
    campaign: Campaign,
    form: BaseForm,
    template: str,
    act: Callable[[int], str],
    **context: Any,
) -> HttpResponse:
    """A page with one form. `act(revision)` does the work, and returns the address to go on to."""
    status, onward = attempt(request, campaign, act, form) if form.is_bound else (OK, None)
    if onward:
        return redirect(onward)
    return render(request, template, {"campaign": campaign, "form": form, **context}, status=status)


def with_form(
    action: Callable[..., Result], party: Party, form: BaseForm, **more: Any
) -> Callable[[int], Result]:
    """For a form whose fields are named like the action's arguments."""
    return lambda revision: action(party=party, revision=revision, **form.cleaned_data, **more)


def next_url(request: HttpRequest, otherwise: str) -> str:
    """Where a link asked to come back to, if that is on this site."""
    asked = request.GET.get("next", "")
    return asked if asked.startswith("/") and url_has_allowed_host_and_scheme(asked, None) else otherwise


def filled_in(row: Row, form: BaseForm) -> Row:
    """The row with the form's values, not yet saved."""
    for name, value in form.cleaned_data.items():
        setattr(row, name, value)
    return row

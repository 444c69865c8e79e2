"""What every view that writes has in common."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.models import Battle, Campaign
from campaigns.play.revision import StaleError
from weather.errors import InputError

OK, STALE, REFUSED = 200, 409, 422


def revision_of(request: HttpRequest) -> int:
    """What `{% write_fields %}` carried. One that is missing matches nothing."""
    sent = request.POST.get("revision", "")
    return int(sent) if sent.isdecimal() and len(sent) < 10 else -1


def posted(request: HttpRequest) -> Any:
    """A form's data: nothing on a GET, so that the form is unbound."""
    return request.POST if request.method == "POST" else None


def attempt(
    request: HttpRequest, subject: Campaign | Battle, act: Callable[[int], object], form: BaseForm | None = None
) -> int:
    """Does `act(revision)` if the form is valid, and returns the status to answer with.

    A refusal goes to its field of the form or, without a form, into a message.
    """
    if form and not form.is_valid():
        return REFUSED
    try:
        act(revision_of(request))
    except InputError as error:
        if form:
            form.add_error(error.field if error.field in form.fields else None, str(error))
        else:
            messages.error(request, str(error))
        subject.refresh_from_db()
        return STALE if isinstance(error, StaleError) else REFUSED
    return OK


def form_page(
    request: HttpRequest,
    campaign: Campaign,
    form: BaseForm,
    template: str,
    act: Callable[[int], str],
    **context: Any,
) -> HttpResponse:
    """A page with one form. `act(revision)` does the work, and returns the address to go on to."""
    status, onward = OK, []
    if form.is_bound:
        status = attempt(request, campaign, lambda revision: onward.append(act(revision)), form)
    if onward:
        return redirect(onward[0])
    return render(request, template, {"campaign": campaign, "form": form, **context}, status=status)

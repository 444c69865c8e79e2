"""What the import pages share: the page that takes a file, and the button that saves its preview."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.forms.uploads import pack
from campaigns.models import Campaign
from campaigns.reader import htmx_of
from campaigns.views.acting import OK, REFUSED, STALE, attempt, next_url, revision_of

MAX_WORDS_SHOWN = 200
IMPORTED_ALREADY = "That is imported already, so nothing was changed."
OLD_PREVIEW = (
    "Nothing was done, because the campaign has changed since that preview was made. "
    "If you came to it with Back, you may have imported it already. Check this new preview first."
)


def source_page(
    request: HttpRequest, campaign: Campaign, form: BaseForm, template: str, **context: Any
) -> HttpResponse:
    """The page that asks for a file. A form that was sent comes back here only if it was refused."""
    context |= {"campaign": campaign, "form": form, "back": next_url(request, "")}
    return render(request, template, context, status=REFUSED if form.is_bound else OK)


def packed_for_preview(request: HttpRequest, data: bytes) -> str:
    """Empty for htmx, which swaps only a part of the page and leaves the file's hidden field alone."""
    return "" if htmx_of(request) else pack(data)


def save_import(
    request: HttpRequest,
    campaign: Campaign,
    act: Callable[[int], object],
    done: str,
    *,
    changes_anything: bool,
) -> int:
    """Does `act(revision)`, and leaves a message. Unless it returns OK, the preview must be shown again.

    Back shows a preview as it was before its import, so the same one is often sent twice.
    """
    if revision_of(request) == campaign.revision:
        status = attempt(request, campaign, act).status
        if status == OK:
            messages.success(request, done)
        return status
    if changes_anything:
        messages.error(request, OLD_PREVIEW)
        return STALE
    messages.info(request, IMPORTED_ALREADY)
    return OK

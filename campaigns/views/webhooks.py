"""The Discord part of a party's and a town's link page, and the table's button that posts today."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns.access.campaigns import gm_view, party_in
from campaigns.forms.webhooks import WebhookForm
from campaigns.history.webhooks import Subject, delivery_of, webhook_of
from campaigns.models import Campaign
from campaigns.play.webhooks import post_today, remove_webhook, send_test, set_webhook
from campaigns.reader import units_of
from campaigns.views.acting import OK, attempt, press
from campaigns.views.table import act_at_the_table

POSTING = "Today is on its way to Discord."
BUTTONS: dict[str, tuple[Callable[..., None], str]] = {
    "test": (send_test, "A test is on its way to Discord."),
    "post": (post_today, POSTING),
    "remove": (remove_webhook, "The webhook is removed. What was posted stays in the channel."),
}


def page_with_webhook(request: HttpRequest, subject: Subject, template: str, **context: Any) -> HttpResponse:
    """Shows a page that includes `discord/webhook.html`, and answers that part's buttons."""
    campaign, pressed, status = subject.campaign, request.POST.get("discord"), OK
    if pressed in BUTTONS:
        act, done = BUTTONS[pressed]
        press(request, campaign, lambda revision: act(subject=subject, revision=revision), done)
        return redirect(request.path)
    webhook = webhook_of(subject)
    form = WebhookForm(None if pressed is None else request.POST, webhook, units_of(request))
    if form.is_bound:
        save = partial(set_webhook, subject=subject)
        status = attempt(request, campaign, lambda at: save(revision=at, **form.settings), form).status
        if status == OK:
            messages.success(request, "The webhook is saved.")
            return redirect(request.path)
    context |= {"campaign": campaign, "form": form, "delivery": webhook and delivery_of(subject, webhook)}
    return render(request, template, context, status=status)


@require_POST
@gm_view
def post_from_the_table(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party = party_in(campaign, pk)

    def post(revision: int) -> None:
        post_today(subject=party, revision=revision)
        messages.success(request, POSTING)

    return act_at_the_table(request, party, post)

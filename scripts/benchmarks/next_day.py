"""Compares the processor time of Next day with that of a bare Django view."""

from collections.abc import Iterator
from functools import cache
from statistics import median

from django.contrib.auth.decorators import login_required
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.template import RequestContext, Template
from django.test import override_settings
from django.urls import path

from campaigns.models import Campaign
from config import urls
from scripts.benchmarks.tools import Figure, click, new_campaign, processor_seconds, queries_of, sample_party

ROUNDS = 100


@cache
def bare_template() -> Template:
    return Template(
        "<h1>{{ campaign }}: {{ party }}</h1><form>{% csrf_token %}</form>"
        "{% for lived in days %}<p>Day {{ lived.day }}</p>{% endfor %}"
    )


@login_required
def bare_view(request: HttpRequest, slug: str, pk: int) -> HttpResponse:
    """Three reads, a write and a template, besides the session and the user."""
    campaign = Campaign.objects.get(slug=slug)
    party = campaign.parties.get(pk=pk)
    days = list(party.days.order_by("-day")[:4])
    Campaign.objects.filter(pk=campaign.pk).update(revision=F("revision") + 1)
    context = RequestContext(request, {"campaign": campaign, "party": party, "days": days})
    return HttpResponse(bare_template().render(context))


urlpatterns = [path("bare/<slug:slug>/<int:pk>/", bare_view, name="bare"), *urls.urlpatterns]


def measure() -> Iterator[Figure]:
    clicks = {
        "A bare view": (new_campaign(days=3).parties.get(), "bare"),
        "a new campaign": (new_campaign().parties.get(), "next-day"),
        "the sample": (sample_party(), "next-day"),
    }
    with override_settings(ROOT_URLCONF=__name__):
        # Taking turns spreads any noise over all three alike.
        rounds = [[processor_seconds(click(*one)) for one in clicks.values()] for _ in range(ROUNDS)]
        bare_queries, *queries = (queries_of(click(*one)) for one in clicks.values())
    bare, *times = (median(times) for times in zip(*rounds, strict=True))
    bare_name, *names = clicks
    yield Figure(f"{bare_name}, in processor time", f"{bare * 1000:.1f} ms, {bare_queries} queries")
    for name, took, count in zip(names, times, queries, strict=True):
        measured = f"{took / bare:.1f} times, {count} queries"
        yield Figure(f"Next day against it, {name}", measured, "7 times, 25 queries")

"""Compares the processor time of Next day with that of a bare Django view."""

from collections.abc import Callable, Iterator
from functools import cache
from statistics import median
from time import process_time

from django.contrib.auth.decorators import login_required
from django.db import connection
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.template import RequestContext, Template
from django.test import Client, override_settings
from django.test.utils import CaptureQueriesContext
from django.urls import path, reverse

from campaigns.models import Campaign, Party
from campaigns.sample.story import make_sample
from config import urls
from scripts.benchmarks.play import FROM_THE_TABLE
from scripts.benchmarks.tools import Figure, gm, gm_client, new_campaign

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


def click(client: Client, route: str, party: Party) -> Callable[[], None]:
    """With its form filled in beforehand, so that only the request is measured."""
    party.campaign.refresh_from_db()
    url, form = reverse(route, args=[party.campaign.slug, party.pk]), {"revision": party.campaign.revision}

    def send() -> None:
        assert client.post(url, form, headers=FROM_THE_TABLE).status_code == 200

    return send


def processor_seconds(work: Callable[[], None]) -> float:
    start = process_time()
    work()
    return process_time() - start


def queries_of(work: Callable[[], None]) -> int:
    with CaptureQueriesContext(connection) as queries:
        work()
    return len(queries)


def measure() -> Iterator[Figure]:
    client = gm_client()
    clicks = {
        "A bare view": ("bare", new_campaign(days=3).parties.get()),
        "a new campaign": ("next-day", new_campaign().parties.get()),
        "the sample": ("next-day", make_sample(owner=gm(), seed="benchmark").parties.all()[0]),
    }
    with override_settings(ROOT_URLCONF=__name__):
        # Taking turns spreads any noise over all three alike.
        rounds = [[processor_seconds(click(client, *one)) for one in clicks.values()] for _ in range(ROUNDS)]
        bare_queries, *queries = (queries_of(click(client, *one)) for one in clicks.values())
    bare, *times = (median(times) for times in zip(*rounds, strict=True))
    bare_name, *names = clicks
    yield Figure(bare_name, f"{bare * 1000:.1f} ms of processor time, {bare_queries} queries", "")
    for name, took, count in zip(names, times, queries, strict=True):
        measured = f"{took / bare:.1f} times, {count} queries"
        yield Figure(f"Next day against it, {name}", measured, "7 times, 25 queries")

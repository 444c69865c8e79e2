"""Times the journal's downloads, pages and search, and backups."""

import tracemalloc
from collections.abc import Iterator
from functools import partial
from statistics import median

from django.urls import reverse

from campaigns.backup.writing import write_backup
from campaigns.journal.formats import FORMATS
from campaigns.journal.journal import journal_of
from campaigns.journal.selection import Selection
from campaigns.models import Campaign, Note
from campaigns.play.days import skip
from campaigns.play.parties import form_party
from campaigns.play.restore import restore_campaign
from scripts.benchmarks.tools import (
    DECADE,
    YEAR,
    Figure,
    gm,
    gm_client,
    new_campaign,
    old_campaign,
    seconds,
    visit,
)
from weather.units import Units

VISITS = 15
PARTIES = 50


def measure() -> Iterator[Figure]:
    for ending in ("csv", "json"):
        took = seconds(partial(_export, old_campaign(), ending))
        yield Figure(f"100 years as {ending.upper()}", f"{took:.1f} s", "about 5 s")
    peaks = " and ".join(f"{_peak_memory(days) / 1e6:.1f} MB" for days in (YEAR * 3, YEAR * 30))
    yield Figure("Memory to export 3 years and 30 as JSON", peaks, "flat")
    for ending, aim in (("pdf", "about 5 s"), ("xlsx", "")):
        took = seconds(partial(_export, old_campaign(), ending, DECADE))
        yield Figure(f"Ten years as {ending.upper()}", f"{took:.1f} s", aim)
    yield from _pages()
    yield from _many_parties()
    yield from _search()
    yield from _backup()


def _export(campaign: Campaign, ending: str, last: int | None = None) -> int:
    journal = journal_of(Selection(campaign, for_gm=True, last=last), Units.IMPERIAL)
    return sum(map(len, FORMATS[ending].write(journal)))


def _peak_memory(days: int) -> int:
    tracemalloc.start()
    _export(old_campaign(), "json", days)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def _pages() -> Iterator[Figure]:
    client, young = gm_client(), new_campaign(60)
    for page, title in (("days", "A page of the journal"), ("month", "The journal's month")):
        times = []
        for campaign in (young, old_campaign()):
            address = (
                f"{reverse('journal', args=[campaign.slug, page])}?day={campaign.parties.get().day - 31}"
            )
            times.append(median(seconds(visit(client, address)) for _ in range(VISITS)))
        measured = " and ".join(f"{1000 * time:.0f} ms" for time in times)
        yield Figure(f"{title}, when new and in year 100", measured, "the same")


def _many_parties() -> Iterator[Figure]:
    campaign, client = new_campaign(YEAR), gm_client()
    for number in range(1, PARTIES):
        hex, name = campaign.hexes.get(), f"Party {number}"
        party = form_party(campaign=campaign, revision=campaign.revision, name=name, hex=hex, day=1)
        skip(party=party, revision=campaign.revision, days=YEAR)
    for page, aim in (("days", "150 kB"), ("month", "150 kB"), ("year", "1,000 kB")):
        fetch = partial(client.get, reverse("journal", args=[campaign.slug, page]), {"day": 200})
        size, took = len(fetch().content), seconds(fetch)
        what = f"The journal's {page.capitalize()} page with {PARTIES} parties"
        yield Figure(what, f"{size / 1000:,.0f} kB, {1000 * took:.0f} ms", aim)


def _search() -> Iterator[Figure]:
    campaign, text = old_campaign(), "We didn’t reach Dûn Eldar until dusk, and the ferryman wanted silver."
    party = campaign.parties.get()
    Note.objects.bulk_create(Note(party=party, day=day, text=text) for day in range(1, party.day))
    took = seconds(visit(gm_client(), reverse("journal", args=[campaign.slug]), {"search": "dun"}))
    party.notes.all().delete()
    yield Figure("Searching 100 years with a note on every day", f"{took:.1f} s", "1 s")


def _backup() -> Iterator[Figure]:
    campaign, files = new_campaign(DECADE), []
    took = seconds(lambda: files.append(write_backup(campaign)))
    yield Figure("Backing up ten years", f"{took:.1f} s, {len(files[0]) / 1e6:.1f} MB")
    took = seconds(lambda: restore_campaign(data=files[0], owner=gm()))
    yield Figure("Restoring ten years", f"{took:.1f} s")

import tracemalloc
from collections.abc import Iterator
from functools import partial
from statistics import median

from django.urls import reverse

from campaigns.backup.writing import write_backup
from campaigns.journal.formats import FORMATS
from campaigns.journal.journal import journal_of
from campaigns.journal.selection import Selection
from campaigns.models import Campaign
from campaigns.play.restore import restore_campaign
from scripts.benchmarks.tools import Figure, gm, gm_client, new_campaign, old_campaign, seconds
from weather.units import Units

YEAR, DECADE = 365, 3_652
VISITS = 15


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
            times.append(median(seconds(partial(client.get, address)) for _ in range(VISITS)))
        measured = " and ".join(f"{1000 * time:.0f} ms" for time in times)
        yield Figure(f"{title}, when new and in year 100", measured, "the same")


def _backup() -> Iterator[Figure]:
    campaign, files = new_campaign(DECADE), []
    took = seconds(lambda: files.append(write_backup(campaign)))
    yield Figure("Backing up ten years", f"{took:.1f} s, {len(files[0]) / 1e6:.1f} MB", "")
    took = seconds(lambda: restore_campaign(data=files[0], owner=gm()))
    yield Figure("Restoring ten years", f"{took:.1f} s", "")

"""The longest writes: other campaigns must play on beside them, and they must fit in memory."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from django.urls import reverse

from campaigns.play.characters import MAX_CHARACTERS, add_character
from campaigns.play.days import LONGEST_SKIP
from campaigns.play.parties import form_party
from scripts.server import Install
from scripts.stress.capped import MEMORY_CAP_MB, cap
from scripts.stress.rig import Rig, Row
from scripts.stress.staging import import_hexes, memory_mb, new_campaign, press, signed_in

PARTIES = 8
SECONDS_BETWEEN_PRESSES = 0.5


def run(rig: Rig) -> Iterator[Row]:
    days = LONGEST_SKIP * rig.sizes.years // 100
    yield beside_an_advance(rig.install, days)
    yield undoing_a_crowded_skip(rig.install, days)


def beside_an_advance(install: Install, days: int) -> Row:
    long, other = new_campaign(), new_campaign()
    import_hexes(install, long, PARTIES)
    for hex in long.hexes.filter(parties=None):
        form_party(campaign=long, revision=long.revision, name=hex.label, hex=hex, day=1)
    party, statuses, waits = other.parties.get(), [], []
    with install.serving() as server, ThreadPoolExecutor() as pool:
        gm = signed_in(other.owner, server.port)
        advance = pool.submit(install.output, "advance", long.slug, "--days", str(days))
        while not advance.done():
            other.refresh_from_db()
            start = time.perf_counter()
            statuses.append(press(gm, "next-day", party, other.revision).status)
            waits.append(time.perf_counter() - start)
            time.sleep(SECONDS_BETWEEN_PRESSES)
        advance.result()
    failures = sum(status != 200 for status in statuses)
    return Row(
        f"another campaign plays during `advance --days {days}` with {long.parties.count()} parties",
        f"{failures} of {len(statuses)} presses fail; the longest waits {max(waits):.1f} s",
        not failures,
    )


def undoing_a_crowded_skip(install: Install, days: int) -> Row:
    campaign = new_campaign()
    party = campaign.parties.get()
    for number in range(MAX_CHARACTERS):
        add_character(party=party, revision=campaign.revision, name=f"Porter {number}", health=10)
    install.output("advance", campaign.slug, "--days", str(days))
    campaign.refresh_from_db()
    with install.serving() as server:
        cap(server.process.pid)
        gm, start = signed_in(campaign.owner, server.port), time.perf_counter()
        gm.post(reverse("undo", args=[campaign.slug]), {"revision": campaign.revision})
        seconds, peak = time.perf_counter() - start, memory_mb(server, "VmHWM")
    return Row(
        f"undoing {days:,} days of {MAX_CHARACTERS} characters, with {MEMORY_CAP_MB:,} MB of memory",
        f"{seconds:.1f} s; the server peaks at {peak:.0f} MB",
        party.days.count() == 1,
    )

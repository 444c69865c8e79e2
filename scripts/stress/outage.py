"""PostgreSQL is stopped and started under a running server."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from django.db import connection
from django.urls import reverse

from campaigns.management.web_server import THREADS
from scripts.stress.rig import Rig, Row
from scripts.stress.staging import new_campaign, press, signed_in
from scripts.visitor import Visitor


def run(rig: Rig) -> Iterator[Row]:
    if rig.cluster is None:
        return
    campaign = new_campaign()
    party = campaign.parties.get()
    pages = [party.get_absolute_url(), reverse("player", args=[party.token])]
    with rig.install.serving() as server:
        gm = signed_in(campaign.owner, server.port)
        connection.close()
        failures = count_failures(gm, pages)

        rig.cluster.stop()
        refusals = [*map(gm.get, pages), press(gm, "next-day", party, campaign.revision), gm.get("/healthz")]
        rig.cluster.start()
        failures += count_failures(gm, pages)

        # With no request in between, every thread still holds a dead connection.
        rig.cluster.stop()
        rig.cluster.start()
        failures += count_failures(gm, pages)
        failures += press(gm, "next-day", party, campaign.revision).status != 200
    clear = sum(answer.status == 503 and "database" in answer.text for answer in refusals)
    yield Row(
        "PostgreSQL restarts twice under a server",
        f"{clear} of {len(refusals)} answers are a 503 that says why; {failures} requests fail afterwards",
        clear == len(refusals) and failures == 0 and party.days.count() == 2,
    )


def count_failures(gm: Visitor, pages: list[str]) -> int:
    """Asks for enough at once to use every thread of the server."""
    with ThreadPoolExecutor(2 * THREADS) as pool:
        answers = pool.map(lambda page: gm.at(gm.connection.port).get(page), pages * THREADS)
        return sum(answer.status != 200 for answer in answers)

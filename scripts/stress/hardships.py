"""Checks that a locked database, few open files, a full disk and a damaged page are each reported rightly."""

import json
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from django.urls import reverse

from campaigns.database_failures import LOCK_WAIT_SECONDS, Failure
from scripts.server import Install
from scripts.stress.mishaps import campaigns_locked, damage_page, limited
from scripts.stress.rig import Rig, Row
from scripts.stress.staging import new_campaign, press, signed_in
from scripts.visitor import Visitor

OPEN_FILES, CONNECTIONS = 256, 260


def run(rig: Rig) -> Iterator[Row]:
    yield locked(rig.install)
    yield few_open_files(rig.install)
    if rig.cluster is None:
        # An install of its own, because it ends damaged.
        install = Install(rig.install.folder / "hardships")
        install.folder.mkdir()
        days = str(rig.sizes.usual_days)
        slug = json.loads(install.output("demo", "--days", days, "--format", "json"))["campaign"]
        yield full_disk(install, slug)
        yield damaged(install, slug)


def locked(install: Install) -> Row:
    campaign = new_campaign()
    party, typed = campaign.parties.get(), "The Wet Hills"
    region = {"revision": campaign.revision, "name": typed, "southern": False, "base_elevation_ft": 0}
    with install.serving() as server, ThreadPoolExecutor() as pool:
        gm = signed_in(campaign.owner, server.port)
        gm.get(party.get_absolute_url())  # The first page loads the views.
        with campaigns_locked():
            start = time.perf_counter()
            command = pool.submit(install.run, "advance", campaign.slug)
            form = pool.submit(gm.at(server.port).post, reverse("region-new", args=[campaign.slug]), region)
            button = press(gm, "next-day", party, campaign.revision)
            seconds = time.perf_counter() - start
            answers = [button.text, form.result().text, command.result().stderr]
        works_again = press(gm, "next-day", party, campaign.revision).status == 200
    told = sum(Failure.BUSY.value in answer for answer in answers)
    return Row(
        "a button, a form and a command meet a lock",
        f"{told} of 3 are told to try again, the button after {seconds:.0f} s",
        told == 3 and typed in answers[1] and works_again and seconds < LOCK_WAIT_SECONDS + 5,
    )


def few_open_files(install: Install) -> Row:
    page = reverse("player", args=[new_campaign().parties.get().token])

    def visit(visitor: Visitor) -> int:
        with closing(visitor.connection):
            return visitor.get(page).status

    with limited(install, f"-n {OPEN_FILES}").serving() as server, ThreadPoolExecutor(CONNECTIONS) as pool:
        visitors = [Visitor(server.port) for _ in range(CONNECTIONS)]
        for visitor in visitors:
            visitor.connection.connect()
        failures = sum(status != 200 for status in pool.map(visit, visitors))
    return Row(f"{CONNECTIONS} connections under `ulimit -n {OPEN_FILES}`", f"{failures} fail", not failures)


def full_disk(install: Install, slug: str) -> Row:
    is_whole = limited(install, "-f 0").run("backup", slug).stdout == install.output("backup", slug)
    lines = limited(install, "-f 100").run("export", slug, "--output", "journal.xlsx").stderr.splitlines()
    return Row(
        "`backup` and an XLSX export, when no file can grow",
        f"the backup is {'whole' if is_whole else 'not whole'}; the export says why not in {len(lines)} line",
        is_whole and len(lines) == 1 and "temporary folder" in lines[0],
    )


def damaged(install: Install, slug: str) -> Row:
    with install.serving() as server:
        damage_page(install.data_dir / "hexcast.sqlite3", "campaigns_weatherday")
        start = time.perf_counter()
        while (is_healthy := server.is_healthy()) and time.perf_counter() - start < 60:
            time.sleep(0.1)
        seconds = time.perf_counter() - start
    errors = [install.run(command, slug).stderr for command in ("backup", "export", "advance")]
    told = sum(error.count("\n") == 1 and "is damaged" in error for error in errors)
    return Row(
        "a page of the database is overwritten under a server",
        f"`/healthz` fails after {seconds:.1f} s; {told} of 3 commands say so in one line",
        not is_healthy and told == 3,
    )

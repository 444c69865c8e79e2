"""`kill -9` during skips, imports and restores.

Each round has a GM of its own with the same campaign, so the round must end in one of two known states:
the one it began in, or the one that a rehearsal of the action ended in.
"""

import json
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any, NamedTuple

from django.contrib.auth.models import User
from django.db import connection
from django.urls import reverse

from campaigns.backup.writing import write_backup
from campaigns.models import Campaign, Party
from campaigns.play.days import skip
from campaigns.play.restore import restore_campaign
from scripts.stress.rig import Rig, Row
from scripts.stress.staging import map_file, new_campaign, new_gm, press, signed_in
from scripts.visitor import Answer, Visitor

DAYS = 500
HEXES = 1_500
# Kills are spread over these parts of the action's length. An answer brings a later one forward.
EARLIEST, LATEST = 0.1, 1.3

Act = Callable[[Visitor, Party], Answer]


class Round(NamedTuple):
    gm: User
    seconds: float
    acknowledged: bool


def run(rig: Rig) -> Iterator[Row]:
    start, large = backup_after(days=10), backup_after(days=DAYS)
    acts: dict[str, Act] = {
        "a skip": lambda gm, party: press(gm, "skip", party, party.campaign.revision, days=DAYS),
        "a map import": import_map,
        "a restore": lambda gm, party: gm.upload(reverse("restore"), {}, large),
    }
    before = state_of(restore_campaign(data=start, owner=new_gm()).owner)
    for turn, (name, act) in enumerate(acts.items()):
        kills = len(range(turn, rig.sizes.kills, len(acts)))
        rehearsal = play_round(rig, start, act, kill_after=None)
        moments = [EARLIEST + (LATEST - EARLIEST) * number / (kills - 1) for number in range(kills)]
        rounds = [play_round(rig, start, act, rehearsal.seconds * moment) for moment in moments]
        after = state_of(rehearsal.gm)
        if not rehearsal.acknowledged or after == before:
            raise RuntimeError(f"The rehearsal of {name} did nothing.")
        yield judge(rig, name, rounds, before, after)


def backup_after(days: int) -> bytes:
    campaign = new_campaign()
    skip(party=campaign.parties.get(), revision=campaign.revision, days=days)
    return write_backup(campaign)


def import_map(gm: Visitor, party: Party) -> Answer:
    fields = {"revision": party.campaign.revision, "confirm": ""}
    return gm.upload(reverse("map-import", args=[party.campaign.slug]), fields, map_file(HEXES))


def play_round(rig: Rig, backup: bytes, act: Act, kill_after: float | None) -> Round:
    campaign = restore_campaign(data=backup, owner=new_gm())
    party = campaign.parties.get()
    with ThreadPoolExecutor(1) as pool, rig.install.serving() as server:
        gm = signed_in(campaign.owner, server.port)
        # A connection of ours would spare SQLite its recovery.
        connection.close()
        began = time.perf_counter()
        answer = pool.submit(act, gm, party)
        wait([answer], timeout=kill_after)
        server.kill()
        seconds = time.perf_counter() - began
    return Round(campaign.owner, seconds, answer.exception() is None and answer.result().status < 400)


def judge(rig: Rig, name: str, rounds: list[Round], before: object, after: object) -> Row:
    tally = Counter[str]()
    with rig.install.serving() as server:
        for gm, _, acknowledged in rounds:
            state, visitor = state_of(gm), signed_in(gm, server.port)
            opens = all(visitor.get(each.get_absolute_url()).status == 200 for each in gm.campaigns.all())
            tally["damaged" if not opens or state not in (before, after) else "whole"] += 1
            tally["done"] += state == after
            tally["acknowledged"] += acknowledged
            tally["lost"] += acknowledged and state != after
    return Row(
        f"`kill -9` during {name}, {len(rounds)} times",
        f"{tally['whole'] - tally['done']} as before, {tally['done']} as after, {tally['damaged']} damaged; "
        f"{tally['lost']} lost of {tally['acknowledged']} acknowledged",
        tally["damaged"] == tally["lost"] == 0,
    )


def state_of(gm: User) -> list[object]:
    return [(each.revision, each.actions.count(), contents_of(each)) for each in gm.campaigns.order_by("pk")]


def contents_of(campaign: Campaign) -> Any:
    """All that a backup holds, but for the random keys of new rows."""

    def without_keys(row: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in row.items() if name not in ("key", "checksum")}

    return json.loads(write_backup(campaign), object_hook=without_keys)

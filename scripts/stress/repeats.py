"""Eight clients send the same actions to two servers at the same moment."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle, islice
from typing import Any, NamedTuple

from campaigns.views.acting import OK, STALE
from scripts.stress.rig import Rig, Row
from scripts.stress.staging import new_campaign, press, signed_in

CLIENTS = 8


class Act(NamedTuple):
    route: str
    fields: dict[str, Any]
    days: int
    notes: int


ACTS = [
    Act("next-day", {}, days=1, notes=0),
    Act("skip", {"days": 7}, days=7, notes=0),
    Act("note-today", {"text": "A wet camp."}, days=0, notes=1),
]


def run(rig: Rig) -> Iterator[Row]:
    campaign = new_campaign()
    party, acts = campaign.parties.get(), list(islice(cycle(ACTS), rig.sizes.repeats))
    played_once = 0
    with rig.install.serving() as one, rig.install.serving() as other, ThreadPoolExecutor(CLIENTS) as pool:
        clients = [signed_in(campaign.owner, server.port) for server in [one, other] * (CLIENTS // 2)]
        for revision, act in enumerate(acts, start=campaign.revision):
            send = partial(press, route=act.route, party=party, revision=revision, **act.fields)
            statuses = sorted(answer.status for answer in pool.map(send, clients))
            played_once += statuses == [OK] + [STALE] * (CLIENTS - 1)
    stored = (party.days.count() - 1, party.notes.count())
    wanted = (sum(act.days for act in acts), sum(act.notes for act in acts))
    yield Row(
        f"{CLIENTS} clients repeat {len(acts)} actions on two servers",
        f"{played_once} accepted exactly once; {stored[0]} days and {stored[1]} notes stored, "
        f"of {wanted[0]} and {wanted[1]}",
        played_once == len(acts) and stored == wanted,
    )

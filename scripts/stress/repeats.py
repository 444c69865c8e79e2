"""Two servers share a database. Eight clients send them the same actions, and both run the same clocks."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import timedelta
from functools import partial
from itertools import count, cycle, islice, repeat
from typing import Any, NamedTuple

from django.utils import timezone

from campaigns.backup.writing import write_backup
from campaigns.models import Action, Campaign, WorldClock
from campaigns.play.restore import restore_campaign
from campaigns.views.acting import OK, REFUSED, STALE
from scripts.staging import add_grassland, add_picture, picture_file
from scripts.stress.rig import Rig, Row
from scripts.stress.staging import (
    CLOCK_RATE,
    Send,
    add_clock,
    add_webhook,
    delivered,
    line_up,
    new_campaign,
    new_gm,
    pressing,
    signed_in,
    state_of,
    wait_until,
)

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
JOURNEY: dict[str, dict[str, Any]] = {
    "journey": {"to": "9901"},
    "next-day": {},
    "camp": {},
    "play-on": {},
    "skip": {"days": 3},
    "head-for": {"to": "0101"},
    "stop-journey": {},
}


def run(rig: Rig) -> Iterator[Row]:
    clocks = [campaign_with_a_clock_due(rig) for _ in range(rig.sizes.repeats)]
    with ExitStack() as stack, ThreadPoolExecutor(CLIENTS) as pool:
        # They start together, so that both find the clocks due.
        ports = [one.port for one in pool.map(stack.enter_context, [rig.install.serving() for _ in range(2)])]
        yield clocks_run_once(clocks)
        clients = ports * (CLIENTS // 2)
        yield days_and_notes(rig, pool, clients)
        yield journey_and_picture(rig, pool, clients)
        posts = delivered(list(Campaign.objects.all()), rig.discord)
    yield Row(
        "two servers send the posts of those days",
        f"{posts.queued - posts.missing} of {posts.queued} arrive, {posts.extra} twice",
        posts.queued > len(clocks) and posts.missing == posts.extra == 0,
    )


def campaign_with_a_clock_due(rig: Rig) -> Campaign:
    campaign, long_ago = new_campaign(), timezone.now() - timedelta(1.5 * CLOCK_RATE)
    add_webhook(campaign, rig.discord)
    add_clock(campaign, long_ago)
    return campaign


def clocks_run_once(campaigns: list[Campaign]) -> Row:
    actions = Action.objects.filter(campaign__in=campaigns)
    wait_until(lambda: actions.count() >= len(campaigns))
    once = sum(
        clock.day == clock.campaign.parties.get().days.count() == 1 + CLOCK_RATE
        and clock.campaign.actions.count() == 1
        and clock.due_on is not None
        for clock in WorldClock.objects.filter(campaign__in=campaigns)
    )
    return Row(
        f"two servers find {len(campaigns)} world clocks due",
        f"{once} play their days exactly once, and run on",
        once == len(campaigns),
    )


def days_and_notes(rig: Rig, pool: ThreadPoolExecutor, ports: list[int]) -> Row:
    campaign = new_campaign()
    add_webhook(campaign, rig.discord)
    party, acts = campaign.parties.get(), list(islice(cycle(ACTS), rig.sizes.repeats))
    clients, played_once = [signed_in(campaign.owner, port) for port in ports], 0
    for revision, act in enumerate(acts, start=campaign.revision):
        answers = pool.map(pressing(act.route, **act.fields), clients, repeat(party), repeat(revision))
        statuses = sorted(answer.status for answer in answers)
        played_once += statuses == [OK] + [STALE] * (CLIENTS - 1)
    stored = (party.days.count() - 1, party.notes.count())
    wanted = (sum(act.days for act in acts), sum(act.notes for act in acts))
    return Row(
        f"{CLIENTS} clients repeat {len(acts)} days, skips and notes on two servers",
        f"{played_once} accepted exactly once; {stored[0]} days and {stored[1]} notes stored, "
        f"of {wanted[0]} and {wanted[1]}",
        played_once == len(acts) and stored == wanted,
    )


def journey_and_picture(rig: Rig, pool: ThreadPoolExecutor, ports: list[int]) -> Row:
    """A twin of the campaign gets each action from one client, and the two must end alike."""
    staged = new_campaign()
    add_grassland(staged, columns=99, rows=1)
    add_picture(staged, picture_file(320, 240), columns=2)
    campaign, twin = (restore_campaign(data=write_backup(staged), owner=new_gm()) for _ in range(2))
    for one in (campaign, twin):
        add_webhook(one, rig.discord)
    party, its_twin = campaign.parties.get(), twin.parties.get()
    clients, alone = [signed_in(campaign.owner, port) for port in ports], signed_in(twin.owner, ports[0])
    acts, played_once = list(islice(journey_acts(), max(rig.sizes.repeats, len(JOURNEY) + 1))), 0
    for revision, act in enumerate(acts, start=campaign.revision):
        accepted = act(alone, its_twin, revision).status
        first, *others = sorted(
            answer.status for answer in pool.map(act, clients, repeat(party), repeat(revision))
        )
        # A client that comes after a journey has stopped is told that there is none.
        played_once += first == accepted < STALE and {*others} <= {STALE, REFUSED}
    alike = state_of(campaign) == state_of(twin)
    return Row(
        f"{CLIENTS} clients repeat {len(acts)} actions of a journey and a picture on two servers",
        f"{played_once} accepted exactly once; the campaign {'equals' if alike else 'differs from'} "
        "one that got each once",
        played_once == len(acts) and alike,
    )


def journey_acts() -> Iterator[Send]:
    for columns in count(3):
        yield from (pressing(route, **fields) for route, fields in JOURNEY.items())
        yield partial(line_up, columns=columns)

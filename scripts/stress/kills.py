"""`kill -9` during each kind of long action, and while a post is on its way.

Each round has a GM of its own with the same campaign, so the round must end in one of two known states:
the one it began in, or the one that a rehearsal of the action ended in. Every campaign has a webhook.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import timedelta
from functools import partial
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from campaigns.backup.writing import write_backup
from campaigns.management.background import SECONDS_BETWEEN_POSTS
from campaigns.models import Campaign, Party, WorldClock
from campaigns.play.days import skip
from campaigns.play.journeys import set_out
from campaigns.play.restore import restore_campaign
from scripts.fake_discord import SECONDS_TO_ANSWER
from scripts.staging import add_grassland, add_picture, log_file, picture_file
from scripts.stress.rig import Rig, Row
from scripts.stress.staging import (
    CLOCK_RATE,
    Send,
    add_clock,
    add_webhook,
    delivered,
    line_up,
    map_file,
    new_campaign,
    new_gm,
    pressing,
    signed_in,
    state_of,
)
from scripts.visitor import Answer, Visitor

DAYS, HEXES = 500, 1_500
JOURNEY_HEXES, JOURNEY_DAYS = 80, 60
PICTURE_COLUMNS = 40
# Too long ago for the clock to play unasked, and in mid-period, so that a midnight changes nothing.
CLOCK_DUE_ON = timezone.now().date() - timedelta(DAYS - DAYS % CLOCK_RATE + CLOCK_RATE // 2)
# Kills are spread over these parts of the action's length. An answer brings a later one forward.
EARLIEST, LATEST = 0.1, 1.3


class Action(NamedTuple):
    """`stage` readies the campaign. The kills go on for `lingering` seconds after the answer."""

    name: str
    act: Send
    stage: Callable[[Campaign], object] = lambda campaign: None
    lingering: float = 0


class Round(NamedTuple):
    gm: User
    seconds: float
    acknowledged: bool


class Killed(NamedTuple):
    name: str
    rounds: list[Round]
    before: object
    after: object


def run(rig: Rig) -> Iterator[Row]:
    killed = [kill_during(rig, action) for action in actions()]
    with rig.install.serving() as server:
        yield from (judge(rig, server.port, one) for one in killed)


def actions() -> list[Action]:
    """Those that post come first, so that their leases run out while the others are tried."""
    large, picture, log = (
        write_backup(campaign_after(DAYS)),
        picture_file(1_600, 1_200),
        log_file(new_campaign(), DAYS),
    )
    return [
        Action(
            "a post to Discord", pressing("next-day"), lingering=SECONDS_BETWEEN_POSTS + SECONDS_TO_ANSWER
        ),
        Action("a skip", pressing("skip", days=DAYS)),
        Action("a journey", pressing("skip", days=JOURNEY_DAYS), begin_a_journey),
        Action("the clock’s catching up", catch_up, partial(add_clock, now=timezone.now())),
        Action("a map import", uploading("map-import", map_file(HEXES))),
        Action("a log import", uploading("log-import", log)),
        Action("a picture’s upload", uploading("map-picture", picture)),
        Action(
            "a picture’s lining up",
            partial(line_up, columns=PICTURE_COLUMNS),
            lambda campaign: add_picture(campaign, picture_file(320, 240), columns=2),
        ),
        Action("a restore", lambda gm, party, revision: gm.upload(reverse("restore"), {}, large)),
    ]


def campaign_after(days: int) -> Campaign:
    campaign = new_campaign()
    skip(party=campaign.parties.get(), revision=campaign.revision, days=days)
    return campaign


def uploading(route: str, content: bytes) -> Send:
    return lambda gm, party, revision: gm.upload(
        reverse(route, args=[party.campaign.slug]), {"revision": revision, "confirm": ""}, content
    )


def begin_a_journey(campaign: Campaign) -> None:
    add_grassland(campaign, columns=JOURNEY_HEXES, rows=1)
    set_out(party=campaign.parties.get(), revision=campaign.revision, to=campaign.hexes.latest("column"))


def catch_up(gm: Visitor, party: Party, revision: int) -> Answer:
    fields = {"revision": revision, "step": "catch-up"}
    return gm.post(reverse("clock", args=[party.campaign.slug]), fields)


def kill_during(rig: Rig, action: Action) -> Killed:
    staged, kills = campaign_after(days=10), rig.sizes.kills
    action.stage(staged)
    backup = write_backup(staged)
    before = states_of(copy_of(rig, backup).owner)
    rehearsal = play_round(rig, backup, action, kill_after=None)
    after = states_of(rehearsal.gm)
    if not rehearsal.acknowledged or after == before:
        raise RuntimeError(f"The rehearsal of {action.name} did nothing.")
    moments = [EARLIEST + (LATEST - EARLIEST) * number / (kills - 1) for number in range(kills - 1)]
    # The last waits for the answer, however slow, so that something is always acknowledged.
    delays = [*(rehearsal.seconds * moment for moment in moments), None]
    rounds = [play_round(rig, backup, action, delay) for delay in delays]
    return Killed(action.name, rounds, before, after)


def copy_of(rig: Rig, backup: bytes) -> Campaign:
    """With what a backup leaves out: a webhook, and the date on which any clock is due."""
    campaign = restore_campaign(data=backup, owner=new_gm())
    add_webhook(campaign, rig.discord)
    WorldClock.objects.filter(campaign=campaign).update(due_on=CLOCK_DUE_ON)
    return campaign


def play_round(rig: Rig, backup: bytes, action: Action, kill_after: float | None) -> Round:
    campaign = copy_of(rig, backup)
    party = campaign.parties.get()
    with ThreadPoolExecutor(1) as pool, rig.install.serving() as server:
        gm = signed_in(campaign.owner, server.port)
        gm.get(reverse("home"))  # The first page loads the views, which is no part of the action.
        # A connection of ours would spare SQLite its recovery.
        connection.close()
        began = time.perf_counter()
        answer = pool.submit(action.act, gm, party, campaign.revision)
        # The pool's one thread sleeps once it has the answer.
        wait([pool.submit(time.sleep, action.lingering)], timeout=kill_after)
        server.kill()
        seconds = time.perf_counter() - began
    return Round(campaign.owner, seconds, answer.exception() is None and answer.result().status < 400)


def judge(rig: Rig, port: int, killed: Killed) -> Row:
    """A post that a kill cuts off may have arrived, and is sent again rather than lost."""
    name, rounds, before, after = killed
    tally = Counter[str]()
    for gm, _, acknowledged in rounds:
        state, visitor = states_of(gm), signed_in(gm, port)
        opens = all(visitor.get(each.get_absolute_url()).status == 200 for each in gm.campaigns.all())
        tally["damaged" if not opens or state not in (before, after) else "whole"] += 1
        tally["done"] += state == after
        tally["acknowledged"] += acknowledged
        tally["lost"] += acknowledged and state != after
    posts = delivered(list(Campaign.objects.filter(owner__in=[one.gm for one in rounds])), rig.discord)
    sent = f"; {posts.queued - posts.missing} of {posts.queued} posts arrive, {posts.extra} twice"
    return Row(
        f"`kill -9` during {name}, {len(rounds)} times",
        f"{tally['whole'] - tally['done']} as before, {tally['done']} as after, {tally['damaged']} damaged; "
        f"{tally['lost']} lost of {tally['acknowledged']} acknowledged{sent * any(posts)}",
        tally["damaged"] == tally["lost"] == posts.missing == 0 and posts.extra <= posts.queued,
    )


def states_of(gm: User) -> list[object]:
    return [state_of(campaign) for campaign in gm.campaigns.order_by("pk")]

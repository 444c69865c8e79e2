"""Players poll while a GM plays an old campaign on a large map."""

import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from statistics import median
from threading import Event

from django.urls import reverse

from campaigns.models import Campaign, Party
from campaigns.play.campaigns import start_party
from campaigns.play.patch import Change
from scripts.stress.rig import Rig, Row
from scripts.stress.staging import import_hexes, new_campaign, press, signed_in
from scripts.visitor import Visitor

PARTIES = 5
# It shares no factor with PARTIES, so that every party has phones on its map.
PHONES_PER_MAP = 6
POLL_SECONDS = 3
SECONDS_BETWEEN_PRESSES = 1
MAX_SLOWDOWN = 3
NEWS, NO_NEWS, NO_ANSWER = 200, 204, 0


def run(rig: Rig) -> Iterator[Row]:
    sizes, campaign = rig.sizes, old_campaign(rig)
    parties = list(campaign.parties.order_by("pk"))
    with rig.install.serving() as server, ThreadPoolExecutor(sizes.players) as pool:
        gm, done = signed_in(campaign.owner, server.port), Event()
        idle = play(gm, parties[0], sizes.presses, pause=0.1)
        phones = [
            pool.submit(
                follow,
                Visitor(server.port),
                parties[n % PARTIES],
                POLL_SECONDS * n / sizes.players,
                done,
                on_the_map=n % PHONES_PER_MAP == 0,
            )
            for n in range(sizes.players)
        ]
        try:
            time.sleep(2 * POLL_SECONDS)
            busy = play(gm, parties[0], sizes.presses, pause=SECONDS_BETWEEN_PRESSES)
        finally:
            done.set()
    polls = sum((phone.result() for phone in phones), Counter[int]())
    errors = polls.total() - polls[NEWS] - polls[NO_NEWS]
    slowdown = median(busy) / median(idle)
    yield Row(
        f"{sizes.players} players poll a {sizes.years}-year campaign of {sizes.hexes:,} hexes",
        f"{errors} errors in {polls.total():,} polls; next day {median(idle):.0f} ms idle and "
        f"{median(busy):.0f} ms busy (×{slowdown:.1f}), at worst {max(busy):.0f} ms",
        errors == 0 and polls[NEWS] > 0 and slowdown <= MAX_SLOWDOWN,
    )


def old_campaign(rig: Rig) -> Campaign:
    """One party has lived all of its years. The others join on the last day, spread over the map."""
    campaign = new_campaign()
    import_hexes(rig.install, campaign, rig.sizes.hexes)
    rig.install.output("advance", campaign.slug, "--days", str(rig.sizes.years * 365))
    campaign.refresh_from_db()
    today, hexes = campaign.parties.get().day, campaign.hexes.order_by("pk")
    for number in range(1, PARTIES):
        start_party(
            Change(),
            campaign,
            f"Party {number}",
            hexes[number * rig.sizes.hexes // PARTIES + 7 * number],
            today,
        )
    return campaign


def play(gm: Visitor, party: Party, presses: int, pause: float) -> list[float]:
    """Milliseconds for each "next day", after one to warm the server up."""
    party.campaign.refresh_from_db()
    times = []
    for number in range(presses + 1):
        start = time.perf_counter()
        answer = press(gm, "next-day", party, party.campaign.revision + number)
        times.append(1000 * (time.perf_counter() - start))
        if answer.status != 200:
            raise RuntimeError(f"Next day answered {answer.status}.")
        time.sleep(pause)
    return times[1:]


def follow(phone: Visitor, party: Party, delay: float, done: Event, *, on_the_map: bool) -> Counter[int]:
    """Polls as the players' pages do, and counts the statuses. News makes a map fetch its whole page."""
    statuses = Counter[int]()
    path, revision = reverse("player-map" if on_the_map else "player-poll", args=[party.token]), ""
    while not done.wait(delay):
        delay = POLL_SECONDS
        try:
            answer = phone.get(f"{path}?revision={revision}")
            if on_the_map and answer.status == NEWS:
                answer = phone.get(path)
        except (OSError, HTTPException):
            statuses[NO_ANSWER] += 1
            phone.connection.close()
            continue
        statuses[answer.status] += 1
        if answer.status == NEWS:
            revision = answer.find(r"revision=(\d+)")
    return statuses

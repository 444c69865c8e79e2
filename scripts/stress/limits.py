"""Exceeds each stated limit, under a cap on memory and time. The refusal must be quick and name the limit."""

import html
import re
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle, islice
from typing import NamedTuple

from django.conf import settings
from django.urls import reverse
from django.utils.html import strip_tags

from campaigns.forms.backups import LARGEST_UPLOAD_MB
from campaigns.history.hexes import LONGEST_ROUTE
from campaigns.history.plans import LONGEST_JOURNEY, LONGEST_WAIT
from campaigns.history.routes import MAX_ROUTE_HEXES, MAX_WAYPOINTS
from campaigns.history.world import calendar_of
from campaigns.importers.climates import modifiers, series
from campaigns.importers.text import MEGABYTE
from campaigns.journal.writers import pdf
from campaigns.lengths import DESCRIPTION_LENGTH, LABEL_LENGTH, NAME_LENGTH, NOTE_LENGTH
from campaigns.management.commands import battle, roll
from campaigns.models import Campaign, Party
from campaigns.models.battle import LARGEST_BOARD
from campaigns.models.clock import RATES
from campaigns.models.webhook import ADDRESS_LENGTH
from campaigns.play import characters, days, parties, regions, rulings
from campaigns.play.towns import MAX_TOWN_LINKS
from scripts.fake_discord import fake_discord
from scripts.server import Install
from scripts.staging import add_grassland
from scripts.stress import capped, oversized
from scripts.stress.metering import run_metered
from scripts.stress.rig import Rig, Row
from scripts.stress.staging import new_campaign, signed_in
from scripts.visitor import Answer, Visitor
from weather.grid import MAX_HEXES, MAX_INDEX
from weather.overland.effects.own import TEXT_LENGTH
from weather.overland.ruling import TYPED_TEMPERATURES_F, TYPED_WINDS_MPH
from weather.terrain import HIGHEST_FT

QUICK_SECONDS = 10
HUGE = 10**9
# Only what a page marks as an error counts, as its help text names limits too.
ERRORS = re.compile(r'<(\w+) class="(?:errorlist|notice error)[^>]*>(.*?)</\1>', re.DOTALL)


class Case(NamedTuple):
    what: str
    limit: int | str
    refusal: Callable[[], str]


def run(rig: Rig) -> Iterator[Row]:
    party = crowded_campaign().parties.order_by("pk")[0]
    with rig.install.serving() as server:
        capped.cap(server.process.pid)
        gm = signed_in(party.campaign.owner, server.port)
        yield judge("files", list(uploads(gm, party.campaign)))
        yield judge("forms", list(forms(gm, party)))
        yield judge("journeys", list(journeys(server.port)))
        with fake_discord() as unlisted:
            cases = between_sessions(gm, party, rig.discord.new_address(), unlisted.new_address())
            yield judge("webhooks, town links and the clock", list(cases))
    yield judge("commands", list(commands(rig.install, party.campaign)))


def judge(kind: str, cases: list[Case]) -> Row:
    failed, seconds = [], {}
    for what, limit, refusal in cases:
        start = time.perf_counter()
        words = refusal().replace(",", "")
        seconds[what] = time.perf_counter() - start
        if str(limit) not in words or seconds[what] > QUICK_SECONDS:
            failed.append(f"; not {what} ({words[:120]!r})")
    slowest = max(seconds, key=lambda what: seconds[what])
    return Row(
        f"{len(cases)} limits of {kind}, passed with {capped.MEMORY_CAP_MB:,} MB of memory",
        f"{len(cases) - len(failed)} refused by name; slowest {seconds[slowest]:.1f} s ({slowest})"
        + "".join(failed),
        not failed,
    )


def crowded_campaign() -> Campaign:
    """With as many regions, parties, characters and town links as it may have."""
    campaign = new_campaign()
    party = campaign.parties.get()
    for number in range(2, regions.MAX_REGIONS + 1):
        campaign.regions.create(key=number, name=f"Region {number}")
    for number in range(1, parties.MAX_PARTIES):
        campaign.parties.create(name=f"Party {number}", hex=party.hex, day=party.day)
    for number in range(characters.MAX_CHARACTERS):
        party.characters.create(name=f"Character {number}")
    for row in range(2, MAX_TOWN_LINKS + 2):
        town = campaign.hexes.create(
            region=party.hex.region, label=f"T{row}", column=1, row=row, climate="Cfb"
        )
        campaign.town_links.create(hex_key=town.key)
    return campaign


def errors_in(answer: Answer) -> str:
    return marked_errors(answer) if answer.status == 422 else f"status {answer.status}"


def marked_errors(answer: Answer) -> str:
    return " ".join(html.unescape(strip_tags(text)) for _, text in ERRORS.findall(answer.text))


def uploads(gm: Visitor, campaign: Campaign) -> Iterator[Case]:
    def upload(path: str, content: bytes, **buttons: str) -> str:
        return errors_in(gm.upload(path, {"revision": campaign.revision, **buttons}, content))

    for route, files, buttons in (
        ("map-import", oversized.maps(), {}),
        ("calendar-import", oversized.calendars(), {}),
        ("map-picture", oversized.pictures(), {}),
        ("log-import", oversized.logs(), {}),
        ("effects-import", oversized.effects(), {"way": "add"}),
    ):
        for what, limit, content in files:
            yield Case(what, limit, partial(upload, reverse(route, args=[campaign.slug]), content, **buttons))
    climates = reverse("climate-import", args=[campaign.slug])
    yield Case("climate file size", oversized.UPLOAD_LIMIT, lambda: upload(climates, oversized.too_large()))
    yield Case(
        "climate lines", modifiers.MAX_LINES, lambda: upload(climates, b"Cfb,winter,0,0,0,0\n" * 100_000)
    )
    yield Case("climate line", modifiers.MAX_LINE_LENGTH, lambda: upload(climates, b"Cfb" + b" 0" * 10_000))
    backup = LARGEST_UPLOAD_MB * MEGABYTE + 1
    yield Case("backup size", f"{LARGEST_UPLOAD_MB} MB", lambda: upload(reverse("restore"), bytes(backup)))
    too_long = {"Content-Length": str(settings.MAX_REQUEST_BYTES + 1)}
    yield Case("request size", settings.MAX_REQUEST_BYTES, lambda: gm.send("POST", "/", None, too_long).text)


def posting(
    gm: Visitor, campaign: Campaign, route: str, place: Sequence[object], /, **typed: object
) -> Callable[[], str]:
    def refusal() -> str:
        answer = gm.post(reverse(route, args=place), {"revision": campaign.revision, **typed})
        # A button without fields leads back to its page, which says why.
        return (
            marked_errors(gm.get(answer.headers["Location"])) if answer.status == 302 else errors_in(answer)
        )

    return refusal


def forms(gm: Visitor, party: Party) -> Iterator[Case]:
    campaign = party.campaign
    in_campaign, in_party, post = [campaign.slug], [campaign.slug, party.pk], partial(posting, gm, campaign)
    yield Case("skip", days.LONGEST_SKIP, post("skip", in_party, days=HUGE))
    yield Case("note", NOTE_LENGTH, post("note-today", in_party, text="a" * 10 * MEGABYTE))
    yield Case("name", NAME_LENGTH, post("campaign-new", [], name="a" * MEGABYTE))
    yield Case("ruled days", rulings.LONGEST_RULING, post("ruling-new", in_campaign, days=HUGE))
    yield Case("ruled radius", rulings.WIDEST_RADIUS, post("ruling-new", in_campaign, radius=HUGE))
    yield Case("ruled high", TYPED_TEMPERATURES_F[1], post("ruling-new", in_campaign, high_f=HUGE))
    yield Case("ruled wind", TYPED_WINDS_MPH[1], post("ruling-new", in_campaign, wind_mph=HUGE))
    yield Case("label", LABEL_LENGTH, post("hex-new", in_campaign, label="a" * MEGABYTE))
    yield Case("description", DESCRIPTION_LENGTH, post("hex-new", in_campaign, description="a" * MEGABYTE))
    yield Case("effect", TEXT_LENGTH, post("effect-new", in_campaign, text="a" * MEGABYTE))
    yield Case("elevation", HIGHEST_FT, post("hex-new", in_campaign, elevation_ft=HUGE))
    far = campaign.hexes.create(region=party.hex.region, label="Far", column=MAX_INDEX, row=1, climate="Cfb")
    yield Case("fast travel", LONGEST_ROUTE, post("cross", in_party, route=far.label))
    yield Case("board", LARGEST_BOARD, post("battle-new", [], width=HUGE))
    figures = {"name": "Wet", "units": "metric", "figures": "1 " * MEGABYTE}
    yield Case("climate figures", series.MAX_CHARACTERS, post("climate-new", in_campaign, **figures))
    land = {"layout": campaign.layout, "terrain": "sea", "climate": "Cfb", "region": party.hex.region_id}
    grid = {"columns": MAX_INDEX, "rows": MAX_INDEX, "first_column": 1, "first_row": 1}
    yield Case("blank grid", MAX_HEXES, post("map-grid", in_campaign, **land, **grid))
    start = {"name": "More", "hex": party.hex.label, "day": calendar_of(campaign).label(party.day)}
    yield Case("parties", parties.MAX_PARTIES, post("party-new", in_campaign, **start))
    character = {"name": "More", "health": 10, "low": 35, "high": 90}
    yield Case("characters", characters.MAX_CHARACTERS, post("character-new", in_party, **character))
    region = {"name": "More", "southern": False, "base_elevation_ft": 0}
    yield Case("regions", regions.MAX_REGIONS, post("region-new", in_campaign, **region))


def journeys(port: int) -> Iterator[Case]:
    """On a strip of land that takes over a year to cross."""
    campaign = new_campaign()
    add_grassland(campaign, columns=MAX_ROUTE_HEXES // MAX_WAYPOINTS + 2, rows=1)
    party, far = campaign.parties.get(), campaign.hexes.latest("column").label
    gm, place = signed_in(campaign.owner, port), [campaign.slug, party.pk]

    def set_out(waypoints: int, **typed: object) -> Callable[[], str]:
        via = " > ".join(islice(cycle([far, party.hex.label]), waypoints))
        return posting(gm, campaign, "journey", place, to=far, via=via, **typed)

    yield Case("days", f"{LONGEST_JOURNEY} days", set_out(0))
    yield Case("hexes", MAX_ROUTE_HEXES, set_out(MAX_WAYPOINTS))
    yield Case("waypoints", f"{MAX_WAYPOINTS} waypoints", set_out(MAX_WAYPOINTS + 1))
    yield Case("wait", f"to {LONGEST_WAIT}", set_out(0, wait=HUGE))


def between_sessions(gm: Visitor, party: Party, address: str, unlisted: str) -> Iterator[Case]:
    campaign = party.campaign
    post = partial(posting, gm, campaign)
    webhook = partial(
        post, "party-link", [campaign.slug, party.pk], discord="save", when="always", units="metric"
    )
    yield Case("address length", ADDRESS_LENGTH, webhook(address=address + "a" * MEGABYTE))
    yield Case("address origin", "HEXCAST_WEBHOOK_ORIGINS", webhook(address=unlisted))
    clock = partial(post, "clock", [campaign.slug], step="save", hour=6, time_zone="UTC")
    yield Case("game days", RATES[-1], clock(game_days=HUGE, real_days=1, day="day 1"))
    yield Case("real days", RATES[-1], clock(game_days=1, real_days=HUGE, day="day 1"))
    yield Case("clock date", "100 years", clock(game_days=1, real_days=1, day=f"day {2 * days.LONGEST_SKIP}"))
    yield Case("town links", MAX_TOWN_LINKS, post("town-link", [campaign.slug, party.hex_id], make=""))


def commands(install: Install, campaign: Campaign) -> Iterator[Case]:
    def command(*arguments: object) -> Callable[[], str]:
        def refusal() -> str:
            result = run_metered(install, *arguments).result
            is_one_line = result.returncode > 0 and result.stderr.count("\n") == 1
            return result.stderr if is_one_line else f"exit {result.returncode}"

        return refusal

    yield Case("advance", days.LONGEST_SKIP, command("advance", campaign.slug, "--days", HUGE))
    yield Case("battle", battle.MAX_TURNS, command("battle", "middle-earth", "--turns", HUGE))
    yield Case("demo days", days.LONGEST_SKIP, command("demo", "--days", HUGE))
    yield Case("demo hexes", MAX_HEXES, command("demo", "--hexes", HUGE))
    rolling = partial(command, "roll", "--modifiers=0,0,0,0")
    yield Case("rolled days", roll.MAX_DAYS, rolling("--days", HUGE))
    yield Case("rolled table", roll.MAX_TABLE_DAYS, rolling("--days", roll.MAX_DAYS))
    yield Case("forecast", roll.LONGEST_FORECAST, rolling("--forecast", HUGE))
    old = new_campaign().slug
    install.output("advance", old, "--days", str((pdf.MAX_YEARS + 1) * 365))
    yield Case("PDF", f"{pdf.MAX_YEARS} years", command("export", old, "--output", "journal.pdf"))
    for name in ("import-map", "import-calendar"):
        yield Case(f"an endless {name}", oversized.UPLOAD_LIMIT, command(name, "/dev/zero", "--check"))

"""Reads stored campaigns into plain values. A release records them, and every later version must agree."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import timedelta
from hashlib import sha256
from io import BytesIO
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from PIL import Image

from campaigns.backup.writing import write_backup
from campaigns.history.actions import next_redo, next_undo
from campaigns.history.battles import table_of, waiting_of
from campaigns.history.clock import clock_of, worlds_today
from campaigns.history.forecast import DatedOutlook, forecast_for
from campaigns.history.picture import part_shown_to, picture_of
from campaigns.history.players import players_view
from campaigns.history.towns import town_view
from campaigns.history.webhooks import deliveries
from campaigns.history.world import World, calendar_of
from campaigns.journal.formats import FORMATS
from campaigns.journal.journal import Journal, journal_of, year_ahead
from campaigns.journal.selection import Selection
from campaigns.models import Action, Battle, Campaign, Invitation, Party, PartyDay, Post
from campaigns.play import calendar, painting
from campaigns.play.clock import run_clock
from campaigns.play.days import skip
from campaigns.play.undo import redo, undo
from scripts.full_campaign import PASSWORD
from scripts.full_campaign.battles import finish_turn, play_turn
from scripts.full_campaign.living import CLOCKS_SET
from weather.battle.turns import read_turn
from weather.errors import InputError
from weather.overland.effects.own import OwnEffect, day_and_night
from weather.overland.forecast import Quality
from weather.units import Units

Reading = dict[str, Any]

UNVISITED = ("A3", "D3")
UNDOABLE = (
    *("hexes", "rulings", "weather_days", "parties"),
    *("characters", "party_days", "visits", "disease_checks"),
    *("map_pictures", "clocks"),
)
DAYS_OF_A_JOURNEY, DAYS_OF_A_CLOCK = 20, 10
PLAY, MAP, CALENDAR = Action.Stack.PLAY, Action.Stack.MAP, Action.Stack.CALENDAR


def read_database() -> Reading:
    """It undoes, redoes and plays on, so it leaves the database changed."""
    campaigns = list(Campaign.objects.order_by("pk"))
    return {
        "accounts": _accounts(campaigns),
        "campaigns": {campaign.slug: read_campaign(campaign) for campaign in campaigns},
        "between sessions": {campaign.slug: _between_sessions(campaign) for campaign in campaigns},
        "undo": {
            campaign.slug: _undo_and_redo(campaign) for campaign in campaigns if campaign.actions.exists()
        },
        "battles": {campaign.slug: finish_battles(campaign.battles.all()) for campaign in campaigns},
        "battles outside a campaign": finish_battles(Battle.objects.filter(campaign=None)),
    }


def read_campaign(campaign: Campaign) -> Reading:
    in_play = campaign.parties.filter(active=True)
    party_days = PartyDay.objects.filter(party__campaign=campaign)
    starts = [(party.hex, party.day + 1) for party in in_play]
    starts += [(campaign.hexes.get(label=label), 1) for label in UNVISITED]
    return {
        "GM's journal": _days(journal_of(Selection(campaign, for_gm=True), Units.IMPERIAL)),
        "players' journal": _days(journal_of(Selection(campaign, for_gm=False), Units.METRIC)),
        "next year": {
            hex.label: _days(year_ahead(campaign, hex, day, Units.IMPERIAL)) for hex, day in starts
        },
        "forecasts": {quality.value: _forecasts(campaign, quality) for quality in Quality},
        "notes": [list(party.notes.values("day", "text", "secret")) for party in campaign.parties.all()],
        "rows": _rows(campaign),
        "settings": json.loads(write_backup(campaign))["campaign"],
        "journeys": {party.name: _journey(party) for party in in_play if party.under_way},
        "cold and heat": [asdict(roll) for lived in party_days.order_by("pk") for roll in lived.rolls],
        "own effects": {effect.text: _days_with(effect, campaign) for effect in campaign.effects},
        "picture": _picture(campaign),
    }


def finish_battles(battles: Iterable[Battle]) -> Reading:
    return {battle.game: _finish(battle) for battle in battles}


def _accounts(campaigns: list[Campaign]) -> Reading:
    return {
        "password works": User.objects.get(username="gm").check_password(PASSWORD),
        "GMs": [[str(gm) for gm in (one.owner, *one.co_gms.all())] for one in campaigns],
        "players' links": [[party.player_path for party in one.parties.all()] for one in campaigns],
        "battles' links": list(Battle.objects.order_by("pk").values_list("token", flat=True)),
        "invitations": list(Invitation.objects.order_by("pk").values("token", "campaign__slug")),
    }


def _days(journal: Journal) -> Any:
    return json.loads(b"".join(FORMATS["json"].write(journal)))["days"]


def _forecasts(campaign: Campaign, quality: Quality) -> Reading:
    unsaved = Campaign.objects.get(pk=campaign.pk)
    unsaved.forecast = quality.value
    return {
        party.name: _outlooks(forecast_for(World(unsaved), party))
        for party in unsaved.parties.filter(active=True)
    }


def _outlooks(forecast: list[DatedOutlook]) -> list[Reading]:
    return [{"date": day.date} | day.outlook._asdict() for day in forecast]


@contextmanager
def _rolled_back(campaign: Campaign) -> Iterator[Campaign]:
    with transaction.atomic():
        yield Campaign.objects.get(pk=campaign.pk)
        transaction.set_rollback(True)


def _journey(party: Party) -> Reading:
    """What its players are told, and where it then wakes on each day."""
    told = players_view(party, Units.IMPERIAL).journey
    with _rolled_back(party.campaign) as campaign:
        skip(party=campaign.parties.get(pk=party.pk), revision=campaign.revision, days=DAYS_OF_A_JOURNEY)
        ahead = party.days.filter(day__gt=party.day).order_by("day")
        return {
            "told": told and told._asdict(),
            "wakes in": list(ahead.values_list("woke__label", flat=True)),
        }


def _days_with(effect: OwnEffect, campaign: Campaign) -> list[int]:
    played = campaign.weather_days.order_by("day")
    return [one.day for one in played if effect.applies(*day_and_night(one.as_weather()))]


def _picture(campaign: Campaign) -> Reading | None:
    if not (picture := picture_of(campaign)):
        return None
    parts = {party.name: part_shown_to(party) for party in campaign.parties.all()}
    return {
        "pixels": sha256(Image.open(BytesIO(picture.file.png)).tobytes()).hexdigest(),
        "players see": {name: part and part.positions for name, part in parts.items()},
    }


def _between_sessions(campaign: Campaign) -> Reading:
    """What a backup leaves out: town links, webhooks, and when the clock is due."""
    world, today = World(campaign), worlds_today(campaign)
    return {
        "towns": {
            town.player_path: town.hex and _outlooks(town_view(world, town.hex, today, Units.METRIC).forecast)
            for town in campaign.town_links.all()
        },
        "webhooks": {
            str(subject): {"address": webhook.address, "units": webhook.units, "waiting": waiting}
            for subject, webhook, waiting in deliveries(campaign)
        },
        "posts": _posts(campaign),
        "clock": _clock(campaign),
    }


def _posts(campaign: Campaign) -> list[Reading]:
    """Without their words, which a later version may change."""
    posts = Post.objects.filter(webhook__campaign=campaign).order_by("pk")
    return [dict(post) for post in posts.values("webhook__address", "first_day", "day", "message_id")]


def _clock(campaign: Campaign) -> Reading | None:
    """Where it stands after a server has looked at it, some days after it was set."""
    with _rolled_back(campaign):
        if clock := clock_of(campaign):
            run_clock(clock, CLOCKS_SET + timedelta(DAYS_OF_A_CLOCK))
        clock = clock_of(campaign)
        days = list(campaign.parties.values_list("day", flat=True))
    return {"day": clock.day, "due on": str(clock.due_on), "parties’ days": days} if clock else None


def _rows(campaign: Campaign) -> Reading:
    """The rows that undo changes, less each day's workings, which may gain fields and show in the journal."""
    backup = json.loads(write_backup(campaign))
    for day in backup["weather_days"]:
        del day["workings"]
    return {
        "layout": backup["campaign"]["layout"],
        "first date": calendar_of(Campaign.objects.get(pk=campaign.pk)).label(1),
        "picture files": [file["key"] for file in backup["picture_files"]],
    } | {section: backup[section] for section in UNDOABLE}


def _undo_and_redo(campaign: Campaign) -> Reading:
    """The rows after each undo and redo, all the way down and up every stack.

    The map's stack is stepped only while play has nothing to redo, since removing hexes would clear that.
    """
    to_redo = list(campaign.actions.filter(undone=True).values_list("stack", flat=True))
    steps = {
        "redo what was undone": list(_all_the_way(campaign, PLAY, redo, next_redo)),
        "undo the map": list(_all_the_way(campaign, MAP, undo, next_undo)),
        "undo play": list(_all_the_way(campaign, PLAY, undo, next_undo)),
        "redo play": list(_all_the_way(campaign, PLAY, redo, next_redo)),
        "redo the map": list(_all_the_way(campaign, MAP, redo, next_redo)),
        "undo the calendar": list(_all_the_way(campaign, CALENDAR, undo, next_undo)),
        "redo the calendar": list(_all_the_way(campaign, CALENDAR, redo, next_redo)),
        "posts at the top": _posts(campaign),
    }
    at_the_top = _days(journal_of(Selection(campaign, for_gm=True), Units.IMPERIAL))
    for stack in to_redo:
        _step(campaign, stack, undo)
    return steps | {"journal at the top": at_the_top, "back at the start": read_campaign(campaign)}


def _all_the_way(
    campaign: Campaign, stack: str, step: Callable[..., Action], following: Callable[..., Action | None]
) -> Iterator[Reading]:
    """Or as far as a refusal, such as that of the import of a map that has since been played on."""
    while following(campaign, stack):
        try:
            action = _step(campaign, stack, step)
        except InputError:
            campaign.refresh_from_db()
            return
        yield {"action": action.label} | _rows(campaign)


def _step(campaign: Campaign, stack: str, step: Callable[..., Action]) -> Action:
    if stack == PLAY:
        return step(campaign=campaign, revision=campaign.revision)
    step_history = painting.step_history if stack == MAP else calendar.step_history
    return step_history(campaign=campaign, revision=campaign.revision, step=step)


def _finish(battle: Battle) -> Reading:
    waiting = waiting_of(battle, table_of(battle))
    finish_turn(battle)
    play_turn(battle)
    return {
        "asked": waiting and waiting.question.name,
        "turns": [
            [_turn(battle, record) for record in (*row.earlier, row.record)] for row in battle.turns.all()
        ],
    }


def _turn(battle: Battle, record: dict[str, Any]) -> Reading:
    turn = read_turn(battle.rules, record)
    return {
        "steps": {step.name: [step.source, *step.values] for step in turn.steps},
        "markers": [asdict(marker) for marker in turn.state.markers],
        "state": battle.rules.as_json(turn.state),
    }

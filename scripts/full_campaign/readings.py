"""Reads stored campaigns into plain values. A release records them, and every later version must agree."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from typing import Any

from django.contrib.auth.models import User

from campaigns.backup.writing import write_backup
from campaigns.history.actions import next_redo, next_undo
from campaigns.history.battles import table_of, waiting_of
from campaigns.history.forecast import forecast_for
from campaigns.history.world import World
from campaigns.journal.formats import FORMATS
from campaigns.journal.journal import Journal, journal_of, year_ahead
from campaigns.journal.selection import Selection
from campaigns.models import Action, Battle, Campaign, Invitation
from campaigns.play.painting import step_history
from campaigns.play.undo import redo, undo
from scripts.full_campaign import PASSWORD
from scripts.full_campaign.battles import finish_turn, play_turn
from weather.battle.turns import read_turn
from weather.errors import InputError
from weather.overland.forecast import Quality
from weather.units import Units

Reading = dict[str, Any]

UNVISITED = ("A3", "D3")
UNDOABLE = (
    *("hexes", "rulings", "weather_days", "parties"),
    *("characters", "party_days", "visits", "disease_checks"),
)
PLAY, MAP = Action.Stack.PLAY, Action.Stack.MAP


def read_database() -> Reading:
    """It undoes, redoes and plays on, so it leaves the database changed."""
    campaigns = list(Campaign.objects.order_by("pk"))
    return {
        "accounts": _accounts(campaigns),
        "campaigns": {campaign.slug: read_campaign(campaign) for campaign in campaigns},
        "undo": {
            campaign.slug: _undo_and_redo(campaign) for campaign in campaigns if campaign.actions.exists()
        },
        "battles": {campaign.slug: finish_battles(campaign.battles.all()) for campaign in campaigns},
        "battles outside a campaign": finish_battles(Battle.objects.filter(campaign=None)),
    }


def read_campaign(campaign: Campaign) -> Reading:
    in_play = campaign.parties.filter(active=True)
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
        party.name: [
            {"date": day.date} | day.outlook._asdict() for day in forecast_for(World(unsaved), party)
        ]
        for party in unsaved.parties.filter(active=True)
    }


def _rows(campaign: Campaign) -> Reading:
    """The rows that undo changes, less each day's workings, which may gain fields and show in the journal."""
    backup = json.loads(write_backup(campaign))
    for day in backup["weather_days"]:
        del day["workings"]
    return {"layout": backup["campaign"]["layout"]} | {section: backup[section] for section in UNDOABLE}


def _undo_and_redo(campaign: Campaign) -> Reading:
    """The rows after each undo and redo, all the way down and up both stacks.

    The map's stack is stepped only while play has nothing to redo, since removing hexes would clear that.
    """
    to_redo = list(campaign.actions.filter(undone=True).values_list("stack", flat=True))
    steps = {
        "redo what was undone": list(_all_the_way(campaign, PLAY, redo, next_redo)),
        "undo the map": list(_all_the_way(campaign, MAP, undo, next_undo)),
        "undo play": list(_all_the_way(campaign, PLAY, undo, next_undo)),
        "redo play": list(_all_the_way(campaign, PLAY, redo, next_redo)),
        "redo the map": list(_all_the_way(campaign, MAP, redo, next_redo)),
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
    if stack == MAP:
        return step_history(campaign=campaign, revision=campaign.revision, step=step)
    return step(campaign=campaign, revision=campaign.revision)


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

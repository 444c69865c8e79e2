"""Reads a stored battle's last turn, and the roll or choice that it is waiting for."""

from typing import Any

from campaigns.models import Battle
from weather.battle.turns import Table, Waiting, read_draft, read_turn


def has_begun(battle: Battle) -> bool:
    return battle.pk is not None and (battle.draft is not None or battle.turns.exists())


def table_of(battle: Battle) -> Table[Any]:
    last = battle.turns.last()
    return Table(battle.rules, battle.setup, read_turn(battle.rules, last.record) if last else None)


def waiting_of(battle: Battle, table: Table[Any]) -> Waiting | None:
    if battle.draft is None:
        return None
    outcome = table.play(read_draft(battle.draft))
    return outcome if isinstance(outcome, Waiting) else None

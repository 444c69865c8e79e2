"""Where a stored battle stands, ready for the rules to play on."""

from typing import Any

from campaigns.models import Battle
from weather.battle.turns import Table, Waiting, read_draft, read_turn


def table_of(battle: Battle) -> Table[Any]:
    last = battle.turns.last()
    return Table(battle.rules, battle.setup, read_turn(battle.rules, last.record) if last else None)


def waiting_of(battle: Battle, table: Table[Any]) -> Waiting | None:
    if battle.draft is None:
        return None
    outcome = table.play(read_draft(battle.draft))
    return outcome if isinstance(outcome, Waiting) else None

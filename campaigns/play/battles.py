"""Starting, playing, undoing, sharing and deleting a battle. `revision` is the one that the page showed."""

from collections.abc import Callable, Sequence
from typing import Any

from campaigns.history.battles import table_of, waiting_of
from campaigns.models import Battle
from campaigns.models.keys import new_token
from campaigns.play.battle_setup import check_changeable, check_settings
from campaigns.play.revision import writing
from weather.battle.edits import Editor
from weather.battle.referee import Draft
from weather.battle.turns import Table, Turn, Waiting, as_record, read_draft, read_turn
from weather.errors import InputError

MAX_TURNS = 100
MAX_EDITS = 100


def start(battle: Battle) -> None:
    """Saves a new battle, ready for its first turn."""
    check_settings(battle)
    battle.save(force_insert=True)


def delete(battle: Battle) -> None:
    """Its turns and its link go with it, and Undo cannot bring it back."""
    battle.delete()


def play_turn(battle: Battle, revision: int, *, real_dice: bool) -> None:
    """Begin the next turn, or go on with the one under way."""
    with writing(battle, revision):
        table = table_of(battle)
        if table.last and table.last.number >= MAX_TURNS:
            raise InputError(f"A battle holds {MAX_TURNS} turns: start another to play on.")
        steps = read_draft(battle.draft).steps if battle.draft else ()
        _keep(battle, table.play(Draft(steps, real_dice)))


def answer(battle: Battle, revision: int, values: Sequence[int]) -> None:
    with writing(battle, revision):
        table, waiting = _asking(battle)
        _keep(battle, table.answer(waiting, values))


def throw(battle: Battle, revision: int) -> None:
    with writing(battle, revision):
        table, waiting = _asking(battle)
        _keep(battle, table.throw(waiting))


def edit_board(battle: Battle, revision: int, edit: Callable[[Editor[Any]], Turn[Any]]) -> None:
    with writing(battle, revision):
        table = table_of(battle)
        if table.last is None or battle.draft is not None:
            raise InputError("The board can be changed only between turns: finish this one first.")
        row = battle.turns.get(number=table.last.number)
        if len(row.earlier) >= MAX_EDITS:
            raise InputError(f"A turn holds {MAX_EDITS} changes to its board: undo some, or play on.")
        edited = edit(Editor(table.game, table.setup, table.last))
        if edited.state != table.last.state:
            row.earlier.append(row.record)
            row.record = as_record(edited)
            row.save()


def undo(battle: Battle, revision: int) -> None:
    """Takes back the last answer or change to the board. A turn that Hexcast rolled goes back whole."""
    with writing(battle, revision):
        if battle.draft is not None:
            _save_draft(battle, read_draft(battle.draft).before_last_answer())
        elif (row := battle.turns.last()) is None:
            raise InputError("There is nothing to undo: no turn has been played.")
        elif row.earlier:
            row.record = row.earlier.pop()
            row.save()
        else:
            row.delete()
            _save_draft(battle, Draft(read_turn(battle.rules, row.record).steps).before_last_answer())


def save_settings(battle: Battle, revision: int, fields: Sequence[str]) -> None:
    with writing(battle, revision):
        check_settings(battle)
        check_changeable(battle, fields)
        battle.save(update_fields=fields)


def share(battle: Battle) -> None:
    Battle.objects.filter(pk=battle.pk, token=None).update(token=new_token())
    battle.refresh_from_db()


def stop_sharing(battle: Battle) -> None:
    battle.token = None
    battle.save(update_fields=["token"])


def _asking(battle: Battle) -> tuple[Table[Any], Waiting]:
    table = table_of(battle)
    waiting = waiting_of(battle, table)
    if waiting is None:
        raise InputError("Nothing is being asked: play the next turn.")
    return table, waiting


def _keep(battle: Battle, outcome: Turn[Any] | Waiting) -> None:
    if isinstance(outcome, Waiting):
        _save_draft(battle, outcome.draft)
    else:
        battle.turns.create(number=outcome.number, record=as_record(outcome))
        _save_draft(battle, None)


def _save_draft(battle: Battle, draft: Draft | None) -> None:
    battle.draft = as_record(draft) if draft else None
    battle.save(update_fields=["draft"])

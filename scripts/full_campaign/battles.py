"""A battle of each game, with its board edited and a turn under way."""

from typing import Any

from campaigns.history.battles import table_of, waiting_of
from campaigns.models import Battle, Party
from campaigns.play import battles
from weather.battle.geometry import Leg, Point
from weather.battle.questions import Choice


def fight_battles(party: Party, other: Party) -> None:
    _at_sea(_set_up("dystopian-wars", party, opening=7, south_player="Žofie", north_player="Борис"))
    _in_a_tornado(_set_up("middle-earth", other, opening=3))
    _in_a_storm(_set_up("warhammer-fantasy", party, opening=12, options=["intensity"]))
    friendly = Battle.objects.create(
        owner=party.campaign.owner, game="dystopian-wars", seed="friendly", width=48, depth=48
    )
    friendly.ruled_out = ["hurricane", "maelstrom"]
    battles.save_settings(friendly, friendly.revision, ["ruled_out"])
    battles.share(friendly)
    _begin_a_turn(friendly)


def finish_turn(battle: Battle) -> None:
    """Rolls what is asked for, and takes the first of any choice."""
    while waiting := waiting_of(battle, table_of(battle)):
        if isinstance(waiting.question, Choice):
            battles.answer(battle, battle.revision, [waiting.question.options[0].value])
        else:
            battles.throw(battle, battle.revision)


def play_turn(battle: Battle) -> None:
    battles.play_turn(battle, battle.revision, real_dice=False)
    finish_turn(battle)


def _set_up(game: str, party: Party, **settings: Any) -> Battle:
    where = {"campaign": party.campaign, "party": party, "hex": party.days.get(day=4).woke, "day": 4}
    return Battle.objects.create(
        owner=party.campaign.owner,
        name="The ford",
        game=game,
        seed="full",
        width=72,
        depth=48,
        **where,
        **settings,
    )


def _begin_a_turn(battle: Battle, *rolls: list[int]) -> None:
    battles.play_turn(battle, battle.revision, real_dice=True)
    for values in rolls:
        battles.answer(battle, battle.revision, values)


def _at_sea(battle: Battle) -> None:
    play_turn(battle)
    battles.edit_board(battle, battle.revision, lambda board: board.add("cloud", Point(10, 20)))
    battles.edit_board(battle, battle.revision, lambda board: board.move(2, Point(30.5, 12), across=4))
    battles.edit_board(battle, battle.revision, lambda board: board.remove(1))
    _begin_a_turn(battle)
    battles.throw(battle, battle.revision)


def _in_a_tornado(battle: Battle) -> None:
    _begin_a_turn(battle, [5, 2])
    _begin_a_turn(battle, [3, 3])
    finish_turn(battle)
    battles.edit_board(battle, battle.revision, lambda board: board.trace([Leg(90, 6), Leg(200, 4)]))
    _begin_a_turn(battle, [6, 6])


def _in_a_storm(battle: Battle) -> None:
    while not (last := table_of(battle).last) or not battle.rules.addable(last.state):
        play_turn(battle)
    battles.edit_board(battle, battle.revision, lambda board: board.add("bolt", Point(40, 30)))
    _begin_a_turn(battle)

"""Running a battle through its pages."""

from django.urls import reverse

from campaigns.history.battles import table_of
from campaigns.models import Battle
from weather.battle.games import GAMES


def make_battle(owner, game="dystopian-wars", **fields):
    board = GAMES[game].book.board
    usual = {"width": board.width, "depth": board.depth, "south_player": "Ann", "north_player": "Bo"}
    return Battle.objects.create(owner=owner, game=game, seed="seed", **{**usual, **fields})


def press(client, battle, route, *arguments, **data):
    battle.refresh_from_db()
    url = reverse(f"battle-{route}", args=[battle.pk, *arguments])
    response = client.post(url, {"revision": battle.revision, **data}, headers={"HX-Request": "true"})
    battle.refresh_from_db()
    return response


def answer(client, battle, *values):
    return press(client, battle, "answer", **{f"value-{index}": value for index, value in enumerate(values)})


def type_turn(client, battle, *answers):
    press(client, battle, "play", real_dice="yes")
    for values in answers:
        assert answer(client, battle, *values).status_code == 200
    assert battle.draft is None


def state_of(battle):
    return table_of(battle).last.state


def stored(battle):
    battle.refresh_from_db()
    return battle.revision, battle.draft, list(battle.turns.values_list("record", "earlier"))

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from weather.battle.games import GAMES


def battle(*arguments):
    output = StringIO()
    call_command("battle", *arguments, stdout=output)
    return output.getvalue()


def entries(*arguments):
    return json.loads(battle(*arguments, "--seed", "7", "--format", "json"))


def test_dystopian_wars_has_an_entry_a_turn():
    turns = entries("dystopian-wars")
    assert [turn["turn"] for turn in turns] == [1, 2, 3, 4, 5, 6]
    assert sum(turns[0]["dice"]) == turns[0]["weather_number"]
    assert {"weather", "wind_point", "wind_strength", "markers"} <= turns[0].keys()


def test_a_maelstrom_starts_with_its_whirlpool():
    (turn,) = entries("dystopian-wars", "--weather", "Maelstrom", "--turns", "1")
    assert turn["markers"] == [{"number": 1, "kind": "whirlpool", "x": 36, "y": 24}]


def test_a_middle_earth_tornado_has_its_dice_and_path():
    turns = entries("middle-earth", "--weather", "tornado", "--turns", "30")
    event = next(turn["event"] for turn in turns if turn["event"])
    assert turns[0]["event"] is None
    assert (event["kind"], [len(dice) for dice in event["dice"]]) == ("tornado", [4, 4])
    assert {len(point) for point in event["path"]} == {2}


def test_warhammer_has_an_entry_a_player_turn_with_intensity():
    turns = entries("warhammer-fantasy", "--weather", "storm", "--turns", "20")
    assert [(turn["turn"], turn["player"]) for turn in turns] == [
        (t, p) for t in range(1, 21) for p in (1, 2)
    ]
    for turn in turns:
        assert (turn["tornado"] is not None) == (turn["intensity_die"] == 1)
        assert bool(turn["bolts"]) == (turn["intensity_die"] in {2, 3})


@pytest.mark.parametrize("game", GAMES.values())
def test_any_weather_can_be_picked_by_name(game):
    picked = [
        entries(game.key, "--weather", name, "--turns", "1")[0]["weather"] for name in game.book.weather
    ]
    assert picked == list(game.book.weather)


def test_a_weathers_name_is_matched_like_any_typed_name():
    assert entries("middle-earth", "--weather", " “Tornádo” ")[0]["weather"] == "tornado"


def test_the_table_names_its_seed_so_that_a_game_can_be_repeated():
    table = battle("dystopian-wars", "--seed", "[bold]")
    assert "seed '[bold]'" in table
    assert table == battle("dystopian-wars", "--seed", "[bold]") != battle("dystopian-wars")


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [(["--weather", "snow"], "one of calm, hurricane"), (["--turns", "0"], "from 1 to 10,000")],
)
def test_a_mistake_names_its_cure(arguments, cure):
    with pytest.raises(CommandError, match=cure):
        battle("middle-earth", *arguments)

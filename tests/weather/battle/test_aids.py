import pytest

from tests.weather.battle.table import assert_odds, even
from weather.battle.aids import assign
from weather.battle.games import GAMES
from weather.dice import TWO_D6
from weather.errors import InputError

AIDS = {key: aid for game in GAMES.values() for key, aid in game.book.aids.items()}


@pytest.mark.parametrize(
    ("key", "first_words"),
    [
        ("ice", ["Falls", "Moves", "Moves", "Moves", "Moves", "May glide"]),
        ("quake", ["Prone", "Half", "Half", "No effect", "No effect", "No effect"]),
        ("flyers", ["Unharmed"] * 3 + ["Strength 6"] * 3),
        ("search", ["Cannot"] * 3 + ["May"] * 3),
        ("caught", ["Escapes"] * 3 + ["Hit"] * 3),
        ("token", ["Survives"] * 5 + ["Destroyed"]),
        ("pull", [f"Pulled {face}″" for face in range(1, 7)]),
        ("scatter", [f"Scatters {face}″" for face in range(1, 7)]),
        ("tornado_wounds", [f"Wounds: {face}" for face in range(1, 7)]),
    ],
)
def test_each_face_has_its_outcome(key, first_words):
    results = AIDS[key].read([1, 2, 3, 4, 5, 6])
    assert [
        result.text[: len(words)] for result, words in zip(results, first_words, strict=True)
    ] == first_words


def test_an_aids_table_spans_its_faces():
    assert [faces for faces, _ in AIDS["ice"].table] == ["1", "2–5", "6"]
    assert AIDS["squall"].table == [("2–12", "2d6 attack dice, no shields")]


def test_a_squall_attacks_a_random_model_with_two_dice():
    results = assign(AIDS["squall"].throw(1500, "seed"), 3, "seed")
    assert_odds((sum(result.dice) for result in results), TWO_D6)
    assert_odds((result.text[:7] for result in results), even(["Model 1", "Model 2", "Model 3"]))


@pytest.mark.parametrize(("key", "faces", "message"), [("bolt_wounds", [4], "no 4"), ("squall", [1], "2d6")])
def test_impossible_dice_are_refused(key, faces, message):
    with pytest.raises(InputError, match=message):
        AIDS[key].read(faces)


@pytest.mark.parametrize("game", GAMES.values())
def test_every_aid_belongs_to_a_rule(game):
    assert {key for rule in game.book.rules.values() for key in rule.aids} == set(game.book.aids)

import json

import pytest

from tests.weather.battle.table import outcome_of, play, seeded_games, setup_for
from weather.battle.games import GAMES
from weather.battle.questions import Roll, Source
from weather.battle.referee import Draft
from weather.battle.turns import Table, Waiting, as_record, read_draft, read_turn
from weather.errors import InputError

SEA = GAMES["dystopian-wars"]
LIVELY = {"dystopian-wars": 11, "middle-earth": 3, "warhammer-fantasy": 12}


def through_json(record):
    return json.loads(json.dumps(record))


def lively_games(key):
    return seeded_games(GAMES[key], 4, 12, opening=LIVELY[key], options=frozenset({"intensity"}))


def test_a_seed_always_rolls_the_same_battle():
    (game,) = seeded_games(SEA, 1, 4)
    assert [turn.state.dice for turn in game] == [(5, 6), (6, 4), (1, 1), (2, 4)]


@pytest.mark.parametrize("key", GAMES)
def test_turns_survive_being_stored(key):
    for game in lively_games(key):
        assert [read_turn(GAMES[key], through_json(as_record(turn))) for turn in game] == game


@pytest.mark.parametrize(
    ("key", "state", "headline"),
    [
        (
            "dystopian-wars",
            {
                "weather": "storm",
                "markers": [{"number": 1, "kind": "squall", "at": [3, 4], "across": 5, "came_from": [1, 4]}],
                "dice": [1, 5],
                "number": 11,
                "wind_point": 2,
                "wind_strength": "gusty",
            },
            "Storm",
        ),
        (
            "middle-earth",
            {
                "weather": "tornado",
                "dice": [2, 2],
                "priority": 1,
                "strike": {"kind": "tornado", "quadrant": "SW"},
                "tornado": {"dice": [[1, 1, 1, 1], [1, 1, 1, 1]], "path": [[4, 4], [4, 3], [5, 3]]},
            },
            "Tornado in the south-west",
        ),
        (
            "warhammer-fantasy",
            {"weather": "rain", "player": 2, "first_player": 1, "intensity_die": 1, "intensity": "downpour"},
            "Downpour",
        ),
    ],
)
def test_turns_in_the_first_stored_form_are_still_read(key, state, headline):
    step = {"name": "roll", "label": "A roll", "values": [1], "shown": "Ann: 1", "source": "typed"}
    turn = read_turn(GAMES[key], {"number": 2, "steps": [step], "news": [], "state": {"turn": 2, **state}})
    assert GAMES[key].outlook(setup_for(GAMES[key]), turn.state).headline == headline


def test_a_turn_under_way_survives_being_stored():
    draft = outcome_of(SEA, None, (5, 6), 2).draft
    assert read_draft(through_json(as_record(draft))) == draft


def test_rolling_one_roll_at_a_time_gives_what_the_button_gives():
    table = Table(SEA, setup_for(SEA, opening=11))
    outcome = table.play(Draft(real_dice=True))
    while isinstance(outcome, Waiting):
        outcome = table.throw(outcome)
    assert outcome == table.play(Draft())


@pytest.mark.parametrize("key", GAMES)
def test_every_roll_says_who_makes_it(key):
    game, hints = GAMES[key], set()
    for seed in range(40):
        opening = LIVELY[key] if seed % 2 else None
        setup = setup_for(game, seed=str(seed), opening=opening, options=frozenset({"intensity"}))
        table = Table(game, setup)
        for _ in range(6):
            outcome = table.play(Draft(real_dice=True))
            while isinstance(outcome, Waiting):
                if isinstance(outcome.question, Roll):
                    hints.add(outcome.question.hint)
                    outcome = table.throw(outcome)
                else:
                    outcome = table.answer(outcome, [outcome.question.options[0].value])
            table = Table(game, setup, outcome)
    assert {hint.partition(" ")[0] for hint in hints} <= {"Each", "Either", "Ann", "Bo"}
    assert len(hints) > 4


def test_typed_dice_stand_when_the_rest_is_rolled():
    waiting = outcome_of(SEA, None, (5, 6))
    turn = Table(SEA, setup_for(SEA)).play(Draft(waiting.draft.steps))
    assert (turn.steps[0].shown, turn.steps[0].source) == ("Ann: 5; Bo: 6", Source.TYPED)
    assert {step.source for step in turn.steps[1:]} == {Source.ROLLED}


def test_a_choice_cannot_be_rolled():
    last = outcome_of(SEA, None, 1, opening=5)
    table = Table(SEA, setup_for(SEA), last)
    waiting = table.answer(table.play(Draft(real_dice=True)), (1, 2))
    assert not isinstance(waiting.question, Roll)
    with pytest.raises(InputError, match="not a roll"):
        table.throw(waiting)


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        ([(7, 1)], "Ann: this die has no 7. Give 1, 2, 3, 4, 5 or 6."),
        ([(1, 0)], "Bo: this die has no 0"),
        ([(1, 2, 3)], "takes 2 dice, not 3"),
        ([(3, 4), 1, 1, (1, 1, 1, 360)], "360° is not a direction"),
    ],
)
def test_an_impossible_die_is_refused_by_name(answers, message):
    with pytest.raises(InputError, match=message):
        play(SEA, None, *answers)


@pytest.mark.parametrize("game", GAMES.values())
def test_ruling_everything_out_is_refused(game):
    with pytest.raises(InputError, match="leave at least one"):
        play(game, None, ruled_out=frozenset(game.book.weather))

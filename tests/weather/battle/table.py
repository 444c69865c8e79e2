"""Playing turns in tests: with chosen dice, or seeded by the thousand."""

from math import sqrt

from weather.battle.game import Setup
from weather.battle.referee import Draft
from weather.battle.turns import Table, Turn, Waiting, simulate

NORTH, EAST, SOUTH, WEST = 0, 90, 180, 270


def setup_for(game, **changes):
    return Setup(**{"seed": "test", "board": game.book.board, "players": ("Ann", "Bo"), **changes})


def outcome_of(game, last, *answers, **setup):
    """Give one answer to each question in turn: a die, or a tuple of dice."""
    table = Table(game, setup_for(game, **setup), Turn(1, (), (), last) if last else None)
    outcome = table.play(Draft(real_dice=True))
    for answer in answers:
        outcome = table.answer(outcome, answer if isinstance(answer, tuple) else (answer,))
    return outcome


def play(game, last, *answers, **setup):
    outcome = outcome_of(game, last, *answers, **setup)
    assert not isinstance(outcome, Waiting), f"still asks: {outcome.question.label}"
    return outcome.state


def question_after(game, last, *answers, **setup):
    return outcome_of(game, last, *answers, **setup).question


def rules_of(game, state):
    return " ".join(rule.text for rule in game.rules(game.outlook(setup_for(game), state)))


def aids_of(game, state):
    return set(game.aids(game.outlook(setup_for(game), state)))


def seeded_games(game, count, turns, **setup):
    return [list(simulate(game, setup_for(game, seed=str(seed), **setup), turns)) for seed in range(count)]


def assert_odds(results, odds):
    """Each result's count is within four standard deviations of what its odds give."""
    results = list(results)
    assert len(results) >= 200
    assert set(results) == set(odds)
    for result, chance in odds.items():
        expected = len(results) * chance
        assert abs(results.count(result) - expected) <= 4 * sqrt(expected * (1 - chance)), result


def even(faces):
    return {face: 1 / len(faces) for face in faces}

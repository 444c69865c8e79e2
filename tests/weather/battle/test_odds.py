"""Thousands of seeded turns: the odds are those of the dice, and nothing leaves its limits."""

from itertools import pairwise
from math import dist

import pytest

from tests.weather.battle.table import assert_odds, even, seeded_games
from weather.battle.games import GAMES
from weather.battle.geometry import Board, length_of, walk
from weather.battle.middle_earth import SPIRAL
from weather.dice import TWO_D6

SEA, FIELD, SKY = GAMES["dystopian-wars"], GAMES["middle-earth"], GAMES["warhammer-fantasy"]
STORMY = {"opening": 12, "options": frozenset({"intensity"})}
D6 = range(1, 7)


def states(games):
    return [turn.state for game in games for turn in game]


def thrown(games, name):
    return [
        step.values for game in games for turn in game for step in turn.steps if step.name.startswith(name)
    ]


@pytest.fixture(scope="module")
def seas():
    return seeded_games(SEA, 700, 6)


@pytest.fixture(scope="module")
def storms():
    return seeded_games(SKY, 200, 10, **STORMY)


@pytest.fixture(scope="module")
def tornadoes():
    return [state for state in states(seeded_games(FIELD, 100, 50, opening=3)) if state.tornado]


def test_dystopian_wars_opens_on_two_dice_and_an_even_wind(seas):
    assert_odds((game[0].state.number for game in seas), TWO_D6)
    assert_odds((game[0].state.wind_point for game in seas), even(D6))


def test_the_weather_number_moves_by_the_difference_and_stays_on_the_table(seas):
    assert_odds(thrown(seas, "weather"), even([(first, second) for first in D6 for second in D6]))
    for game in seas:
        for before, after in pairwise(turn.state for turn in game):
            assert abs(after.number - before.number) == abs(after.dice[0] - after.dice[1])
            assert 2 <= after.number <= 12


def test_random_directions_and_choices_are_even(seas):
    assert_odds((values[-1] // 45 for values in thrown(seas, "place")), even(range(8)))
    choices = [step for game in seas for turn in game for step in turn.steps if step.name == "number"]
    assert_odds((step.shown.split()[0] for step in choices), even(["Up", "Down"]))


def test_markers_are_only_where_their_weather_allows(seas):
    for state in states(seas):
        kinds = [marker.kind for marker in state.markers]
        assert kinds.count("whirlpool") == (state.weather == "maelstrom")
        assert not (kinds and state.weather in {"fogbound", "hurricane"})
        assert not ("squall" in kinds and state.wind_strength == "gentle")
        assert len({marker.number for marker in state.markers}) == len(kinds)


@pytest.mark.parametrize("board", [Board(72, 48), Board(12, 12), Board(13, 200)])
@pytest.mark.parametrize(("game", "setup"), [(SEA, {}), (FIELD, {"opening": 3}), (SKY, STORMY)])
def test_nothing_leaves_a_board_of_any_shape(game, setup, board):
    points = []
    for state in states(seeded_games(game, 20, 25, board=board, **setup)):
        points += [marker.at for marker in state.markers]
        points += state.tornado.path if game is FIELD and state.tornado else ()
    assert len(points) > 100
    assert [point for point in points if not board.holds(point)] == []


def test_middle_earths_conditions_are_even_and_turn_one_is_never_tied():
    first = states(seeded_games(FIELD, 900, 1))
    assert_odds((state.weather for state in first), even(FIELD.book.weather))
    assert all(state.dice[0] != state.dice[1] and not state.strike for state in first)


@pytest.mark.parametrize(("opening", "chance"), [(3, 6 / 36), (4, 21 / 36), (6, 15 / 36)])
def test_events_come_as_often_as_priority_gives_them_in_any_quadrant(opening, chance):
    later = [state for state in states(seeded_games(FIELD, 40, 50, opening=opening)) if state.turn > 1]
    assert_odds((state.strike is not None for state in later), {True: chance, False: 1 - chance})
    assert_odds((state.strike.quadrant for state in later if state.strike), even(["NW", "NE", "SW", "SE"]))


def test_thrown_tornadoes_travel_their_full_length_in_lines_and_spirals(tornadoes):
    for state in tornadoes:
        first, second = state.tornado.dice
        assert length_of(state.tornado.path) == pytest.approx(max(first) + max(second), abs=0.01)
    spirals = [
        state for state in tornadoes if state.tornado.path[:3] == walk(state.tornado.path[0], SPIRAL[:2])
    ]
    assert 0.1 < len(spirals) / len(tornadoes) < 0.6


def test_results_ruled_out_never_come_and_the_rest_keep_their_odds():
    games = seeded_games(SKY, 1500, 0, ruled_out=frozenset({"normal", "snow"}))
    odds = {"fog": 2 / 11, "cloudy": 3 / 11, "windy": 3 / 11, "rain": 2 / 11, "storm": 1 / 11}
    assert_odds((state.weather for state in states(games)), odds)


def test_a_storms_dice_are_fair(storms):
    turns = [state for state in states(storms) if state.turn]
    assert_odds((state.intensity for state in turns), {"tornado": 1 / 6, "thunderstorm": 2 / 6, None: 3 / 6})
    assert_odds(thrown(storms, "bolts"), even([(face,) for face in D6]))
    assert_odds(thrown(storms, "hit"), {(1,): 2 / 6, (0,): 4 / 6})
    assert_odds((values[0] for values in thrown(storms, "tornado")), even([2, 4, 6, 8, 10]))


def test_bolts_fall_between_four_and_twenty_four_inches_from_the_centre(storms):
    bolts = [marker for state in states(storms) for marker in state.markers if marker.kind == "bolt"]
    reaches = [round(dist(bolt.at, (36, 24))) for bolt in bolts]
    assert (min(reaches), max(reaches)) == (4, 24)

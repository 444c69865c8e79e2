import pytest

from tests.weather.battle.table import EAST, NORTH, SOUTH, WEST, play, setup_for
from weather.battle.geometry import Board
from weather.battle.warhammer_fantasy import ARROW, HIT, Skies, WarhammerFantasy
from weather.errors import InputError

GAME = WarhammerFantasy()
INTENSITY = frozenset({"intensity"})


def skies(weather):
    return Skies(turn=1, weather=weather, player=1, first_player=1)


def intense(last, *answers, **setup):
    return play(GAME, last, *answers, options=INTENSITY, **setup)


def rules(state):
    return list(GAME.outlook(setup_for(GAME), state).rules)


@pytest.mark.parametrize(
    ("total", "weather", "in_force"),
    [
        (2, "snow", ["slow"]),
        (3, "fog", ["fog"]),
        (4, "cloudy", ["cloud_ground", "cloud_duel"]),
        *((total, "normal", []) for total in range(5, 10)),
        (10, "windy", ["aim"]),
        (11, "rain", ["slow"]),
        (12, "storm", ["flyers"]),
    ],
)
def test_two_dice_give_the_weather(total, weather, in_force):
    state = play(GAME, None, (total // 2, total - total // 2))
    assert (state.weather, rules(state)) == (weather, in_force)


def test_a_result_that_is_ruled_out_is_rolled_again():
    with pytest.raises(InputError, match="2 is snow, which is ruled out: roll again"):
        play(GAME, None, (1, 1), ruled_out=frozenset({"snow"}))


def test_players_take_turns_from_whoever_goes_first():
    states = [play(GAME, Skies(turn=0, weather="fog"), 2)]
    for _ in range(3):
        states.append(intense(states[-1]))
    assert [(state.turn, state.player) for state in states] == [(1, 2), (1, 1), (2, 2), (2, 1)]
    assert GAME.invitation(setup_for(GAME), states[1]) == "Play turn 2, Bo"


def test_without_the_option_no_intensity_is_rolled():
    assert play(GAME, skies("storm")).intensity_die is None


@pytest.mark.parametrize(
    ("weather", "faces", "then", "intensity", "in_force"),
    [
        ("snow", [1], [], "blizzard", {"slow", "whiteout", "aim", "grounded"}),
        ("snow", [2, 3], [], "heavy snow", {"slow", "fog"}),
        ("snow", [4, 5, 6], [], None, {"slow"}),
        ("rain", [1], [], "downpour", {"slow", "aim", "half_range", "slopes"}),
        ("rain", [2, 3], [], "heavy rain", {"slow", "aim"}),
        ("rain", [4, 5, 6], [], None, {"slow"}),
        ("storm", [1], [HIT, (2, NORTH)], "tornado", {"tornado", "woods", "flyers"}),
        ("storm", [2, 3], [1, (1, 1, 1, 1, NORTH)], "thunderstorm", {"bolts", "aim", "flyers"}),
        ("storm", [4, 5, 6], [], None, {"flyers"}),
    ],
)
def test_the_intensity_die_gives_the_turns_rules(weather, faces, then, intensity, in_force):
    for face in faces:
        state = intense(skies(weather), face, *then)
        assert (state.weather, state.intensity, sorted(rules(state))) == (
            weather,
            intensity,
            sorted(in_force),
        )


def test_bolts_fall_four_dice_from_the_centre_and_are_lost_off_the_board():
    state = intense(skies("storm"), 2, 2, (1, 2, 3, 4, EAST), (6, 6, 6, 6, NORTH), board=Board(72, 36))
    assert [(bolt.at, bolt.across) for bolt in state.markers] == [((46, 18), 1)]


def test_a_tornado_touches_down_on_the_centre_on_a_hit():
    assert intense(skies("storm"), 1, HIT, (8, WEST)).tornado == ((36, 24), (28, 24))


def test_a_tornado_scatters_twice_and_is_three_inches_wide():
    state = intense(skies("storm"), 1, ARROW, (10, NORTH), (4, EAST))
    (track,) = GAME.outlook(setup_for(GAME), state).scene.tracks
    assert (track.path, track.width) == (((36, 34), (40, 34)), 3)


def test_a_tornado_rolled_on_the_next_players_turn_goes_on_and_stops_at_the_edge():
    state = intense(skies("storm"), 1, ARROW, (10, SOUTH), (10, SOUTH))
    assert intense(state, 1, (10, SOUTH)).tornado == ((36, 4), (36, 0))


def test_a_later_tornado_starts_afresh_and_the_fallen_woods_remain():
    first = intense(skies("storm"), 1, HIT, (8, WEST))
    lull = intense(first, 6)
    assert (lull.tornado, lull.scars, rules(lull)) == ((), (first.tornado,), ["flyers", "scars"])
    assert intense(lull, 1, HIT, (2, EAST)).tornado == ((36, 24), (38, 24))


def test_the_artillery_die_has_only_even_faces():
    with pytest.raises(InputError, match=r"no 3\. Give 2, 4, 6, 8 or 10"):
        intense(skies("storm"), 1, HIT, (3, WEST))

import pytest

from tests.weather.battle.table import NORTH, outcome_of, play, setup_for
from weather.battle.edits import MAX_MARKERS, Editor
from weather.battle.games import GAMES
from weather.battle.geometry import Leg, Point
from weather.battle.warhammer_fantasy import HIT, Skies
from weather.errors import InputError

SEA, SKY = GAMES["dystopian-wars"], GAMES["warhammer-fantasy"]
INTENSITY = frozenset({"intensity"})


def editor(turn, game=SEA):
    return Editor(game, setup_for(game), turn)


@pytest.fixture
def cloudy():
    return editor(outcome_of(SEA, None, 2, 1, (3, 3, 1, NORTH), opening=7))


@pytest.fixture
def twister():
    last = Skies(turn=1, weather="storm", player=1, first_player=1)
    return editor(outcome_of(SKY, last, 1, HIT, (2, NORTH), options=INTENSITY), SKY)


def test_a_moved_marker_drifts_from_its_new_place(cloudy):
    turn = cloudy.move(1, Point(20, 10), 3)
    assert turn.news[-1] == "Cloud 1 is set at 20″ from west, 10″ from south, 3″ across."
    assert turn.steps == cloudy.turn.steps
    (cloud,) = play(SEA, turn.state, (1, 2), 8, 2).markers
    assert (cloud.at, cloud.across) == ((22, 10), 3)


def test_markers_are_added_and_removed(cloudy):
    turn = editor(cloudy.add("whirlpool", Point(72, 0))).remove(1)
    assert [(marker.name, marker.at) for marker in turn.state.markers] == [("Whirlpool 2", (72, 0))]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda editor: editor.move(1, Point(73, 5)), "off the board"),
        (lambda editor: editor.add("cloud", Point(5, float("nan"))), "off the board"),
        (lambda editor: editor.move(1, Point(5, 5), 7), "give 3 to 6″"),
        (lambda editor: editor.remove(2), "no marker 2"),
        (lambda editor: editor.add("squall", Point(5, 5)), "no such marker"),
        (lambda editor: editor.trace([]), "no path to trace"),
        (lambda editor: editor.trace([Leg(0, float("nan"))]), "not a leg"),
    ],
)
def test_an_impossible_edit_is_refused(cloudy, edit, message):
    with pytest.raises(InputError, match=message):
        edit(cloudy)


def test_the_board_holds_only_so_many_markers(cloudy):
    for _ in range(MAX_MARKERS - 1):
        cloudy = editor(cloudy.add("cloud", Point(1, 1)))
    with pytest.raises(InputError, match="remove one first"):
        cloudy.add("cloud", Point(1, 1))


def test_a_tornado_goes_on_from_where_the_players_put_it(twister):
    moved = twister.move(2, Point(10, 10)).state
    assert play(SKY, moved, 1, (4, NORTH), options=INTENSITY).tornado == ((10, 10), (10, 14))


def test_a_tornados_ends_are_named_as_such(twister):
    names = [(marker.name, marker.tag) for marker in twister.turn.state.markers]
    assert names == [("Tornado’s start", "Start"), ("Tornado’s end", "End")]


def test_a_tornado_keeps_both_its_ends(twister):
    with pytest.raises(InputError, match="move it instead"):
        twister.remove(2)

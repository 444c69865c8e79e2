import pytest

from campaigns.battles.drawing import Drawing
from campaigns.play import battles
from tests.campaigns.battles.playing import make_battle, press, state_of, stored
from weather.battle.geometry import Board, Point, Quadrant
from weather.battle.scene import Marker, Scene, Strike, Track

PLACE = {"across": "10.5", "side": "east", "inward": "4", "end": "north", "size": "3", "kind": "whirlpool"}


def test_the_drawing_is_to_scale_with_north_at_the_top():
    scene = Scene(strike=Strike("tornado", Quadrant.SE), tracks=(Track((Point(0, 0), Point(6, 40)), 4),))
    drawing = Drawing(Board(60, 40), (Marker(1, "cloud", Point(12, 30), 5),), scene)
    assert (drawing.width, drawing.height) == (600, 400)
    assert drawing.pieces[0].spot[:3] == (120, 100, 25)
    assert drawing.strokes[0][:2] == ("0,400 60,0", 40)
    assert drawing.quadrant[:2] == (300, 200)


def test_a_position_is_given_from_two_edges(gm_client, cloudy):
    assert "6″ from west, 23″ from north" in gm_client.get(cloudy.get_absolute_url()).text


def test_markers_are_moved_added_and_removed_by_their_measurements(gm_client, cloudy):
    press(gm_client, cloudy, "marker", 1, **PLACE)
    press(gm_client, cloudy, "marker-add", **{**PLACE, "side": "west", "end": "south"})
    markers = [(marker.kind, marker.at, marker.across) for marker in state_of(cloudy).markers]
    assert markers == [("cloud", (61.5, 44), 3), ("whirlpool", (10.5, 4), 5)]
    press(gm_client, cloudy, "marker-remove", 1)
    assert [marker.kind for marker in state_of(cloudy).markers] == ["whirlpool"]


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"across": "80"}, "off the board"),
        ({"inward": "nan"}, "Enter a number"),
        ({"size": "9"}, "equal to 6"),
    ],
)
def test_an_impossible_place_is_explained_and_changes_nothing(gm_client, cloudy, mistake, message):
    before = stored(cloudy)
    response = press(gm_client, cloudy, "marker", 1, **{**PLACE, **mistake})
    assert (response.status_code, stored(cloudy)) == (422, before)
    assert message in response.text


def test_a_marker_that_has_gone_cannot_be_moved(gm_client, cloudy):
    assert press(gm_client, cloudy, "marker", 2, **PLACE).status_code == 409


def test_the_board_is_fixed_while_a_turn_is_under_way(gm_client, cloudy):
    press(gm_client, cloudy, "play", real_dice="yes")
    assert "only between turns" in press(gm_client, cloudy, "marker-remove", 1).text


def test_a_turn_holds_only_so_many_edits(gm_client, cloudy, monkeypatch):
    monkeypatch.setattr(battles, "MAX_EDITS", 1)
    press(gm_client, cloudy, "marker", 1, **PLACE)
    assert "undo some" in press(gm_client, cloudy, "marker-remove", 1).text


def test_a_move_that_changes_nothing_leaves_nothing_to_undo(gm_client, cloudy):
    for _ in range(2):
        press(gm_client, cloudy, "marker", 1, **PLACE)
    assert len(cloudy.turns.get().earlier) == 1


def test_the_tornado_is_traced_and_put_back_on_the_spiral(gm_client, twister):
    spiral = state_of(twister)
    press(gm_client, twister, "trace", legs="3 n, 2.5″E, 1″ at 180°,")
    assert state_of(twister).tornado.path == ((10, 15), (10, 18), (12.5, 18), (12.5, 13.5))
    press(gm_client, twister, "spiral")
    assert state_of(twister) == spiral


@pytest.mark.parametrize(
    ("legs", "message"),
    [("north", "not a leg"), ("3 400", "not a leg"), ("4270°", "not a leg"), ("0 N", "nowhere")],
)
def test_a_path_that_cannot_be_read_is_explained(gm_client, twister, legs, message):
    assert message in press(gm_client, twister, "trace", legs=legs).text


@pytest.fixture
def aid(gm_client, campaign):
    battle = make_battle(campaign.owner, opening=12)
    press(gm_client, battle, "play", real_dice="yes")
    press(gm_client, battle, "answer", **{"value-0": 2})
    return lambda **query: gm_client.get(battle.get_absolute_url(), query).text


def test_an_aid_rolls_for_each_model_or_reads_real_dice(aid):
    assert aid(aid="squall", times=4, models=3).count("attack dice, no shields") == 1 + 4
    assert "Model 1: 11 attack dice" in aid(aid="squall", times=1, models=1, dice="5 6")
    assert "this die has no 7" in aid(aid="token", times=1, dice="17")


def test_a_models_movement_is_worked_out_for_its_heading(aid):
    verdict = "Headwind: Move 5″ (half Move 2.5″), minimum move 0″, turn limit 1″."
    assert verdict in aid(heading=270, maximum=9, minimum=2, turn_limit=5)

import pytest

from tests.weather.battle.table import EAST, NORTH, WEST, aids_of, play, question_after, rules_of, setup_for
from weather.battle.geometry import Board, Leg, Point
from weather.battle.middle_earth import BOOK, Field, MiddleEarth, shape_from
from weather.errors import InputError

GAME = MiddleEarth()
TIE, ANN_WINS, BO_WINS = (3, 3), (5, 2), (2, 5)
NW, NE, SW, SE = 2, 3, 4, 5


def field(weather, priority=1):
    return Field(turn=1, weather=weather, dice=ANN_WINS, priority=priority)


def tornado(quadrant=SW, ann=(1, 2, 3, 4), bo=(6, 6, 2, 1), had_priority=2, **setup):
    return play(GAME, field("tornado", had_priority), TIE, quadrant, (*ann, *bo), **setup)


def test_one_die_picks_the_condition():
    conditions = [play(GAME, None, face, ANN_WINS).weather for face in range(1, 7)]
    assert conditions == ["calm", "hurricane", "tornado", "lightning", "blizzard", "earthquakes"]


@pytest.mark.parametrize(
    ("had", "dice", "has"), [(2, ANN_WINS, 1), (1, ANN_WINS, 1), (1, BO_WINS, 2), (1, TIE, 2), (2, TIE, 1)]
)
def test_the_higher_roller_has_priority_and_a_tie_passes_it(had, dice, has):
    assert play(GAME, field("calm", had), dice).priority == has


def test_a_tie_on_turn_one_is_rolled_again():
    with pytest.raises(InputError, match="rolled again"):
        play(GAME, None, 3, TIE)


@pytest.mark.parametrize("condition", [3, 4, 6])
def test_nothing_strikes_on_turn_one(condition):
    assert play(GAME, None, condition, ANN_WINS).strike is None


@pytest.mark.parametrize(
    ("weather", "dice", "kind"),
    [
        ("lightning", BO_WINS, "lightning"),
        ("lightning", TIE, "lightning"),
        ("earthquakes", ANN_WINS, "earthquake"),
    ],
)
def test_priority_sets_off_lightning_and_earthquakes(weather, dice, kind):
    assert play(GAME, field(weather), dice, NW).strike.kind == kind


@pytest.mark.parametrize(
    ("weather", "dice"),
    [
        ("lightning", ANN_WINS),
        ("earthquakes", BO_WINS),
        ("earthquakes", TIE),
        ("tornado", ANN_WINS),
        ("tornado", BO_WINS),
        ("calm", TIE),
        ("hurricane", TIE),
        ("blizzard", TIE),
    ],
)
def test_other_turns_bring_no_event(weather, dice):
    assert play(GAME, field(weather), dice).strike is None


def test_two_to_five_name_the_quadrant():
    quadrants = [play(GAME, field("earthquakes"), ANN_WINS, face).strike.quadrant for face in (2, 3, 4, 5)]
    assert quadrants == ["NW", "NE", "SW", "SE"]


@pytest.mark.parametrize(("face", "chooser"), [(1, "Bo"), (6, "Ann")])
def test_one_and_six_let_a_player_choose_the_quadrant(face, chooser):
    choice = question_after(GAME, field("earthquakes"), ANN_WINS, face)
    assert choice.label.startswith(chooser)
    assert [option.leads_to.removeprefix("Earthquake on ") for option in choice.options] == [
        "Bo’s right",
        "Bo’s left",
        "Ann’s left",
        "Ann’s right",
    ]
    assert play(GAME, field("earthquakes"), ANN_WINS, face, SE).strike.quadrant == "SE"


@pytest.mark.parametrize(("quadrant", "at"), [(SW, (10, 15)), (SE, (38, 15)), (NW, (10, 33)), (NE, (38, 33))])
def test_the_touchdown_is_measured_from_the_boards_corner(quadrant, at):
    assert tornado(quadrant).tornado.path[0] == at


def test_the_priority_players_sum_runs_along_the_north_or_south_edge():
    assert tornado(had_priority=1).tornado.path[0] == (15, 10)


def test_the_touchdown_stops_at_the_quadrants_far_side():
    assert tornado(board=Board(24, 24)).tornado.path[0] == (10, 12)


def test_the_spiral_is_cut_at_the_two_highest_dice():
    assert tornado().tornado.path == ((10, 15), (10, 14), (11, 14), (11, 16), (9, 16), (9, 13), (10, 13))
    assert tornado(ann=(6, 1, 1, 2)).tornado.path[-1] == (12, 13)
    assert tornado(ann=(1,) * 4, bo=(1,) * 4).tornado.path == ((4, 4), (4, 3), (5, 3))


def test_a_traced_path_keeps_the_touchdown_and_the_length_and_can_go_back_to_the_spiral():
    state, setup = tornado(), setup_for(GAME)
    traced = GAME.retrace(setup, state, [Leg(EAST, 4), Leg(NORTH, 25)])
    assert traced.tornado.path == ((10, 15), (14, 15), (14, 21))
    assert GAME.retrace(setup, traced, []) == state


def test_a_traced_path_stops_at_the_edge():
    traced = GAME.retrace(setup_for(GAME), tornado(ann=(1,) * 4), [Leg(WEST, 1)])
    assert traced.tornado.path == ((4, 15), (0, 15))


def test_a_path_that_goes_nowhere_or_has_no_tornado_is_refused():
    with pytest.raises(InputError, match="goes nowhere"):
        GAME.retrace(setup_for(GAME), tornado(), [Leg(NORTH, 0)])
    with pytest.raises(InputError, match="no path to trace"):
        GAME.retrace(setup_for(GAME), field("tornado"), [Leg(NORTH, 0)])


def test_a_shape_starts_from_the_end_with_the_lower_die():
    places = [Point(0, 0), Point(2, 0), Point(2, 3)]
    assert shape_from(Point(10, 10), places, (1, 4, 6)) == [(10, 10), (12, 10), (12, 13)]
    assert shape_from(Point(10, 10), places, (6, 4, 1)) == [(10, 10), (10, 7), (8, 7)]


def test_the_path_is_four_inches_wide_and_strong_models_take_fewer_hits():
    assert GAME.outlook(setup_for(GAME), tornado()).scene.tracks[0].width == 4
    assert [hits for _, hits in BOOK.tornado_hits] == ["6 hits", "4 hits", "2 hits", "Immune"]


@pytest.mark.parametrize(
    ("state", "said", "aids"),
    [
        (field("hurricane"), ["shot misses", "twice as long", "−1 to Swim", "lower half"], set()),
        (field("blizzard"), ["Mountain Dwellers", "18″", "still water", "Jump test"], {"ice"}),
        (tornado(), ["within 2″", "six Strength 3", "not Knocked Flying", "Agility"], set()),
        (play(GAME, field("lightning"), TIE, NW), ["Three Strength 8", "Set Ablaze", "12″"], set()),
        (play(GAME, field("earthquakes"), ANN_WINS, NW), ["Expert Rider"], {"quake"}),
    ],
)
def test_the_rules_in_force_are_listed(state, said, aids):
    assert [words for words in said if words not in rules_of(GAME, state)] == []
    assert aids_of(GAME, state) == aids


@pytest.mark.parametrize("weather", ["calm", "tornado", "lightning", "earthquakes"])
def test_a_quiet_turn_has_no_rules(weather):
    assert rules_of(GAME, field(weather)) == ""


@pytest.mark.parametrize(
    ("weather", "words"),
    [("tornado", "is tied"), ("lightning", "changes hands"), ("earthquakes", "keeps priority")],
)
def test_what_sets_an_event_off_is_said_on_each_turn_and_with_the_priority_roll(weather, words):
    assert words in GAME.outlook(setup_for(GAME), field(weather)).trigger
    assert words in question_after(GAME, field(weather)).hint


def test_the_quadrants_die_says_who_would_choose():
    (dice,) = question_after(GAME, field("earthquakes"), ANN_WINS).dice
    assert [dice.meanings[face] for face in (1, 2, 6)] == ["Bo chooses", "north-west", "Ann chooses"]

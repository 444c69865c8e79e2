import pytest

from tests.weather.battle.table import (
    EAST,
    NORTH,
    WEST,
    aids_of,
    outcome_of,
    play,
    question_after,
    rules_of,
    setup_for,
)
from weather.battle.dystopian_wars import BOOK, DystopianWars, Movement, Sea, arc, movement_change
from weather.battle.geometry import Board, Point
from weather.battle.scene import Marker, Wind
from weather.errors import InputError

GAME = DystopianWars()
FROM_WEST = 2
ONE_CLOUD = (1, (1, 1, 1, EAST))
ONE_SQUALL = (1, (1, 1, 1, 1, EAST))


def sea(number, strength="gusty", *markers, point=FROM_WEST):
    return Sea(
        turn=1,
        weather=BOOK.weather_at(number),
        dice=(),
        number=number,
        wind_point=point,
        wind_strength=strength,
        markers=markers,
    )


def marker(kind, x=30, y=20, number=1):
    return Marker(number, kind, Point(x, y), 5)


def places(state):
    return [(marker.kind, *marker.at) for marker in state.markers]


@pytest.mark.parametrize(
    ("dice", "placing", "weather", "strength", "kinds"),
    [
        ((1, 1), (), "maelstrom", "gale", ["whirlpool"]),
        ((1, 2), (), "fogbound", "gentle", []),
        ((2, 2), (), "overcast", "gusty", []),
        ((2, 3), (), "overcast", "gusty", []),
        ((3, 3), ONE_CLOUD, "pleasant", "gentle", ["cloud"]),
        ((3, 4), ONE_CLOUD, "pleasant", "gentle", ["cloud"]),
        ((4, 4), ONE_CLOUD, "pleasant", "gentle", ["cloud"]),
        ((4, 5), (), "raining", "gusty", []),
        ((5, 5), (), "raining", "gusty", []),
        ((5, 6), ONE_SQUALL, "storm", "gusty", ["squall"]),
        ((6, 6), (), "hurricane", "gale", []),
    ],
)
def test_the_opening_sum_gives_weather_wind_and_markers(dice, placing, weather, strength, kinds):
    state = play(GAME, None, dice, FROM_WEST, *placing)
    assert (state.number, state.weather, state.wind_strength) == (sum(dice), weather, strength)
    assert [marker.kind for marker in state.markers] == kinds


@pytest.mark.parametrize(
    ("point", "origin"), [(1, (0, 0)), (2, (0, 24)), (3, (0, 48)), (4, (72, 48)), (5, (72, 24)), (6, (72, 0))]
)
def test_the_wind_blows_from_its_point_across_the_centre(point, origin):
    wind = play(GAME, None, point, opening=5).wind(Board(72, 48))
    assert wind.origin == origin
    reach = 36 if point in {2, 5} else (36**2 + 24**2) ** 0.5
    assert wind.origin.moved(wind.bearing, reach) == (36, 24)


def test_seven_with_a_one_and_a_six_lets_the_higher_roller_pick_two_or_twelve():
    choice = question_after(GAME, sea(7), (1, 6))
    assert choice.label.startswith("Bo ")
    assert [option.label for option in choice.options] == ["Down to 2: maelstrom", "Up to 12: hurricane"]
    assert "whirlpool" in choice.options[0].leads_to
    assert question_after(GAME, sea(7), (6, 1)).label.startswith("Ann ")


@pytest.mark.parametrize(("number", "moved"), [(12, 9), (10, 7), (2, 5)])
def test_the_only_legal_move_is_made_without_asking(number, moved):
    placing = ONE_CLOUD if moved == 7 else ()
    assert play(GAME, sea(number), (1, 4), *placing).number == moved


def test_a_move_that_the_dice_do_not_give_is_refused():
    with pytest.raises(InputError, match="pick “Down to 2: maelstrom” or “Up to 12: hurricane”"):
        play(GAME, sea(7), (1, 6), 7)


@pytest.mark.parametrize(
    ("face", "before", "after"),
    [
        (2, (1, "gusty"), (2, "gusty")),
        (4, (6, "gusty"), (1, "gusty")),
        (3, (1, "gusty"), (6, "gusty")),
        (5, (4, "gusty"), (3, "gusty")),
        (1, (2, "gusty"), (1, "gentle")),
        (1, (2, "gentle"), (1, "gentle")),
        (6, (2, "gusty"), (3, "gale")),
        (6, (2, "gale"), (3, "gale")),
    ],
)
def test_a_double_keeps_the_number_and_shifts_the_wind(face, before, after):
    state = play(GAME, sea(5, before[1], point=before[0]), (face, face))
    assert (state.number, state.wind_point, state.wind_strength) == (5, *after)


def test_fog_stays_gentle_on_a_double_six():
    assert play(GAME, sea(3, "gentle"), (6, 6)).wind_strength == "gentle"


def test_a_weather_that_lasts_sets_neither_wind_nor_markers_again():
    state = play(GAME, sea(6, "gale"), (1, 3), 8)
    assert (state.weather, state.wind_strength, state.markers) == ("pleasant", "gale", ())


def test_a_new_weather_sets_the_winds_strength_but_not_its_point():
    state = play(GAME, sea(7, "gentle", point=4), (1, 3), 9)
    assert (state.wind_point, state.wind_strength) == (4, "gusty")


def test_clouds_are_placed_along_the_wind_then_scattered_and_stop_at_an_edge():
    state = play(GAME, None, FROM_WEST, 2, (3, 4, 5, NORTH), (1, 1, 6, WEST), opening=7)
    assert places(state) == [("cloud", 7, 29), ("cloud", 0, 24)]


def test_squalls_go_three_dice_along_the_wind():
    state = play(GAME, None, FROM_WEST, 1, (6, 5, 4, 2, NORTH), opening=11)
    assert places(state) == [("squall", 15, 26)]


def test_there_are_at_most_three_new_clouds():
    with pytest.raises(InputError, match=r"no 4\. Give 1, 2 or 3"):
        play(GAME, None, FROM_WEST, 4, opening=7)


@pytest.mark.parametrize(
    ("strength", "faces"),
    [("gentle", [(1, 2, 3)]), ("gusty", [(1, 2, 3, 4, 5, 6)]), ("gale", [(1, 2, 3, 4, 5, 6)] * 2)],
)
def test_the_winds_strength_gives_the_drift_dice(strength, faces):
    roll = question_after(GAME, sea(6, strength, marker("cloud")), (1, 2), 7)
    assert [dice.faces for dice in roll.each_die] == faces


def test_each_marker_drifts_by_its_own_roll_in_the_new_wind():
    before = sea(5, "gusty", marker("cloud"), marker("squall", 10, 10, number=2), point=1)
    assert places(play(GAME, before, (2, 2), 3, 6)) == [("cloud", 33, 20), ("squall", 16, 10)]


def test_a_marker_goes_when_its_centre_leaves_the_board():
    before = sea(4, "gusty", marker("cloud", 70), marker("cloud", 70, number=2))
    assert places(play(GAME, before, (1, 2), 5, 2, 3)) == [("cloud", 72, 20)]


def test_squalls_become_clouds_in_a_gentle_wind_and_new_clouds_do_not_drift():
    state = play(GAME, sea(11, "gusty", marker("squall")), (1, 4), 2, *ONE_CLOUD)
    assert places(state) == [("cloud", 32, 20), ("cloud", 3, 24)]


def test_a_double_one_thins_a_storms_squalls():
    assert play(GAME, sea(11, "gusty", marker("squall")), (1, 1), 1).markers[0].kind == "cloud"


@pytest.mark.parametrize(("start", "end"), [(4, 3), (11, 12)])
def test_fog_and_hurricane_clear_the_sky(start, end):
    before = sea(start, "gusty", marker("cloud"), marker("squall", number=2))
    assert play(GAME, before, (1, 2), end).markers == ()


def test_the_whirlpool_opens_at_the_centre_wanders_and_stays_on_the_board():
    assert places(play(GAME, None, FROM_WEST, opening=2)) == [("whirlpool", 36, 24)]
    before = sea(2, "gale", marker("whirlpool", 3, 20))
    assert places(play(GAME, before, (2, 2), (4, NORTH))) == [("whirlpool", 3, 24)]
    assert places(play(GAME, before, (2, 2), (6, WEST))) == [("whirlpool", 0, 20)]


def test_the_whirlpool_goes_when_the_maelstrom_ends():
    assert play(GAME, sea(2, "gale", marker("whirlpool")), (1, 3)).markers == ()


def test_the_whirlpool_destroys_what_lies_along_its_move():
    outcome = outcome_of(GAME, sea(2, "gale", marker("whirlpool")), (2, 2), (4, NORTH))
    (track,) = GAME.outlook(setup_for(GAME), outcome.state).scene.tracks
    assert (track.path, track.width) == (((30, 20), (30, 24)), 5)
    assert "destroys whatever it touches on the way" in outcome.news[-1]
    assert "touches as it moves" in rules_of(GAME, outcome.state)


def test_a_maelstroms_whirlpool_takes_the_place_of_one_that_was_added():
    assert places(play(GAME, sea(3, "gentle", marker("whirlpool")), (1, 2), 2)) == [("whirlpool", 36, 24)]


def test_a_second_whirlpool_cannot_be_added():
    assert GAME.addable(sea(2, "gale", marker("whirlpool"))) == ("cloud", "squall")


def test_a_hurricanes_squall_is_a_cloud_while_the_wind_is_gentle():
    lull = play(GAME, sea(12, "gusty"), (1, 1))
    assert "only a cloud" in rules_of(GAME, lull)
    assert ("range band 1" in rules_of(GAME, lull), aids_of(GAME, lull)) == (False, set())
    assert aids_of(GAME, play(GAME, lull, (6, 6))) == {"squall", "token"}


def test_the_winds_die_says_who_rolls_and_what_each_face_means():
    roll = question_after(GAME, None, opening=5)
    assert roll.hint.startswith("Either player")
    assert [roll.dice[0].meanings[face] for face in (1, 5)] == ["south-west corner", "east edge"]


def test_the_hurricanes_eye_reaches_six_inches_from_the_centre():
    eye = GAME.outlook(setup_for(GAME), sea(12, "gale")).scene.eye
    assert (eye.at, eye.radius) == ((36, 24), 6)


@pytest.mark.parametrize(
    ("strength", "headwind", "abeam", "aft"),
    [
        ("gentle", (0, 0, 0), (0, 0, 0), (0, 0, 0)),
        ("gusty", (-2, -2, -2), (-1, -1, 1), (2, 2, 2)),
        ("gale", (-4, -4, -4), (-3, -3, 3), (4, 4, 4)),
    ],
)
def test_wind_changes_movement_by_heading(strength, headwind, abeam, aft):
    wind = Wind(Point(0, 24), EAST, strength)
    changes = [movement_change(wind, heading) for heading in (WEST, NORTH, EAST)]
    assert changes == [Movement(*headwind), Movement(*abeam), Movement(*aft)]


def test_a_wind_on_the_line_between_arcs_is_abeam():
    wind = Wind(Point(0, 24), EAST, "gale")
    assert [arc(wind, heading) for heading in (45, 46, 225, 226)] == ["abeam", "aft", "abeam", "headwind"]


def test_movement_stops_at_zero_and_the_half_move_follows_it():
    changed = Movement(2, 3, 10).changed_by(Movement(-4, -4, -4))
    assert (changed, changed.half_move) == (Movement(0, 0, 6), 3)


@pytest.mark.parametrize(
    ("state", "said", "unsaid", "aids"),
    [
        (sea(2, "gale", marker("whirlpool")), ["pulled d6″", "destroyed"], "squall", {"pull"}),
        (sea(3, "gentle"), ["range band 1", "spotter", "collision"], "SAS", set()),
        (sea(4), ["Obscured or higher", "scatters d6″"], "Fire", {"scatter"}),
        (sea(7, "gentle", marker("cloud")), ["wholly in a cloud"], "Command Test", set()),
        (sea(9), ["range band 2", "Fire tokens"], "cloud", set()),
        (sea(11, "gusty", marker("squall")), ["Command Test", "2d6", "Fire"], "band 2", {"squall", "token"}),
        (sea(12, "gale"), ["whole board", "6″", "Command Test", "Fire"], "pulled", {"squall", "token"}),
    ],
)
def test_only_the_rules_in_force_are_listed(state, said, unsaid, aids):
    rules = rules_of(GAME, state)
    assert [words for words in said if words not in rules] == []
    assert unsaid not in rules
    assert aids_of(GAME, state) == aids

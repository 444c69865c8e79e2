import pytest
from hypothesis import given
from hypothesis import strategies as st

from weather.battle.geometry import Board, Point, Quadrant, compass, fit, inches

BOARD = Board(72, 48)


@pytest.mark.parametrize(("bearing", "end"), [(0, (10, 15)), (90, (15, 10)), (180, (10, 5)), (270, (5, 10))])
def test_bearings_run_clockwise_from_north(bearing, end):
    assert Point(10, 10).moved(bearing, 5) == end


def test_a_slide_stops_where_its_line_meets_the_edge():
    assert BOARD.slide(Point(2, 10), 315, 10) == (0, 12)


@given(st.floats(0, 72), st.floats(0, 48), st.integers(0, 359), st.integers(0, 100))
def test_a_slide_never_leaves_the_board(x, y, bearing, distance):
    assert BOARD.holds(BOARD.slide(Point(x, y), bearing, distance))


def test_a_path_is_confined_where_it_first_leaves_the_board():
    assert BOARD.confine([Point(2, 2), Point(2, 4), Point(-2, 4), Point(5, 5)]) == ((2, 2), (2, 4), (0, 4))


@pytest.mark.parametrize(
    ("length", "path"),
    [
        (2, [(0, 0), (2, 0)]),
        (3, [(0, 0), (3, 0)]),
        (4, [(0, 0), (3, 0), (3, 1)]),
        (9, [(0, 0), (3, 0), (3, 6)]),
    ],
)
def test_a_path_is_cut_or_carried_on_to_its_length(length, path):
    assert list(fit([Point(0, 0), Point(3, 0), Point(3, 0), Point(3, 2)], length)) == path


def test_measuring_from_a_corner_stops_at_the_quadrants_far_sides():
    assert Board(36, 24).from_corner(Quadrant.NE, 24, 20) == (18, 12)


@pytest.mark.parametrize(
    ("point", "words"),
    [((10, 5.5), "10″ from west, 5½″ from south"), ((70.25, 47.75), "1¾″ from east, ¼″ from north")],
)
def test_a_position_is_given_from_the_two_nearest_edges(point, words):
    assert BOARD.locate(Point(*point)) == words


@pytest.mark.parametrize(("distance", "text"), [(0, "0″"), (0.1, "0″"), (2.9, "3″"), (12.3, "12¼″")])
def test_inches_are_read_to_the_quarter(distance, text):
    assert inches(distance) == text


def test_a_bearing_is_named_by_the_nearest_compass_point():
    assert [compass(bearing) for bearing in (0, 22, 23, 180, 359)] == ["N", "N", "NE", "S", "N"]

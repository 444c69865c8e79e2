import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from campaigns.maps.placement import HexMark, laid_over, through_marks
from tests.campaigns.pictures.files import HexPicture
from weather.errors import InputError
from weather.grid import Layout, Position

PICTURES = st.builds(
    HexPicture,
    st.sampled_from(Layout),
    st.integers(4, 30),
    st.integers(4, 30),
    st.floats(50, 70),
    st.floats(50, 70),
)


def through(drawn, *positions):
    return through_marks(drawn.layout, drawn.size, *(HexMark(at, drawn.middle(at)) for at in positions))


def assert_fits(placement, drawn):
    for position in drawn.positions:
        assert placement.mark(position).pixel == pytest.approx(drawn.middle(position))
    assert placement.covered() == (range(1, drawn.columns + 1), range(1, drawn.rows + 1))


@settings(max_examples=30)
@given(PICTURES, st.data())
def test_two_hexes_apart_both_ways_place_every_hex_of_a_stretched_picture(drawn, data):
    first, second = (data.draw(st.sampled_from(drawn.positions)) for _ in range(2))
    assume(min(abs(first.column - second.column), abs(first.row - second.row)) >= 2)
    assert_fits(through(drawn, first, second), drawn)


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("second", [(6, 2), (5, 2), (2, 5), (3, 2)])
def test_two_hexes_in_a_row_or_a_column_place_regular_hexes(layout, second):
    drawn = HexPicture(layout)
    assert_fits(through(drawn, Position(2, 2), Position(*second)), drawn)


@given(st.sampled_from(Layout), st.integers(400, 4000), st.integers(400, 4000), st.integers(12, 60))
def test_a_laid_grid_is_regular_has_its_columns_and_comes_back_from_its_marks(layout, width, height, columns):
    laid = laid_over(layout, (width, height), Position(1, 1), columns)
    assert (laid.covered()[0], laid.covered()[1][0]) == (range(1, columns + 1), 1)
    assert laid.stretch == pytest.approx(1)
    assert through_marks(layout, laid.size, *laid.corner_marks()).is_nearly(laid)


def test_a_margin_makes_no_hex_below_number_1_but_a_whole_hex_does():
    placement = HexPicture().placement()
    assert [placement._replace(left=left).covered()[0][0] for left in (-0.3, -0.6, -1.5)] == [1, 0, -1]


@pytest.mark.parametrize(
    ("position", "pixel", "reason"),
    [
        ((2, 2), (300, 300), "name one hex"),
        ((5, 5), (101, 101), "in one place"),
        ((5, 5), (10, 300), "do not lie that way"),
        ((5, 5), (380, 150), "do not lie that way"),
        ((6, 2), (300, 300), "do not lie that way"),
        ((5, 5), (1e308, 1e308), "off the picture"),
        ((500, 500), (300, 300), "under 4 pixels"),
    ],
)
def test_marks_that_make_no_grid_are_refused(position, pixel, reason):
    marks = HexMark(Position(2, 2), (100, 100)), HexMark(Position(*position), pixel)
    with pytest.raises(InputError, match=reason):
        through_marks(Layout.FLAT_EVEN, (400, 400), *marks)

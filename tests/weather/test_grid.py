from itertools import pairwise
from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from weather.grid import MAX_INDEX, Layout, Position, label_for, nearest, parse_label

layouts = st.sampled_from(Layout)


def positions(reach=12):
    return st.builds(Position, st.integers(-reach, reach), st.integers(-reach, reach))


@pytest.mark.parametrize(
    ("layout", "labels"),
    [
        (Layout.FLAT_EVEN, "0003 0004 0103 0105 0203 0204"),
        (Layout.FLAT_ODD, "0004 0005 0103 0105 0204 0205"),
        (Layout.POINTY_EVEN, "0004 0103 0105 0203 0204 0205"),
        (Layout.POINTY_ODD, "0003 0004 0005 0103 0105 0204"),
    ],
)
def test_the_layout_decides_the_neighbours_of_0104(layout, labels):
    assert sorted(map(label_for, layout.neighbours(Position(1, 4)))) == labels.split()


@given(layouts, positions())
def test_neighbours_are_one_apart(layout, position):
    for neighbour in layout.neighbours(position):
        assert layout.distance(position, neighbour) == 1
        assert dist(layout.centre(position), layout.centre(neighbour)) == pytest.approx(1)


@given(layouts, positions(), positions())
def test_a_line_is_a_shortest_walk(layout, a, b):
    walk = [a, *layout.line(a, b)]
    assert walk[-1] == b
    assert len(walk) == layout.distance(a, b) + 1
    assert all(there in layout.neighbours(here) for here, there in pairwise(walk))


@pytest.mark.parametrize("text", ["0104", "01.04", "1,4", "104", " 1, 4 ", "1-4", "001004"])
def test_a_label_is_read_however_it_is_written(text):
    assert parse_label(text) == (1, 4)


@pytest.mark.parametrize("text", ["", "Thornmoor", "10101", "1.2.3", "-104", "12345.1"])
def test_other_text_is_no_label(text):
    assert parse_label(text) is None


@given(positions(120) | positions(MAX_INDEX))
def test_labels_read_back(position):
    assert parse_label(label_for(position)) == position


@given(layouts, st.lists(positions(6), min_size=1, max_size=30), st.lists(positions(), max_size=30))
def test_nearest_agrees_with_measuring_every_pair(layout, sources, targets):
    expected = {
        target: min((layout.distance(source, target), source) for source in sources)[1] for target in targets
    }
    assert nearest(layout, {source: source for source in sources}, targets) == expected


def test_nothing_is_nearest_without_sources():
    assert nearest(Layout.FLAT_EVEN, {}, [Position(1, 1)]) == {}

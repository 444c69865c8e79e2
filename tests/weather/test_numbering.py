import pytest
from hypothesis import given
from hypothesis import strategies as st

from weather.grid import Position
from weather.numbering import Letters, Numbering, numbering_of


@pytest.mark.parametrize(
    ("labels", "column_3_row_2"),
    [
        ({}, "0302"),
        ({(1, 1): "0101"}, "0302"),
        ({(1, 1): "A1", (2, 2): "B2", (5, 1): "Home"}, "C2"),
        ({(1, 1): "a-01", (2, 12): "b-12", (2, 13): "b-13"}, "c-02"),
        ({(0, 0): "A1", (1, 0): "B1"}, "D3"),
        ({(1, 1): "A1", (2, 1): "A2", (1, 2): "B1"}, "B3"),
        ({(1, 1): "0101", (2, 1): "0102", (1, 2): "0201"}, "0203"),
        ({(1, 1): "0101", (1, 2): "0102", (9, 1): "D20"}, "0302"),
    ],
)
def test_a_new_hex_is_labelled_and_placed_like_the_others(labels, column_3_row_2):
    numbering = numbering_of({Position(*at): label for at, label in labels.items()})
    assert numbering.label(Position(3, 2)) == column_3_row_2
    assert numbering.position(column_3_row_2) == (3, 2)


def test_letters_go_on_past_z_and_give_way_to_numbers_left_of_a():
    lettered = Numbering(Letters(False, "", 1))
    assert [lettered.label(Position(column, 1)) for column in (0, 26, 27, 702)] == [
        "0001",
        "Z1",
        "AA1",
        "ZZ1",
    ]


@given(st.builds(Position, st.integers(-999, 999), st.integers(-999, 999)), st.booleans(), st.booleans())
def test_every_label_leads_back_to_its_place(position, lettered, row_first):
    numbering = Numbering(Letters(False, "", 1) if lettered else None, row_first, Position(-1, 2))
    assert numbering.position(numbering.label(position)) == position

import pytest

from weather.dice import TWO_D6, die, expression


def test_the_same_key_always_rolls_the_same():
    assert [die(20, "seed", number) for number in range(6)] == [1, 4, 15, 18, 2, 3]
    assert expression("3d6").roll("seed") == 6


def test_the_parts_of_a_key_do_not_run_together():
    assert die(10**9, "1", "23") != die(10**9, "12", "3")


@pytest.mark.parametrize(
    ("text", "values"),
    [("20", [20]), ("-1", [-1]), ("-1d3", [-3, -2, -1]), ("-3-1d2", [-5, -4]), ("70+1d2*5", [75, 80])],
)
def test_an_expression_rolls_all_that_its_odds_list(text, values):
    assert list(expression(text).odds()) == values
    assert {expression(text).roll(key) for key in range(40)} == set(values)


def test_two_dice_make_a_triangle():
    assert [round(36 * odds, 9) for odds in TWO_D6.values()] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]


@pytest.mark.parametrize("text", ["", "d6", "2d", "1d6+"])
def test_a_slip_in_a_table_is_refused(text):
    with pytest.raises(ValueError, match="not a dice expression"):
        expression(text)

import pytest

from campaigns.importers.own_effects import read_effects_table
from weather.errors import InputError


def is_secret(cell, heading="Secret"):
    return read_effects_table(f"Effect,{heading}\nWolves,{cell}".encode()).effects[0].secret


@pytest.mark.parametrize(
    ("cell", "secret"), [("✓", True), ("Y", True), ("TRUE", True), ("N", False), ("–", False), ("", False)]
)
def test_secret_is_answered_as_in_any_table(cell, secret):
    assert is_secret(cell) is secret


def test_an_unknown_symbol_under_secret_does_not_make_an_effect_public():
    with pytest.raises(InputError, match="Line 2, under Secret: “🔒” is unclear"):
        is_secret("🔒")


@pytest.mark.parametrize("heading", ["Hidden", "DM only", "Referee", "Spoiler"])
def test_the_column_may_have_any_word_for_a_secret(heading):
    assert is_secret("yes", heading)


def test_the_fence_round_a_pasted_table_is_no_effect():
    effects = read_effects_table(b"```csv\nEffect,Secret\nWolves,yes\n```").effects
    assert [effect.text for effect in effects] == ["Wolves"]

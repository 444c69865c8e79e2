import pytest

from campaigns.escaping import is_formula, marked_text, unmarked_text


@pytest.mark.parametrize("text", ["rain", "=1+1", "- a list", "'-quoted'", "''=", "'90s"])
def test_marked_text_is_no_formula_and_turns_back(text):
    assert not is_formula(marked_text(text))
    assert unmarked_text(marked_text(text)) == text

import pytest
from hypothesis import given

from tests.weather.calendar.examples import rules
from weather.calendar import YearRule
from weather.calendar.year_rule import GREGORIAN
from weather.errors import InputError


@pytest.mark.parametrize(
    "text",
    [
        "every 4 years, except every 100, but every 400",
        "Every 4th year except every 100th year but still every 400th.",
        "4, not 100, unless 400",
        "4,!100,400",
    ],
)
def test_a_rule_is_read_as_people_write_it(text):
    assert YearRule.parse(text) == GREGORIAN


def test_a_rule_counts_both_ways_from_its_starting_year():
    rule = YearRule.parse("every 5 years from −3, except every 10 from 2")
    assert [year for year in range(-15, 20) if rule.includes(year)] == [-13, -3, 7, 17]


@given(rules)
def test_a_rule_is_read_back_from_its_words(rule):
    assert YearRule.parse(str(rule)) == rule


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a leap rule"),
        ("sometimes", "not a leap rule"),
        ("every 0", "from 1 to"),
        ("not 4", "only exceptions"),
    ],
)
def test_other_text_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        YearRule.parse(text)

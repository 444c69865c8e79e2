from argparse import ArgumentTypeError

import pytest

from campaigns.management.arguments import between


def test_a_number_may_have_commas_between_its_thousands():
    assert between(0, 2_000_000)("1,011,000") == 1_011_000


@pytest.mark.parametrize("text", ["1,5", "1,0000", "ten", "-1", "2,000,001"])
def test_anything_else_is_refused_with_the_range(text):
    with pytest.raises(ArgumentTypeError, match="from 0 to 2,000,000"):
        between(0, 2_000_000)(text)

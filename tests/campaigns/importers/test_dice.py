import pytest

from campaigns.importers.dice import read_dice
from weather.errors import InputError


@pytest.mark.parametrize(
    "data",
    [
        b"7 11 4\n2 12 6",
        b"\xef\xbb\xbf7\t11\t4\r\n\r\n 2  12  6 \r\n",
        "7 11 4\n2\u00a012 6\n".encode("utf-16"),
        b'Session 3\ntemperature;rain;wind\n"7";"11";"4";;\n;;\n02;12;+6\n',
        b"day,wind,rain,temp\n1,4,11,7\n2,6,12,2\n",
        b"Wind roll,Temperature roll,Sky roll\n4,7,11\n6,2,12\n",
        "```\n\uff17 11.0 4\n2 12 6\n```".encode(),
        b"# march\n7,11,4 # the ford\n2,12,6\n",
    ],
)
def test_dice_read_the_same_however_they_were_saved(data):
    assert read_dice(data) == [(7, 11, 4), (2, 12, 6)]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "has no dice"),
        (b"temperature rain wind\n", "has no dice"),
        (b"7 7 7\n7 13 7", "Line 2: 13 is not a 2d6 total"),
        (b"1 7 7", "Line 1: 1 is not"),
        (b"-7 7 7", "Line 1: -7 is not"),
        (b"7.5 7 7", "Line 1: 7.5 is not"),
        (b"l0 7 7\n7 7 7", "Line 1: l0 is not"),
        (b"#DIV/0!,7,7\n7,7,7", "Line 1: #DIV/0! is not"),
        (b"7,7,7\n#N/A,7,7", "Line 2: #N/A is not"),
        (b"7 7 7\n\n7 7", "Line 3 has 2 values"),
        (b"1 7 7 7", "Line 1 has 4 values"),
        (b"\x89PNG\r\n\x1a\n\x00\x01\x02", "not text"),
    ],
)
def test_a_mistake_names_its_line(data, message):
    with pytest.raises(InputError, match=message):
        read_dice(data)

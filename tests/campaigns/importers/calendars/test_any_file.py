import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.importers.calendars import read_calendar
from tests.campaigns.importers.calendars.files import ALL, donjon, imported
from tests.weather.calendar.damage import damaged
from weather.calendar import Calendar
from weather.errors import InputError

ACCENTED = donjon() | {"weekdays": ["Sólday", "Mañana", "Frühtag"], "lunar_cyc": {"Pale": 12.5}, "year": -3}
TEXT = json.dumps(ACCENTED, ensure_ascii=False, indent=1)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n\r\n").encode(),
        f"My world\n```json\n{TEXT}\n```\n".encode(),
        TEXT.replace("12.5", '"12,5"').replace("-3", '"−3"').encode(),
        TEXT.replace("month_len", "Month_Len").replace("year", "YEAR").encode(),
    ],
    ids=["mark", "utf-16", "empty-lines", "in-a-note", "typed-numbers", "letter-case"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    assert read_calendar(data) == imported(ACCENTED)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"Ash,10,3,4\nBirch,10,5,6", "unclear which is the month"),
        (TEXT[:-20].encode(), "not valid JSON at line"),
        ((TEXT + TEXT).encode(), "not valid JSON"),
        (b'{"hexes": []}', "not a calendar that Hexcast knows"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"year_len": ' + b"9" * 5000 + b"}", "too many digits"),
        (b" " * (20 * 1024 * 1024 + 1), "limit of 20 MB"),
        (b"\x89PNG\r\n\x1a\n\x00\x01", "not text"),
    ],
    ids=["empty", "table", "cut-short", "doubled", "other-json", "deep", "long-number", "large", "picture"],
)
def test_a_broken_file_is_refused_with_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read_calendar(data)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"month_len": [10, 10, 0, 10, 10]}, "Feast has no days in any year"),
        ({"month_len": [10, 10, -1, 10, 10]}, "The days in Feast must be from 0 to 1,000"),
        ({"month_len": [10, 10, 1.5, 10, 10]}, r"month_len\[2\] should be a whole number"),
        ({"month_len": {"Ash": 10}}, r"month_len\.Birch is missing"),
        ({"n_months": 1001}, "months must be from 0 to 1,000, not 1,001"),
        ({"months": ["Ash"] * 1001}, "1,001 months"),
        ({"n_months": 0}, "no months"),
        ({"lunar_cyc": {"Pale": 0}}, "cycle of Pale must be from 1"),
        ({"lunar_cyc": {"Pale": float("nan")}}, "should be a number"),
        ({"year": "soon"}, "year should be a number, not “soon”"),
        ({"year": 1e300}, "year is too large"),
    ],
)
def test_an_absurd_calendar_is_refused_with_the_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        imported(donjon() | change)


def test_a_thousand_months_are_accepted():
    calendar = imported(donjon() | {"n_months": 1000, "months": [], "month_len": [30] * 1000}).calendar
    assert calendar.label(30_000) == "30 Month 1000 3"


@pytest.mark.parametrize("file", ALL)
@settings(max_examples=200)
@given(data=st.data())
def test_a_damaged_file_is_a_storable_calendar_or_a_one_line_message(file, data):
    result, message = None, ""
    try:
        result = imported(data.draw(damaged(file())))
    except InputError as error:
        message = str(error)
    assert "\n" not in message
    if result:
        assert Calendar.from_json(result.calendar.to_json()) == result.calendar
        assert result.calendar.parse(result.calendar.label(1)) == 1
        assert b"\\u0000" not in json.dumps(result.summary(), ensure_ascii=False).encode()


@given(st.binary(max_size=60))
def test_any_bytes_are_a_calendar_or_a_message(data):
    with suppress(InputError):
        assert read_calendar(data).calendar.months

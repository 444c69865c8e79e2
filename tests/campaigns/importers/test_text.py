import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns.importers.text import (
    MAX_UPLOAD_BYTES,
    decimal_mark,
    decode,
    encoding_warnings,
    fold,
    parse_number,
    read_file,
)
from weather.errors import InputError

GERMAN = "Hex;Köppen;Name\n0101;Cfb;Großwald\n0102;Dfb;Ährenfeld\n"


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"],
)
def test_western_text_reads_the_same_in_any_encoding(encoding):
    assert decode(GERMAN.encode(encoding)) == GERMAN


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("0101;Тёмный лес\n0102;Старая мельница\n0103;Долина туманов\n", "cp1251"),
        ("0101;Białowieża\n0102;Łąka pod lasem\n0103;Góry Świętokrzyskie\n", "cp1250"),
        ("Hex;Name\n0101;Plzeň\n0102;Győr\n", "cp1250"),
        ("0101;Forêt d’Émeraude\n0102;Cœur – São João\n0103;Þórsmörk\n", "cp1252"),
    ],
)
def test_an_old_national_encoding_is_recognised(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode_needs_no_warning(encoding):
    assert encoding_warnings(GERMAN.encode(encoding)) == []


@given(st.text(st.characters(categories=["L", "N", "P", "S"])))
def test_utf_8_is_never_taken_for_another_encoding(name):
    assert encoding_warnings(f"Hex,Name\n0101,{name}".encode()) == []


def test_an_accent_far_into_a_file_is_seen():
    assert decode(("0101,wood\n" * 30_000 + "Forêt").encode()).endswith("Forêt")


@pytest.mark.parametrize("stray", [b"\x00", b"\x1b", b"\x1d", b"\x1b[32m"])
def test_a_stray_control_character_is_dropped(stray):
    data = b"0101,mill" + stray + b"\n0102,hills" * 100
    assert decode(data) == "0101,mill" + "\n0102,hills" * 100
    assert encoding_warnings(data) == []


def test_a_file_with_a_large_share_of_control_characters_is_not_text():
    with pytest.raises(InputError, match="not text"):
        decode(b"0101,mill\x1d\n0102,hills")


def test_a_file_with_a_blanked_stretch_is_damaged():
    with pytest.raises(InputError, match="damaged"):
        decode(b"0101,wood\n" * 50 + bytes(512) + b"0102,hills\n" * 50)


def test_every_kind_of_line_end_becomes_one():
    assert decode(b"a\r\nb\rc\n" * 20 + b"\x1a") == "a\nb\nc\n" * 20


def test_a_picture_is_not_text():
    with pytest.raises(InputError, match="not text"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(1, 200)))


def test_a_file_past_the_limit_is_refused_with_the_limit(tmp_path):
    path = tmp_path / "huge"
    path.write_bytes(bytes(MAX_UPLOAD_BYTES + 1))
    with pytest.raises(InputError, match="20 MB"):
        read_file(path)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match="nowhere"):
        read_file(tmp_path / "nowhere")


def test_folding_ignores_case_accents_and_punctuation():
    assert fold(" KÖPPEN_Code: ") == "koppen code"
    assert fold("Łąka d’été") == "laka d ete"


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("−3,5", -3.5),
        ("– 4", -4),
        ("+2", 2),
        ("0,125", 0.125),
        ("1\u00a0200", 1200),
        ("1'200", 1200),
        ("1,200.5", 1200.5),
        ("1.200,5", 1200.5),
        ("1,200,000", 1_200_000),
        ("1.2E+03", 1200),
    ],
)
def test_numbers_are_read_as_people_type_them(text, number):
    assert parse_number(text) == number


@pytest.mark.parametrize("text", ["", "nan", "inf", "1e999", "1,2,3", "ten", "9" * 400])
def test_other_text_is_not_a_number(text):
    with pytest.raises(InputError, match="not a number"):
        parse_number(text)


def test_three_digits_after_a_mark_need_the_other_numbers_to_settle_them():
    with pytest.raises(InputError, match="thousands or a decimal"):
        parse_number("1,200")
    assert parse_number("1,200", decimal_mark=decimal_mark(["1,200", "3,5"])) == 1.2
    assert parse_number("1,200", decimal_mark=decimal_mark(["1,200", "3.5"])) == 1200

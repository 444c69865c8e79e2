import pytest

from weather.matching import caseless, contains_all, named, search_terms


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("don't", "Don’t open it"),
        ("don’t", "Don't open it"),
        ("dont", "Don't open it"),
        ("Dun", "At Dûn Eldar"),
        ("ährenfeld", "ÄHRENFELD"),
        ("leczyca", "Łęczyca"),
        ("strasse", "Die Straße"),
        ("ford  old", "The old ford"),
        ('"old ford"', "The old\n ford"),
        ("“old  ford” silver", "Silver at the Old Ford"),
        ('"old', "The old ford"),
        ("north-east", "north–east"),
    ],
)
def test_a_search_forgives_how_it_was_typed(query, text):
    assert contains_all(text, search_terms(query))


@pytest.mark.parametrize("query", ['"ford old"', "old bridge"])
def test_a_search_needs_every_word_and_a_phrase_in_its_order(query):
    assert not contains_all("The old ford", search_terms(query))


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("Dun", ["Dun"]),
        ("dûn", ["Dûn"]),
        ("dün", ["Dun", "Dûn"]),
        (' "kings  rest" ', ["King’s Rest"]),
        ("King", []),
        ("", []),
        ("'", ["'"]),
    ],
)
def test_the_closest_spelling_of_a_name_wins(typed, found):
    assert named(typed, ["Dun", "Dûn", "King’s Rest", "", "'"], lambda name: [name]) == found


def test_names_that_differ_only_in_case_or_spacing_are_one_name():
    assert caseless("ÄHREN  feld") == caseless("ähren Feld") != caseless("ahren feld")

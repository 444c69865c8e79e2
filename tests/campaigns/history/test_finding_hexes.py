import pytest

from campaigns.history.hex_finder import HexFinder
from campaigns.history.hexes import find_hex
from tests.factories import add_hex
from weather.errors import InputError


@pytest.fixture
def land(campaign):
    add_hex(campaign, "0505", name="Dûn Eldar", terrain="hills", revealed=True)
    add_hex(campaign, "0506", name="Ährenfeld", climate="Dfb")
    add_hex(campaign, "0507", name="King’s  Rest", revealed=True)
    add_hex(campaign, "0508", name="King’s Rest")
    add_hex(campaign, "0509", name="Dun Eldar")
    return campaign


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("505", "0505"),
        ("“05.05”", "0505"),
        ("dûn  ELDAR", "0505"),
        ("dun eldar", "0509"),
        ("ährenfeld", "0506"),
        ('"ahrenfeld"', "0506"),
        ("0507 king's rest", "0507"),
    ],
)
def test_a_hex_is_found_however_it_is_typed(land, typed, label):
    assert find_hex(land, typed).label == label
    assert HexFinder(land).find_all([typed])[typed].label == label


def test_a_label_is_found_in_any_case_and_beats_a_name(land):
    land.hexes.filter(label="0506").update(label="Ä1")
    land.hexes.filter(label="0507").update(name="ä1")

    assert find_hex(land, "ä1").label == HexFinder(land).find_all(["ä1"])["ä1"].label == "Ä1"


def test_any_number_of_hexes_is_found_in_two_queries(land, django_assert_num_queries):
    with django_assert_num_queries(2):
        found = HexFinder(land).find_all(["0101", "507", "ahrenfeld", "Atlantis", ""])
    assert {text: hex.label for text, hex in found.items()} == {
        "0101": "0101",
        "507": "0507",
        "ahrenfeld": "0506",
    }


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("king's rest", "Both 0507 and 0508 are called"),
        ("Eldar", "There is no hex Eldar. Check"),
        ("ahren", "There is no hex ahren. Do you mean 0506 Ährenfeld?"),
    ],
)
def test_a_name_must_be_of_one_hex(land, typed, error):
    with pytest.raises(InputError, match=error):
        find_hex(land, typed)
    assert not HexFinder(land).is_hex(typed)


@pytest.mark.parametrize(
    ("search", "labels"),
    [
        ("hill", ["0505"]),
        ("505", ["0505"]),
        ("5,6", ["0506"]),
        ("Dun", ["0505", "0509"]),
        ("eldar  HILLS", ["0505"]),
        ("ährenfeld", ["0506"]),
        ("dfb", ["0506"]),
        ('"king\'s rest"', ["0507", "0508"]),
        ('"rest king"', []),
    ],
)
def test_the_list_of_hexes_is_searched_by_every_word(land, gm_client, search, labels):
    page = gm_client.get(f"{land.get_absolute_url()}hexes/", {"search": search})

    assert [hex.label for hex in page.context["hexes"]] == labels


def look_up(client, party, typed):
    context = client.get(f"/p/{party.token}/map/", {"hex": typed}).context
    return context["not_found"] or context["tile"].label


@pytest.mark.parametrize(
    ("typed", "label"),
    [("505", "0505"), ("Dun Eldar", "0505"), ("king's rest", "0507"), ("dun", "0505"), ("king", "0507")],
)
def test_an_unseen_namesake_does_not_change_what_players_find(land, party, client, typed, label):
    assert look_up(client, party, typed) == label


def test_players_are_told_the_same_of_an_unseen_hex_as_of_none(land, party, client):
    answers = {look_up(client, party, typed) for typed in ("Ährenfeld", "506", "Atlantis", "9999")}

    assert answers == {"That hex is not on your map."}


def test_players_are_asked_which_of_two_seen_hexes_they_mean(land, party, client):
    land.hexes.update(revealed=True)

    assert look_up(client, party, "kings rest").startswith("Both 0507 and 0508")

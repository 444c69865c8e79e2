import json
import random

import pytest

from campaigns.backup.layout import checksum
from campaigns.backup.writing import write_backup
from campaigns.models import Campaign, Hex
from campaigns.play.restore import restore_campaign
from tests.campaigns.journal.files import exported
from tests.factories import skip
from weather.errors import InputError

JUNK = (
    None,
    True,
    -1,
    0,
    13,
    2**31,
    10**30,
    1.5,
    float("nan"),
    "",
    "x",
    "\0",
    "\ud800",
    "y" * 300,
    [],
    [[]],
    {},
)


@pytest.fixture
def data(played):
    return write_backup(played)


@pytest.fixture
def refusal(played):
    def refused(data):
        with pytest.raises(InputError) as caught:
            restore_campaign(data=data, owner=played.owner)
        assert (Campaign.objects.count(), Hex.objects.count()) == (1, 3)
        return str(caught.value)

    return refused


def forged(data, path, value):
    """With one value changed, and a checksum to match."""
    document = part = json.loads(data)
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    return json.dumps(document | {"checksum": checksum(document)}).encode()


def paths_in(value, path=()):
    """To every value, but in the first row only of each section."""
    if isinstance(value, dict | list):
        parts = (
            value.items()
            if isinstance(value, dict)
            else enumerate(value[:1] if len(path) == 1 else value[:8])
        )
        for key, part in parts:
            yield (*path, key)
            yield from paths_in(part, (*path, key))


def test_a_file_that_is_cut_off_altered_newer_or_something_else_is_refused_with_the_reason(data, refusal):
    for end in (40, len(data) // 2, -3):
        assert "cut off" in refusal(data[:end])
    assert "empty" in refusal(b"")
    assert "altered" in refusal(data.replace(b'"secret":true', b'"secret":false'))
    assert "newer Hexcast" in refusal(data.replace(b'"version": 2', b'"version": 3'))
    for other in (b'{"days": []}', b"[1]", b"\x89PNG\r\n", b"[" * 100_000):
        assert "not a Hexcast backup" in refusal(other)


def test_a_file_saved_again_by_an_editor_or_a_shell_is_still_read(played, data):
    text = data.decode()
    indented = json.dumps(json.loads(text), indent=4, ensure_ascii=False, sort_keys=True)
    for saved in (text.replace("\n", "\r\n").encode("utf-16"), indented.encode("utf-8-sig")):
        assert write_backup(restore_campaign(data=saved, owner=played.owner)) == data


def test_wrong_contents_under_a_right_checksum_are_refused_by_name(data, refusal):
    for path, value, reason in [
        (("campaign", "calendar"), {}, "calendar is damaged"),
        (("campaign", "owner"), 1, "'owner' is not a field"),
        (("hexes", 1, "label"), "0101", "a row twice"),
        (("hexes", 0, "climate"), "Xyz", "row 1 of “hexes”, “climate” is unknown"),
        (("hexes", 0, "name"), "n" * 81, "“name” cannot be that"),
        (("notes", 0, "party"), 9, "“party” refers to nothing"),
        (("notes", 0, "secret"), "no", "“secret” cannot be that"),
        (("notes", 1, "id"), 1, "“id” is not 2"),
        (("parties", 0, "day"), 41, "days of Red Company do not end"),
        (("party_days", 0, "route"), ["nowhere"], "“route” leaves the map"),
        (("party_days", 0, "weather"), 2, "another day’s"),
        (("weather_days", 0, "workings", "original_dice", 0, 0), 13, "not 2d6"),
        (("disease_checks", 0, "roll"), 19, "out of range"),
        (("disease_checks", 0, "game"), "chess", "“game” is unknown"),
        (("campaign", "game"), "chess", "“game” is unknown"),
        (("characters", 0, "figures"), {"clothing": "silk"}, "Clothing is one of"),
        (("party_days", 0, "hazard_rolls"), [{"name": "Ada"}], "does not hold rolls"),
        (("party_days", 0, "sheltered_characters"), [1], "not a list of keys"),
        (("battle_turns", 0, "record"), {}, "row 1 of “battle_turns”"),
        (("visits",), None, "no list of “visits”"),
    ]:
        assert reason in refusal(forged(data, path, value))


def test_any_forged_value_is_refused_or_gives_a_campaign_that_plays(played, data):
    dice, paths = random.Random(1), list(paths_in(json.loads(data)))
    refused = 0
    for path in dice.sample(paths, 120):
        try:
            copy = restore_campaign(data=forged(data, path, dice.choice(JUNK)), owner=played.owner)
        except InputError:
            refused += 1
            continue
        for party in copy.parties.filter(active=True):
            skip(party, 4)
        assert exported(copy, "md").startswith(b"# ")
    assert 60 < refused < 120

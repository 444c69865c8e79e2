"""A script gets the same refusals as a form, with the field named and nothing written."""

import pytest

from campaigns.backup.writing import write_backup
from campaigns.forms.notes import NoteForm
from campaigns.models import Campaign
from campaigns.play import characters, checks, days, notes, parties, start, today
from campaigns.play.campaigns import change_settings
from campaigns.play.hexes import save_hex
from campaigns.play.rulings import make_ruling
from tests.campaigns.play.test_parties import enlist, form
from tests.factories import act, add_hex, first_party, make_campaign, weather_on
from weather.calendar.limits import MAX_DAY_NUMBER
from weather.errors import InputError
from weather.grid import Position
from weather.overland.chill import ComfortZone
from weather.overland.ruling import RuledWeather

BAD_TEXT = ["", "  ", "x" * 10_001, "a\0b", "\ud800"]
BAD_NAMES = [*BAD_TEXT, "n" * 81]


def assert_refused(action, good, **bad):
    """`bad` lists wrong values of each argument. A pair gives one with the field that its refusal names."""
    campaigns = list(Campaign.objects.order_by("pk"))
    before = [(campaign.revision, write_backup(campaign)) for campaign in campaigns]
    for name, values in bad.items():
        for value in values:
            value, field = value if type(value) is tuple else (value, name)
            with pytest.raises(InputError) as caught:
                action(**good | {name: value})
            assert caught.value.field == field, (name, value)
    assert [(one.revision, write_backup(one)) for one in Campaign.objects.order_by("pk")] == before
    return action(**good)


def of(party, **arguments):
    return {"party": party, "revision": party.campaign.revision, **arguments}


@pytest.fixture
def stranger(db):
    return first_party(make_campaign(name="Elsewhere"))


def test_forming_a_party(campaign, party, stranger):
    good = {"campaign": campaign, "revision": campaign.revision, "name": "n" * 80, "hex": party.hex, "day": 1}
    assert_refused(parties.form_party, good, name=BAD_NAMES, hex=[stranger.hex], day=[-(10**12), 1.5])


def test_editing_a_party(party):
    good = of(party, name="Red", miles_a_day=2000, wheels=False, keeps_to_road=True)
    assert_refused(parties.edit_party, good, name=BAD_NAMES, miles_a_day=[0, -5, 2001, float("nan")])


def test_splitting_and_merging(campaign, party, stranger):
    ada, bram = enlist(party, "Ada", "Bram")
    outsiders = [enlist(other, "Cy") for other in (stranger, form(campaign, party.hex, 1))]
    good = of(party, name="Scouts", leaving=[ada, ada])
    scouts = assert_refused(parties.split, good, name=BAD_NAMES, leaving=[[], [ada, bram], *outsiders])
    assert_refused(parties.merge, of(scouts, into=party), into=[scouts, stranger])


def test_adding_and_editing_a_character(party):
    zones = [((60, 60), "high"), ((-201, 60), "low"), ((35, 40_000), "high")]
    bad = {
        "name": BAD_NAMES,
        "health": [0, 51, 10.5],
        "comfort_zone": [(ComfortZone(*zone), field) for zone, field in zones],
    }
    good = {"name": "Ada", "health": 50, "comfort_zone": ComfortZone(-200, 250)}
    ada = assert_refused(characters.add_character, of(party, **good), **bad)
    assert_refused(
        characters.edit_character, good | {"character": ada, "revision": party.campaign.revision}, **bad
    )


def test_rolling_a_check(soaked):
    totals = [({soaked.key: total}, soaked.key) for total in (0, 2, 19)]
    good = of(soaked, day=7, typed={soaked.key: None}, health=1)
    assert_refused(checks.roll_checks, good, typed=totals, health=[0, 51], day=[10**30])


def test_writing_and_editing_a_note(party):
    good = {"text": "x" * 10_000, "secret": False}
    note = assert_refused(notes.add_note, of(party, day=1, **good), text=BAD_TEXT, day=[0, 10**12])
    assert_refused(notes.edit_note, good | {"note": note, "revision": party.campaign.revision}, text=BAD_TEXT)


def test_a_line_break_in_a_note_counts_as_one_character():
    assert NoteForm({"text": "x\r\n" * 4999 + "xx"}).is_valid()


def test_going_somewhere(campaign, party, stranger):
    ford = add_hex(campaign, "0102")
    assert_refused(start.start_in, of(party, to=ford), to=[stranger.hex])
    home = campaign.hexes.get(label="0101")
    assert_refused(days.next_day, of(party, to=home), to=[stranger.hex])
    assert_refused(today.cross, of(party, route=[ford]), route=[[], [stranger.hex], [ford, home] * 51])


def test_skipping(campaign, party):
    late = form(campaign, party.hex, MAX_DAY_NUMBER - 3)
    assert_refused(days.skip, of(late, days=3), days=[0, 36_601, 1.5, 4])


def test_a_retired_party_does_nothing_more_with_its_day(campaign, party):
    form(campaign, party.hex, 1)
    act(parties.retire, party)
    with pytest.raises(InputError, match="merged or retired"):
        act(today.set_shelter, party, today=True, until_further_notice=False)
    with pytest.raises(InputError, match="merged or retired"):
        act(today.count_as_the_day, party, hex=party.hex)


def test_making_a_campaign_and_changing_its_settings(campaign):
    bad = {"name": BAD_NAMES, "seed": ["s" * 101], "forecast": ["psychic"], "layout": ["square"]}
    bad |= {"frnts": [True], "night_roll": ["yes"]}
    new = {"party_name": BAD_NAMES, "climate": ["Xyz"], "terrain": ["lava"], "position": [Position(1, 10**6)]}
    assert_refused(make_campaign, {"owner": campaign.owner, "terrain": "forest"}, **bad, **new)
    good = {"campaign": campaign, "revision": campaign.revision, "fronts": False}
    assert_refused(change_settings, good, **bad, calendar=[({}, None)])
    assert campaign.name == "Thornmoor"


def test_making_a_ruling(campaign, party):
    good = {"campaign": campaign, "revision": campaign.revision, "hex": party.hex, "first_day": 2}
    wrong = {
        "sky": "hail",
        "wind_from": "north",
        "ground": "lava",
        "totals": (7, 7),
        "high_f": 60.0,
        "reroll": -1,
    }
    assert_refused(
        make_ruling,
        good | {"weather": RuledWeather((7, 7, 7), sky="rainy", wind_from="N", ground="mud")},
        weather=[(RuledWeather(**{name: value}), name) for name, value in wrong.items()],
        days=[0, 1.5],
        radius=[51, 0.5],
    )
    assert weather_on(party, 2).sky == "rainy"


@pytest.mark.parametrize("column", [10_000, 1.5])
def test_moving_a_hex_off_the_map(campaign, party, column):
    party.hex.column = column
    with pytest.raises(InputError, match="up to 9,999"):
        save_hex(hex=party.hex, revision=campaign.revision)

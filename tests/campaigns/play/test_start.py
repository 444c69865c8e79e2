"""The starting hex and the first day give way to an imported map, until something has been played."""

import pytest

from campaigns.history.world import calendar_of
from campaigns.models import Note
from campaigns.play import today
from campaigns.play.characters import add_character
from campaigns.play.hexes import delete_hex
from campaigns.play.painting import erase, step_history
from campaigns.play.parties import form_party
from campaigns.play.rulings import UnconfirmedError
from campaigns.play.start import start_in
from campaigns.play.undo import undo
from tests.campaigns.logs.files import bring
from tests.campaigns.play.test_map_import import load, stored
from tests.factories import act, add_hex, first_party, make_campaign, rule, skip, take_back, weather_on
from tests.promises.evenings import everything_played
from weather.errors import InputError
from weather.terrain import Terrain

ISLAND = "hex,terrain,climate\n0505,sea,\n0506,sea,\n0507,desert,BWh"


def test_the_map_replaces_the_starting_hex_and_the_party_starts_on_land(campaign):
    load(campaign, ISLAND)
    party = first_party(campaign)
    assert set(stored(campaign, "row")) == {"0505", "0506", "0507"}
    assert [party.hex.label, party.days.get().woke.label, party.visits.get().hex.label] == ["0507"] * 3
    begun_there = first_party(make_campaign(climate="BWh", terrain=Terrain.DESERT))
    assert party.days.get().weather.as_weather() == weather_on(begun_there, 1)
    assert party.days.get().weather.climate == "BWh"


def test_a_first_day_at_sea_has_no_ground_and_follows_a_second_import(campaign):
    load(campaign, "0101 sea\n0102 forest")
    assert campaign.weather_days.get().ground == ""
    load(campaign, "0101 hills")
    assert campaign.weather_days.get().ground != ""


def test_only_the_starting_hex_is_replaced(campaign):
    load(campaign, "0505 forest")
    load(campaign, "0606 hills")
    assert set(stored(campaign, "row")) == {"0505", "0606"}


@pytest.mark.parametrize("table", [ISLAND, "hex,terrain,name\n0101,desert,"])
def test_nothing_that_the_gm_typed_is_lost(campaign, party, table):
    campaign.hexes.update(name="Ash Ford", label="Camp")
    act(add_character, party, name="Brann", health=11)
    Note.objects.create(party=party, day=1, text="We set out.")
    load(campaign, table)
    party = first_party(campaign)
    assert (str(party.hex), party.hex.terrain) == ("Camp Ash Ford", "desert")
    assert (party.characters.get().name, party.notes.get().text) == ("Brann", "We set out.")
    assert list(party.days.get().streaks) == [party.characters.get().key]


def test_the_party_starts_in_the_hex_that_bears_its_hexs_name(campaign):
    campaign.hexes.update(name="Ash Ford")
    load(campaign, "hex,terrain,name\n0505,hills,\n0506,hills,\n0507,hills,ash ford")
    assert first_party(campaign).hex.label == "0507"


def test_no_undo_or_redo_brings_back_the_old_hexs_weather(campaign, party):
    act(add_character, party, name="Brann", health=11)
    skip(party, 3)
    take_back(party)
    load(campaign, ISLAND)
    assert not campaign.actions.filter(stack="play").exists()
    party = first_party(campaign)
    skip(party, 2)
    take_back(party)
    assert party.days.get().weather.climate == "BWh"


def test_undo_is_kept_where_the_first_day_stays_as_it_was(campaign, party):
    act(add_character, party, name="Brann", health=11)
    load(campaign, "hex,terrain,climate\n0101,grassland,Cfb\n0102,sea,")
    take_back(party)
    assert not party.characters.exists()


@pytest.mark.parametrize(
    "play",
    [
        lambda party: skip(party, 1),
        lambda party: rule(party, totals=(2, 2, 2)),
        lambda party: act(today.cross, party, route=[party.hex]),
    ],
    ids=["a day", "typed dice", "travel"],
)
def test_once_something_is_played_the_hex_and_its_days_stay(campaign, party, play):
    play(party)
    before = list(campaign.weather_days.order_by("day").values())
    load(campaign, ISLAND)
    assert first_party(campaign).hex.label == "0101"
    assert list(campaign.weather_days.order_by("day").values()) == before


def played(campaign):
    return sorted(campaign.weather_days.values_list("hex__label", "day"))


def test_only_the_hex_that_a_party_ends_up_starting_in_has_a_played_day(campaign, party):
    before = everything_played()
    for label in ("0707", "0808", "0909"):
        act(start_in, party, to=add_hex(campaign, label))
    assert played(campaign) == [("0909", 1)]
    with pytest.raises(UnconfirmedError) as preview:
        rule(party, wind_mph=90, confirmed=False)
    assert [rewrite.hex.label for rewrite in preview.value.consequences.days] == ["0909"]
    take_back(party, 3)
    assert everything_played() == before


def test_a_log_that_moves_the_start_leaves_no_played_day_in_the_old_hex(campaign, party):
    add_hex(campaign, "0909")
    bring(party, f"Date,Hex,Weather\n{calendar_of(campaign).label(1)},0909,Rain", take_today=True)
    assert played(campaign) == [("0909", 1)]


@pytest.mark.parametrize("others_begin_in", ["0101", "0909"], ids=["woke there", "crossed it"])
def test_a_day_that_another_party_has_had_stays_played(campaign, party, others_begin_in):
    home, away = party.hex, add_hex(campaign, "0909")
    hex = campaign.hexes.get(label=others_begin_in)
    others = form_party(campaign=campaign, revision=campaign.revision, name="Others", hex=hex, day=1)
    act(today.cross, others, route=[home, away] if hex == away else [away])
    act(start_in, party, to=away)
    assert played(campaign) == [("0101", 1), ("0909", 1)]


@pytest.mark.parametrize(
    "remove",
    [
        lambda hex, **at: delete_hex(hex=hex, **at),
        lambda hex, **at: erase(campaign=hex.campaign, hexes=[hex], **at),
    ],
    ids=["deleted", "erased"],
)
def test_a_hex_left_for_another_start_can_go_and_undo_then_waits_for_it(campaign, party, remove):
    first = campaign.hexes.get()
    act(start_in, party, to=add_hex(campaign, "0909"))
    skip(party, 2)
    remove(first, revision=campaign.revision)
    take_back(party)
    assert (party.day, party.hex.label, campaign.hexes.count()) == (1, "0909", 1)
    with pytest.raises(InputError, match="back in 0101, which is no longer on the map"):
        take_back(party)
    step_history(campaign=campaign, revision=campaign.revision, step=undo)
    take_back(party)
    assert (party.hex.label, played(campaign)) == ("0101", [("0101", 1)])

from dataclasses import replace

import pytest

from campaigns.history.actions import next_undo
from campaigns.history.days import hex_days
from campaigns.history.world import World, climates_of
from campaigns.models import Action
from campaigns.play import climates
from campaigns.play.hexes import save_hex
from campaigns.play.undo import undoable
from tests.factories import add_hex, first_party, make_campaign, skip
from weather.climate import builtin
from weather.errors import InputError
from weather.season import Season

MISTMOOR = replace(builtin("Cfc"), code="Mistmoor", name="The Mistmoor")


def do(action, campaign, **arguments):
    action(campaign=campaign, revision=campaign.revision, **arguments)


def summer_raised_by(steps):
    summer = builtin("Cfb").modifiers(Season.SUMMER)
    return {"Cfb": {Season.SUMMER: summer._replace(day=summer.day + steps)}}


@pytest.mark.parametrize("natural", [False, True])
def test_raising_summer_changes_unplayed_summer_days_but_not_spring_or_played_ones(db, natural):
    campaign = make_campaign(natural_temperatures=natural)
    party = first_party(campaign)

    def days_of(season):
        world = World(campaign)
        year = hex_days(world, party.hex, 1, 365)
        return [day for day in year if world.season(party.hex, day.day).lower() == season]

    spring = [day.weather for day in days_of("spring")]
    skip(party, days_of("summer")[20].day - party.day)
    before = days_of("summer")
    do(climates.set_modifiers, campaign, table=summer_raised_by(3))
    after = days_of("summer")

    assert [day.weather for day in days_of("spring")] == spring
    assert after[:21] == before[:21]
    assert after[21].weather.setting.modifiers.day == before[21].weather.setting.modifiers.day + 3
    assert after[21].weather.high_f > before[21].weather.high_f


def test_an_edit_leaves_unplayed_days_of_other_seasons_alone(campaign, party):
    def spring():
        world = World(campaign)
        days = hex_days(world, party.hex, party.day + 1, party.day + 365)
        return [day.weather.high_f for day in days if world.season(party.hex, day.day).lower() == "spring"]

    before = spring()
    do(climates.set_modifiers, campaign, table=summer_raised_by(3))
    assert spring() == before


def test_an_edit_stays_in_its_campaign(campaign):
    other = make_campaign(campaign.owner, name="Elsewhere")
    do(climates.set_modifiers, campaign, table=summer_raised_by(3))
    assert climates_of(campaign)["Cfb"].edited
    assert climates_of(other)["Cfb"] == builtin("Cfb")


def test_a_climate_set_back_to_the_built_in_one_is_no_longer_stored(campaign):
    do(climates.set_modifiers, campaign, table=summer_raised_by(3))
    do(climates.set_modifiers, campaign, table=summer_raised_by(0))
    assert not campaign.climates.exists()


def test_a_table_with_one_bad_climate_saves_none(campaign):
    table = {"Af": summer_raised_by(3)["Cfb"]} | summer_raised_by(40)
    with pytest.raises(InputError, match="whole number from −11 to"):
        do(climates.set_modifiers, campaign, table=table)
    assert not campaign.climates.exists()


@pytest.mark.parametrize("code", ["cfb", "MISTMOOR"])
def test_a_code_cannot_be_taken_twice_in_any_letter_case(campaign, code):
    do(climates.add_climate, campaign, climate=MISTMOOR)
    with pytest.raises(InputError, match="already a climate"):
        do(climates.add_climate, campaign, climate=replace(MISTMOOR, code=code))


def test_invented_climates_have_a_limit(campaign, monkeypatch):
    monkeypatch.setattr(climates, "MAX_INVENTED", 1)
    do(climates.add_climate, campaign, climate=MISTMOOR)
    with pytest.raises(InputError, match="at most 1 climates"):
        do(climates.add_climate, campaign, climate=replace(MISTMOOR, code="Another"))


def test_a_hex_is_played_in_an_invented_climate_which_then_cannot_be_deleted(campaign, party):
    do(climates.add_climate, campaign, climate=MISTMOOR)
    hex = party.hex
    hex.campaign, hex.climate = campaign, "Mistmoor"
    save_hex(hex=hex, revision=campaign.revision)
    with pytest.raises(InputError, match="in use, in hex 0101"):
        do(climates.delete_climate, campaign, code="Mistmoor")
    skip(party, 1)
    assert hex.played_days.latest("day").as_weather().setting.modifiers in MISTMOOR.table
    hex.climate = "Cfb"
    save_hex(hex=hex, revision=campaign.revision)
    with pytest.raises(InputError, match="have been played"):
        do(climates.delete_climate, campaign, code="Mistmoor")


def test_undo_cannot_give_a_hex_a_deleted_climate(campaign):
    do(climates.add_climate, campaign, climate=MISTMOOR)
    do(climates.add_climate, campaign, climate=replace(MISTMOOR, code="Unused"))
    hex = add_hex(campaign, "0202", "Mistmoor")
    with undoable(campaign, campaign.revision, "painting", stack=Action.Stack.MAP) as change:
        change.update(hex, climate="Cfb")
    do(climates.delete_climate, campaign, code="Unused")
    assert next_undo(campaign, Action.Stack.MAP)
    do(climates.delete_climate, campaign, code="Mistmoor")
    assert next_undo(campaign, Action.Stack.MAP) is None
    assert "Mistmoor" not in climates_of(campaign)


@pytest.mark.parametrize("action", [climates.add_climate, climates.save_climate])
@pytest.mark.parametrize(
    ("changes", "most", "cause"),
    [
        ({"code": "cfb"}, 9, "already a climate"),
        ({"code": "Mist moor"}, 9, "letters, digits or hyphens"),
        ({"name": ""}, 9, "a name of one line"),
        ({"months": MISTMOOR.months[:11]}, 9, "has 11 months"),
        ({}, 0, "at most 0 climates"),
    ],
)
def test_a_script_gets_the_refusals_of_the_form(campaign, monkeypatch, action, changes, most, cause):
    monkeypatch.setattr(climates, "MAX_INVENTED", most)
    with pytest.raises(InputError, match=cause):
        do(action, campaign, climate=replace(MISTMOOR, **changes))
    assert not campaign.climates.exists()


def test_a_climate_that_is_not_there_cannot_be_deleted(campaign):
    with pytest.raises(InputError, match="no climate “Mistmoor”"):
        do(climates.delete_climate, campaign, code="Mistmoor")

from contextlib import suppress
from functools import partial
from random import Random

import pytest

from campaigns.history.exposure import exposure_fields, party_days_on, streaks_in
from campaigns.history.hazards import ColdAndHeat
from campaigns.play.characters import add_character, remove_character
from campaigns.play.checks import roll_checks
from campaigns.play.hazards import roll_hazards
from campaigns.play.parties import merge, move_character, split
from campaigns.play.shelter import shelter_some
from campaigns.play.today import set_shelter
from tests.campaigns.games.playing import another_party, report_of, streaks_of
from tests.campaigns.logs.files import bring
from tests.factories import act, add_hex, rule, skip, take_back
from tests.promises.evenings import everything_played
from weather.errors import InputError


@pytest.fixture
def wet(party, company):
    """The third day of a month of rain."""
    rule(party, first_day=-5, days=35, sky="rainy", high_f=60, low_f=50)
    skip(party, 2)
    return party


def move(character, into, **more):
    move_character(character=character, revision=into.campaign.revision, into=into, **more)


def test_shelter_for_today_ends_only_their_streak(gm, wet, company):
    page = (
        gm.open(wet.get_absolute_url())
        .follow("For some only")
        .press("Give shelter", characters=company[0].pk)
    )
    assert "Rain day 3 of 7 (Bram) ●●●○○○○ Sheltered: Ada" in page.text
    assert "Rain day 1 of 7 (Ada)" in page.press("Next day").text


def test_shelter_from_now_on_lasts_through_a_skip_and_a_night_at_an_inn(wet, company):
    act(shelter_some, wet, characters=company[:1], until_further_notice=True)
    skip(wet, 4)
    act(roll_checks, wet, day=wet.day, typed={})
    assert [check.name for check in wet.days.get(day=7).checks.all()] == ["Bram"]
    act(set_shelter, wet, today=True, until_further_notice=False)
    skip(wet, 1)
    assert streaks_of(wet) == {"Bram": 1}
    act(set_shelter, wet, today=False, until_further_notice=False)
    skip(wet, 1)
    assert streaks_of(wet) == {"all": 2}


def test_shelter_for_some_brings_the_others_out(wet, company):
    act(set_shelter, wet, today=True, until_further_notice=True)
    act(shelter_some, wet, characters=company[:1], until_further_notice=True)
    skip(wet, 1)
    assert streaks_of(wet) == {"Bram": 4}


def test_only_the_partys_own_can_be_sheltered(wet):
    stranger = act(add_character, another_party(wet), name="Cy", health=10)
    with pytest.raises(InputError, match="Cy is not in"):
        act(shelter_some, wet, characters=[stranger], until_further_notice=False)


def test_a_log_shelters_them_on_days_to_come_and_not_in_the_past(party, company):
    act(shelter_some, party, characters=company[:1], until_further_notice=True)
    bring(party, "Rain\n" * 4, start=0)
    days = party.days.order_by("day")
    assert [one.shelters(company[0].key) for one in days] == [False, True, True, True]


def test_shelter_goes_with_its_character(wet, company):
    ada = company[0]
    act(shelter_some, wet, characters=[ada], until_further_notice=True)
    scouts, rear = act(split, wet, name="Scouts", leaving=[ada]), another_party(wet, "Rear")
    assert (report_of(scouts).sheltered_few.names, report_of(wet).sheltered_few) == (["Ada"], None)
    move(ada, rear)
    skip(rear, 2)
    assert report_of(rear).sheltered_few.names == ["Ada"]
    act(merge, rear, into=wet, wait=True)
    skip(wet, 1)
    assert streaks_of(wet) == {"Bram": 6}
    ada.party = wet
    remove_character(character=ada, revision=wet.campaign.revision)
    assert wet.sheltered_characters == []


def test_a_character_moves_in_one_step_with_their_streak(gm, wet):
    scouts = another_party(wet)
    act(add_character, scouts, name="Cy", health=10)
    before = everything_played()
    assert (
        "Ada has joined Scouts"
        in gm.open("/c/thornmoor/parties/").follow("Change party").press("Change party").text
    )
    assert (streaks_of(scouts), streaks_of(wet)) == ({"Ada": 3, "Cy": 1}, {"all": 3})
    page = gm.open(scouts.get_absolute_url()).press("Next day")
    assert "Rain day 4 of 7 (Ada)" in page.text
    page.press("Undo").press("Undo")
    assert everything_played() == before


def test_undo_and_redo_of_a_move_leave_the_table_on_its_party(gm, wet, company):
    move(company[0], another_party(wet))
    undone = gm.open(wet.get_absolute_url()).press("Undo")
    assert undone.path == undone.press("Redo").path == wet.get_absolute_url()


def test_today_counts_by_the_hex_that_they_woke_in(wet, company):
    scouts = another_party(wet, hex=add_hex(wet.campaign, "0505", "BWh"))
    rule(scouts, days=2, sky="clear")
    move(company[0], scouts)
    assert streaks_of(scouts) == {"all": 3}
    skip(scouts, 1)
    assert streaks_of(scouts) == {}


def test_the_new_partys_shelter_covers_the_newcomer_and_not_those_left_behind(wet, company):
    scouts = another_party(wet)
    move(company[0], scouts)
    act(set_shelter, scouts, today=True, until_further_notice=False)
    assert (streaks_of(scouts), streaks_of(wet), report_of(wet).sheltered) == ({}, {"all": 3}, False)
    act(set_shelter, scouts, today=False, until_further_notice=False)
    assert streaks_of(scouts) == {"all": 3}


@pytest.mark.parametrize(("day", "streak"), [(1, 3), (6, 6)])
def test_the_earlier_party_waits_if_the_gm_agrees(wet, company, day, streak):
    scouts = another_party(wet, day=day)
    with pytest.raises(InputError, match="behind") as refusal:
        move(company[0], scouts)
    assert refusal.value.field == "wait"
    before = everything_played()
    move(company[0], scouts, wait=True)
    assert (wet.day, scouts.day, streaks_of(scouts)) == (streak, streak, {"all": streak})
    take_back(wet)
    assert everything_played() == before


def test_a_check_that_is_owed_goes_with_them(wet, company):
    skip(wet, 4)
    scouts = another_party(wet)
    move(company[0], scouts)
    for party in (scouts, wet):
        act(roll_checks, party, day=7, typed={})
    assert [check.name for check in wet.days.get(day=7).checks.all()] == ["Ada", "Bram"]


def test_their_streak_outlasts_the_last_of_their_old_party(wet, company):
    scouts = another_party(wet)
    move(company[0], scouts)
    remove_character(character=company[1], revision=wet.campaign.revision)
    assert streaks_of(scouts) == {"all": 3}


def test_nobody_moves_to_their_own_party_or_a_full_one(wet, company):
    scouts = another_party(wet)
    for number in range(100):
        scouts.characters.create(name=f"Soldier {number}")
    for into, cause in ((wet, "another party"), (scouts, "at most 100")):
        with pytest.raises(InputError, match=cause):
            move(company[0], into)


@pytest.mark.parametrize("seed", range(3))
def test_no_shuffling_within_a_day_loses_a_streak_or_a_roll(wet, seed):
    campaign, pick = wet.campaign, Random(seed)
    for name in ("Cy", "Dov"):
        act(add_character, wet, name=name, health=10)
    rule(wet, days=9, high_f=34, low_f=20)
    made = act(roll_hazards, wet, hours=1)
    yesterday = streaks_in(party_days_on(campaign, wet.day - 1))
    for number in range(25):
        party, other = pick.choices(list(campaign.parties.filter(active=True)), k=2)
        listed = list(party.characters.all())
        some, flag = pick.sample(listed, pick.randint(0, len(listed))), pick.random() < 0.5
        actions = [
            partial(act, split, party, name=f"Part {number}", leaving=some),
            partial(act, merge, party, into=other),
            partial(act, shelter_some, party, characters=some, until_further_notice=flag),
            partial(act, set_shelter, party, today=flag, until_further_notice=False),
            *[partial(move, one, other) for one in some[:2]],
        ]
        with suppress(InputError):
            pick.choice(actions)()
        days = party_days_on(campaign, wet.day)
        assert all(exposure_fields(one, one.streaks, yesterday)["streaks"] == one.streaks for one in days)
        for roll in made:
            theirs = campaign.parties.get(characters__key=roll.traveller)
            assert sum(roll.traveller in one.streaks for one in days) == 1
            assert ColdAndHeat.of(theirs).rolled.count(roll) == 1

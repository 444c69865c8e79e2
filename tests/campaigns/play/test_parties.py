import pytest

from campaigns.history.checks import checks_of
from campaigns.history.exposure import travellers_of
from campaigns.models import Note
from campaigns.play import characters, checks, days, notes, parties, today, undo
from campaigns.play.campaigns import change_settings
from tests.factories import act, add_hex, rule, skip, take_back
from weather.errors import InputError


def enlist(party, *names):
    return [act(characters.add_character, party, name=name, health=12) for name in names]


def form(campaign, hex, day, name="B"):
    return parties.form_party(campaign=campaign, revision=campaign.revision, name=name, hex=hex, day=day)


def owing(party):
    due = checks_of(party, travellers_of(party), 1, party.day)
    return [(day.day, owed.traveller.name) for day in due for owed in day.owed]


def shelter(party, today_only=False, sheltered=True):
    act(today.set_shelter, party, today=sheltered, until_further_notice=sheltered and not today_only)


def test_parties_keep_their_own_dates_and_find_each_others_weather(campaign, party):
    elsewhere = add_hex(campaign, "0909", "ET")
    skip(party, 39)
    behind = form(campaign, elsewhere, 33)
    skip(behind, 4)
    act(days.next_day, behind, to=party.hex)
    party.refresh_from_db(fields=["day"])
    assert (party.day, behind.day) == (40, 38)
    assert behind.days.get(day=38).weather_id == party.days.get(day=38).weather_id
    assert behind.days.get(day=35).weather.workings != party.days.get(day=35).weather.workings


def test_undo_leaves_a_day_that_another_party_has_played(campaign, party):
    skip(party, 5)
    behind = form(campaign, party.hex, 2)
    skip(behind, 8)
    take_back(behind)
    assert sorted(campaign.weather_days.values_list("day", flat=True)) == [1, 2, 3, 4, 5, 6]


def test_only_those_who_go_out_gain_exposure(dry_party):
    everyone = enlist(dry_party, *"ABCDEFGHIJKL")
    shelter(dry_party)
    rule(dry_party, days=9, sky="rainy")
    outside = act(parties.split, dry_party, name="Out", leaving=everyone[:3])
    shelter(outside, sheltered=False)
    for party in (dry_party, outside):
        skip(party, 6)
    assert (owing(outside), owing(dry_party)) == ([(7, "A"), (7, "B"), (7, "C")], [])


def test_a_sheltered_day_breaks_a_streak_and_the_hex_is_muddy_all_the_same(dry_party):
    rule(dry_party, days=8, sky="rainy")
    skip(dry_party, 4)
    shelter(dry_party, today_only=True)
    skip(dry_party, 3)
    lived = dry_party.days.get(day=8)
    assert (owing(dry_party), lived.streak_of(dry_party.key), lived.weather.ground) == (
        [],
        ("rain", 3),
        "mud",
    )


def test_a_streak_follows_its_traveller_through_a_merge(dry_party):
    _, wanderer = enlist(dry_party, "Homebody", "Wanderer")
    rule(dry_party, days=9, sky="rainy")
    away = act(parties.split, dry_party, name="Away", leaving=[wanderer])
    shelter(dry_party, today_only=True)
    skip(away, 3)
    with pytest.raises(InputError, match="The party is 3 days behind Away"):
        act(parties.merge, away, into=dry_party)
    act(parties.merge, away, into=dry_party, wait=True)
    skip(dry_party, 4)
    assert owing(dry_party) == [(8, "Homebody"), (7, "Wanderer")]
    with pytest.raises(InputError, match="merged or retired"):
        act(days.next_day, away)


def test_a_party_without_characters_hands_its_streak_to_a_splinter_and_to_its_first_characters(dry_party):
    rule(dry_party, days=9, sky="rainy")
    skip(dry_party, 3)
    splinter = act(parties.split, dry_party, name="Splinter")
    enlist(dry_party, "Old hand")
    skip(dry_party, 1)
    enlist(dry_party, "Recruit")
    skip(dry_party, 2)
    skip(splinter, 3)
    assert (owing(dry_party), owing(splinter)) == ([(7, "Old hand")], [(7, "Splinter")])


def test_any_wet_day_joins_drizzle_and_snow_into_one_streak(dry_party):
    campaign = dry_party.campaign
    change_settings(campaign=campaign, revision=campaign.revision, any_wet_day=True)
    rule(dry_party, first_day=2, days=4, sky="drizzly")
    rule(dry_party, first_day=6, days=3, sky="snowy")
    skip(dry_party, 7)
    assert owing(dry_party) == [(8, "The party")]


def test_a_check_takes_typed_dice_and_rolls_the_rest_once(dry_party):
    typed, rolled = enlist(dry_party, "Typed", "Rolled")
    rule(dry_party, days=7, sky="snowy")
    skip(dry_party, 6)
    act(checks.roll_checks, dry_party, day=7, typed={typed.key: 12})
    first, second = dry_party.days.get(day=7).checks.all()
    assert str(first) == "Typed rolled 12 against HT 12 and stays well"
    assert second.traveller == rolled.key
    with pytest.raises(InputError, match="Nobody owes"):
        act(checks.roll_checks, dry_party, day=7, typed={})


def test_undoing_days_and_a_split_loses_no_note(party):
    splinter = act(parties.split, party, name="Splinter")
    skip(splinter, 2)
    act(notes.add_note, splinter, day=3, text="Kept", secret=True)
    take_back(party, 2)
    assert list(Note.objects.values_list("party", "day", "text", "secret")) == [(party.pk, 3, "Kept", True)]


def test_redo_brings_a_party_back_with_the_same_link(campaign, party):
    token = act(parties.split, party, name="Splinter").token
    take_back(party)
    take_back(party, reverse=undo.redo)
    assert campaign.parties.get(name="Splinter").token == token


@pytest.mark.parametrize("leaving", [slice(0), slice(2)])
def test_a_split_needs_someone_on_each_side(party, leaving):
    with pytest.raises(InputError, match="leave at least one behind"):
        act(parties.split, party, name="Splinter", leaving=enlist(party, "A", "B")[leaving])


def test_the_last_party_cannot_retire(party):
    with pytest.raises(InputError, match="needs one party in play"):
        act(parties.retire, party)

"""What follows a party through a split, a merge, Undo and Redo."""

import pytest
from django.urls import reverse

from campaigns.backup.writing import write_backup
from campaigns.history.checks import checks_of
from campaigns.history.exposure import travellers_of
from campaigns.history.players import players_view
from campaigns.models import Battle, Character, Note
from campaigns.play import characters, checks, notes, painting, parties, undo
from tests.campaigns.play.test_parties import enlist, form, owing, shelter
from tests.factories import act, add_hex, rule, skip, take_back
from weather.errors import InputError
from weather.units import Units


def write(party, day, text="Ours", secret=False):
    return act(notes.add_note, party, day=day, text=text, secret=secret)


def fight(party, day, hex=None):
    campaign = party.campaign
    place = {"party": party, "hex": hex or party.hex, "day": day}
    return Battle.objects.create(
        owner=campaign.owner, campaign=campaign, game="middle-earth", width=48, depth=48, **place
    )


def rename(party, name):
    act(parties.edit_party, party, name=name, miles_a_day=24, wheels=False, keeps_to_road=True)


def redo(party, times=1):
    take_back(party, times, reverse=undo.redo)


def rolls(party):
    return [str(one) for day in checks_of(party, travellers_of(party), 1, party.day) for one in day.rolled]


def roll(party, total, day=7):
    owed = checks_of(party, travellers_of(party), day, day)[0].owed
    act(checks.roll_checks, party, day=day, typed={one.traveller.key: total for one in owed}, health=9)


def test_an_undone_partys_note_and_battle_show_on_no_other_link_and_come_back(client, campaign, party):
    scouts = act(parties.split, party, name="Scouts")
    write(scouts, 1, "The ford is guarded")
    fight(scouts, 1)
    before = write_backup(campaign)
    take_back(party)
    assert list(party.notes.values_list("text", "secret")) == [("The ford is guarded", True)]
    assert not party.battles.exists()
    assert "guarded" not in client.get(party.player_path).text
    redo(party)
    assert write_backup(campaign) == before
    assert "guarded" in client.get(scouts.player_path).text


def test_redo_does_not_publish_what_was_written_into_a_note_while_it_was_secret(party):
    scouts = act(parties.split, party, name="Scouts")
    write(scouts, 1)
    take_back(party)
    notes.edit_note(note=party.notes.get(), revision=party.campaign.revision, text="A spy", secret=True)
    redo(party)
    assert list(scouts.notes.values_list("text", "secret")) == [("A spy", True)]


def test_a_note_from_before_its_keepers_first_day_gets_its_date_back(campaign, party):
    early = form(campaign, party.hex, -20)
    write(early, -20)
    take_back(party)
    assert party.notes.get().day == 1
    redo(party)
    assert early.notes.get().day == -20


def test_a_retired_party_keeps_no_notes_for_an_undone_one(campaign, party):
    second = form(campaign, party.hex, 1)
    act(parties.retire, party)
    write(form(campaign, party.hex, 1, "Third"), 1)
    take_back(second)
    assert second.notes.count() == 1


def test_redone_acts_still_know_their_party(party):
    scouts = act(parties.split, party, name="Scouts")
    skip(scouts, 1)
    take_back(party, 2)
    redo(party, 2)
    assert party.campaign.actions.latest("pk").party == scouts


def test_undoing_a_day_keeps_its_battle_for_that_day(party):
    skip(party, 1)
    fight(party, 2)
    take_back(party)
    assert party.battles.get().day == 2


def test_undoing_an_erasure_puts_a_battle_back_in_its_hex(campaign, party):
    battle = fight(party, 1, field := add_hex(campaign, "0505"))
    painting.erase(campaign=campaign, revision=campaign.revision, hexes=[field])
    painting.step_history(campaign=campaign, revision=campaign.revision, step=undo.undo)
    assert field.battles.get() == battle


def test_what_is_dated_ahead_follows_a_merge_and_its_undo(party):
    scouts = act(parties.split, party, name="Scouts")
    for day, text, secret in [(1, "Past", False), (2, "Fair", False), (2, "Ambush", True)]:
        write(scouts, day, text, secret)
    fight(scouts, 2)
    act(parties.merge, scouts, into=party)
    assert ([note.text for note in scouts.notes.all()], party.battles.count()) == (["Past"], 1)
    take_back(party)
    assert (party.notes.count(), party.battles.count()) == (0, 0)
    write(party.campaign.parties.get(pk=scouts.pk), 2, "Written since")
    redo(party)
    skip(party, 1)
    assert players_view(party, Units.IMPERIAL).notes == ["Fair", "Written since"]


def test_a_retired_partys_notes_ahead_are_listed_and_no_more_can_be_written(gm_client, campaign, party):
    scouts = act(parties.split, party, name="Scouts")
    write(scouts, 1, "Lived")
    ahead = write(scouts, 9, "Never reached")
    act(parties.retire, scouts)
    page = gm_client.get(reverse("parties", args=[campaign.slug])).text
    assert reverse("note-edit", args=[campaign.slug, ahead.pk]) in page
    assert "Lived" not in page
    with pytest.raises(InputError, match="its journal ends on"):
        write(scouts, 2)
    assert Note.objects.count() == 2


def test_a_party_that_comes_out_of_retirement_takes_no_name_that_is_in_use(campaign, party):
    inn = act(parties.split, party, name="Inn")
    act(parties.retire, inn)
    rename(party, "inn")
    before = write_backup(campaign)
    take_back(party)
    assert [one.name for one in campaign.parties.all()] == ["inn", "Inn (2)"]
    redo(party)
    assert write_backup(campaign) == before


def test_a_redone_party_takes_no_name_that_is_in_use(campaign, party):
    act(parties.split, party, name="N" * 80)
    take_back(party)
    rename(party, "N" * 80)
    redo(party)
    assert campaign.parties.last().name == "N" * 76 + " (2)"


@pytest.mark.parametrize("name", ["ÄHREN  WACHT", "a\u0308hren wacht"])
def test_a_name_is_taken_in_any_case_and_spacing(party, name):
    rename(party, "Ähren Wacht")
    with pytest.raises(InputError, match="already a party called Ähren Wacht"):
        act(parties.split, party, name=name)


def test_a_merge_cannot_pass_the_limit_on_characters(party):
    scouts = act(parties.split, party, name="Scouts")
    Character.objects.bulk_create(Character(party=party, name="Porter") for _ in range(99))
    enlist(scouts, "Ada", "Bram")
    with pytest.raises(InputError, match="at most 100 characters, and The party would have 101"):
        act(parties.merge, scouts, into=party)


def test_shelter_on_the_day_of_a_merge_covers_those_who_joined(dry_party):
    _, wanderer = enlist(dry_party, "Homebody", "Wanderer")
    rule(dry_party, days=9, sky="rainy")
    away = act(parties.split, dry_party, name="Away", leaving=[wanderer])
    skip(away, 6)
    act(parties.merge, away, into=dry_party, wait=True)
    shelter(dry_party, today_only=True)
    assert owing(dry_party) == []
    shelter(dry_party, sheltered=False)
    assert owing(dry_party) == [(7, "Homebody"), (7, "Wanderer")]


def test_those_who_join_and_leave_on_one_day_keep_the_day_that_they_lived(dry_party):
    _, wanderer = enlist(dry_party, "Homebody", "Wanderer")
    rule(dry_party, days=9, sky="rainy")
    away = act(parties.split, dry_party, name="Away", leaving=[wanderer])
    shelter(dry_party)
    skip(away, 6)
    act(parties.merge, away, into=dry_party, wait=True)
    assert owing(act(parties.split, dry_party, name="Off again", leaving=[wanderer])) == [(7, "Wanderer")]


def test_an_older_check_is_still_owed_when_a_party_gains_characters(soaked):
    skip(soaked, 1)
    enlist(soaked, "Ada")
    assert owing(soaked) == [(7, "The party")]
    roll(soaked, 10)
    assert (owing(soaked), rolls(soaked)) == ([], ["The party rolled 10 against HT 9 and falls ill"])


def test_todays_roll_counts_for_a_partys_first_characters_wherever_they_go(soaked):
    roll(soaked, 8)
    ada, _ = enlist(soaked, "Ada", "Bram")
    for party in (soaked, act(parties.split, soaked, name="Scouts", leaving=[ada])):
        assert (owing(party), rolls(party)) == ([], ["The party rolled 8 against HT 9 and stays well"])


def test_todays_roll_counts_for_both_halves_of_a_party_without_characters(soaked):
    roll(soaked, 8)
    assert owing(act(parties.split, soaked, name="Scouts")) == []


def test_the_roll_of_a_partys_last_character_counts_for_the_party(soaked):
    (ada,) = enlist(soaked, "Ada")
    roll(soaked, 8)
    characters.remove_character(character=ada, revision=soaked.campaign.revision)
    assert (owing(soaked), rolls(soaked)) == ([], ["Ada rolled 8 against HT 12 and stays well"])


def test_the_checks_of_a_party_without_characters_follow_it_through_two_merges(soaked):
    second, third = (act(parties.split, soaked, name=name) for name in ("Second", "Third"))
    enlist(soaked, "Ada")
    roll(third, 5)
    act(parties.merge, third, into=second)
    skip(second, 1)
    act(parties.merge, second, into=soaked, wait=True)
    assert sorted(owing(soaked)) == [(7, "Ada"), (7, "Second")]
    roll(soaked, 10)
    assert sorted(rolls(soaked)) == [
        "Ada rolled 10 against HT 12 and stays well",
        "Second rolled 10 against HT 9 and falls ill",
        "Third rolled 5 against HT 9 and stays well",
    ]


def test_a_party_without_characters_keeps_its_check_when_characters_join_it(soaked):
    scouts = act(parties.split, soaked, name="Scouts")
    enlist(scouts, "Ada")
    act(parties.merge, scouts, into=soaked)
    assert sorted(owing(soaked)) == [(7, "Ada"), (7, "The party")]

from playwright.sync_api import expect

from campaigns.play import characters, notes, parties
from tests.browser.helpers import assert_sound
from tests.browser.table.playing import open_tab, press
from tests.factories import act, rule, skip


def test_a_split_off_partys_note_stays_off_the_other_link_through_undo_and_redo(table, phone, party):
    open_tab(table, "Parties")
    press(table, "Split…")
    table.get_by_label("Name of the new party").fill("Scouts")
    press(table, "Split the party")
    table.get_by_role("textbox", name="Note").fill("The ford is guarded.")
    press(table, "Add note")
    expect(table.locator(".note")).to_contain_text("guarded")
    theirs = party.campaign.parties.get(name="Scouts").player_path

    press(table, "Undo")
    expect(table.locator(".note")).to_contain_text("Secret")
    phone.goto(party.player_path)
    expect(phone.locator("main")).not_to_contain_text("guarded")

    press(table, "Redo")
    expect(table.locator(".note")).to_have_count(0)
    phone.goto(theirs)
    expect(phone.locator("main")).to_contain_text("guarded")


def test_a_retired_partys_note_for_a_day_ahead_can_be_edited(table, party):
    scouts = act(parties.split, party, name="Scouts")
    act(notes.add_note, scouts, day=9, text="The fair opens.", secret=True)
    act(parties.retire, scouts)
    open_tab(table, "Parties")
    assert_sound(table)
    press(table, "Edit")
    table.get_by_role("textbox", name="Note").fill("The fair is off.")
    press(table, "Save note")
    expect(table.locator(".note")).to_contain_text("The fair is off.")


def test_a_party_without_characters_rolls_its_check_after_a_merge(table, party):
    rule(party, days=9, sky="rainy", high_f=60)
    skip(party, 6)
    scouts = act(parties.split, party, name="Scouts")
    act(characters.add_character, party, name="Ada", health=12)
    table.goto(f"{party.campaign.get_absolute_url()}parties/{scouts.pk}/merge/")
    press(table, "Merge the parties")
    table.get_by_label("Scouts, 3d6").fill("11")
    table.get_by_label("Ada, HT 12").fill("11")
    table.get_by_role("button", name="Roll", exact=True).click()
    expect(table.locator("#table")).to_contain_text("Scouts rolled 11 against HT 10 and falls ill")
    expect(table.locator("#table")).to_contain_text("Ada rolled 11 against HT 12 and stays well")

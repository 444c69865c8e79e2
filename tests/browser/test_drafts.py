"""What was typed or ticked, and not yet sent, outlives everything but its own saving."""

import pytest
from playwright.sync_api import expect

from campaigns.models import Note
from campaigns.play.days import next_day
from campaigns.play.parties import split
from tests.browser.helpers import held_up, open_account_menu, sign_in, switch_units
from tests.browser.table.playing import expect_day, open_tab, press
from tests.factories import act

SECRET = "The ferryman is a spy."


@pytest.fixture
def table(page, party):
    sign_in(page, party.campaign.owner)
    page.goto(party.get_absolute_url())
    return page


def note_box(page):
    return page.get_by_role("textbox", name="Note")


def begin_a_secret_note(page):
    note_box(page).fill(SECRET)
    page.get_by_label("Secret from the players").check()


def expect_the_secret_note(page):
    expect(note_box(page)).to_have_value(SECRET)
    expect(page.get_by_label("Secret from the players")).to_be_checked()


def test_a_note_keeps_its_tick_through_units_swaps_reload_and_back_and_is_saved_once(table, campaign):
    begin_a_secret_note(table)
    switch_units(table)
    expect_the_secret_note(table)
    press(table, "Next day")
    expect_day(table, campaign, 2)
    table.reload()
    open_tab(table, "Journal")
    table.wait_for_url("**/journal/")
    table.go_back()
    expect_the_secret_note(table)
    press(table, "Add note")
    expect(table.locator(".note")).to_contain_text(SECRET)
    assert Note.objects.get().secret
    table.reload()
    expect(note_box(table)).to_have_value("")
    expect(table.get_by_label("Secret from the players")).not_to_be_checked()


def test_a_note_goes_along_to_another_day_and_does_not_come_back_once_saved(table):
    begin_a_secret_note(table)
    press(table, "For another day")
    expect(table.locator("h1")).to_have_text("A note")
    expect_the_secret_note(table)
    press(table, "Save note")
    expect(table.locator(".note")).to_contain_text(SECRET)
    expect(note_box(table)).to_have_value("")


def test_a_note_waits_for_its_party_while_another_is_at_the_table(table, party):
    scouts = act(split, party, name="Scouts")
    act(next_day, scouts)
    table.reload()
    begin_a_secret_note(table)
    press(table, "Undo Scouts")
    expect(table.locator(".whereabouts")).to_contain_text("Scouts")
    expect(note_box(table)).to_have_value("")
    table.get_by_role("link", name="The party", exact=True).click()
    expect_the_secret_note(table)


def test_a_refused_note_is_still_a_draft(table, party):
    begin_a_secret_note(table)
    act(next_day, party)
    press(table, "Add note")
    expect(table.get_by_text("Nothing was done")).to_be_visible()
    press(table, "Next day")
    expect_day(table, party.campaign, 3)
    expect_the_secret_note(table)


def test_typing_goes_on_from_the_same_place_after_a_slow_answer(table, campaign):
    with held_up(table, "**/next/"):
        press(table, "Next day")
        note_box(table).fill("Wolves night")
        for _ in "night":
            table.keyboard.press("ArrowLeft")
    expect_day(table, campaign, 2)
    table.keyboard.type("at ")
    expect(note_box(table)).to_have_value("Wolves at night")


def test_a_typed_measure_is_converted_with_the_units_and_comes_back_exactly(table):
    press(table, "Set weather")
    table.get_by_label("High").fill("56")
    table.get_by_label("Wind (mph)").fill("20")
    table.get_by_label("Sky").select_option("Rainy")
    switch_units(table)
    expect(table.get_by_label("High (°C)")).to_have_value("13.3")
    expect(table.get_by_label("Wind (km/h)")).to_have_value("32.2")
    switch_units(table)
    expect(table.get_by_label("High (°F)")).to_have_value("56")
    expect(table.get_by_label("Sky")).to_have_value("rainy")


def test_a_form_is_read_in_the_units_that_it_showed(table, campaign):
    press(table, "Set weather")
    table.get_by_label("From", exact=True).fill("tomorrow")
    table.get_by_label("High (°F)").fill("30")
    other_tab = table.context.new_page()
    other_tab.goto("/")
    switch_units(other_tab)
    press(table, "Set it")
    expect_day(table, campaign, 1)
    assert campaign.rulings.get().high_f == 30


def test_a_form_opened_afresh_shows_what_is_stored(table):
    open_tab(table, "Settings")
    table.get_by_label("Living weather").check()
    table.reload()
    expect(table.get_by_label("Living weather")).to_be_checked()
    open_tab(table, "Table")
    open_tab(table, "Settings")
    expect(table.get_by_label("Living weather")).not_to_be_checked()


def test_signing_out_leaves_no_draft_behind(table):
    begin_a_secret_note(table)
    open_account_menu(table)
    press(table, "Sign out")
    expect(table.get_by_label("Password")).to_be_visible()
    assert SECRET not in table.evaluate("JSON.stringify(sessionStorage)")


def test_the_calendar_editor_keeps_its_rows_on_a_slow_line_and_through_units(table, campaign):
    table.goto(f"/c/{campaign.slug}/calendar/")
    names = table.locator(".calendar-months .calendar-name input")
    with held_up(table, "**/calendar/"):
        press(table, "Add a month")
        expect(table.get_by_role("button", name="Add a moon")).to_be_disabled()
        names.first.fill("Frostfall")
    expect(names).to_have_count(13)
    switch_units(table)
    expect(names).to_have_count(13)
    expect(names.first).to_have_value("Frostfall")


def test_the_calendar_editor_keeps_its_rows_through_reload_and_back_until_they_are_discarded(table, campaign):
    table.goto(f"/c/{campaign.slug}/calendar/")
    names = table.locator(".calendar-months .calendar-name input")
    press(table, "Add a month")
    expect(names).to_have_count(13)
    names.first.fill("Frostfall")
    table.reload()
    expect(names).to_have_count(13)
    open_tab(table, "Table")
    table.go_back()
    expect(names).to_have_count(13)
    expect(names.first).to_have_value("Frostfall")
    press(table, "Discard changes")
    expect(names).to_have_count(12)
    table.reload()
    expect(names.first).to_have_value("January")


def test_an_unsent_note_follows_its_party_into_a_merge(table, party):
    scouts = act(split, party, name="Scouts")
    table.goto(scouts.get_absolute_url())
    begin_a_secret_note(table)
    table.goto(f"{party.campaign.get_absolute_url()}parties/{scouts.pk}/merge/")
    press(table, "Merge the parties")
    expect(table.get_by_text("Scouts has joined")).to_be_visible()
    expect_the_secret_note(table)


def test_the_players_edition_stays_chosen_after_a_download_and_back(table, campaign):
    table.goto(f"{campaign.get_absolute_url()}journal/download/")
    players = table.get_by_role("radio", name="The players’")
    players.check()
    with table.expect_download():
        table.get_by_role("button", name="CSV").first.click()
    table.get_by_role("link", name="Records").click()
    table.wait_for_url("**/records/")
    table.go_back()
    expect(players).to_be_checked()

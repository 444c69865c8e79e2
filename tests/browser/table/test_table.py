import pytest
from playwright.sync_api import expect

from campaigns.play.parties import set_link
from tests.browser.helpers import sign_in, switch_units
from tests.browser.table.playing import expect_day, open_tab, press
from tests.factories import act, add_hex, rule, skip


def test_a_double_click_plays_one_day(table, campaign, party):
    table.locator("#next-day").dblclick()
    expect_day(table, campaign, 2)
    table.reload()
    expect_day(table, campaign, 2)
    assert party.days.count() == 2


def test_two_tabs_play_one_day_and_the_second_is_told(table, campaign, party):
    second = table.context.new_page()
    second.goto(table.url)
    press(table, "Next day")
    expect_day(table, campaign, 2)
    press(second, "Next day")
    expect(second.get_by_text("Nothing was done")).to_be_in_viewport()
    expect_day(second, campaign, 2)
    assert party.days.count() == 2


def test_the_back_button_returns_to_the_day_that_was_reached(table, campaign):
    press(table, "Next day")
    expect_day(table, campaign, 2)
    open_tab(table, "Journal")
    expect(table.locator("h1")).to_have_text("Journal")
    table.go_back()
    expect_day(table, campaign, 2)


def test_a_refusal_comes_into_view_from_the_foot_of_the_page(table, party):
    table.set_viewport_size({"width": 390, "height": 600})
    skip(party, 1)
    press(table, "From now on")
    expect(table.get_by_text("Nothing was done")).to_be_in_viewport()


def test_the_keys_play_without_a_reload_and_keep_a_draft_note(table, campaign):
    add_hex(campaign, "0909")
    table.reload()
    table.evaluate("window.neverReloaded = true")
    table.keyboard.type("jA draft")
    table.keyboard.press("Escape")
    for keys, day in [("n", 2), ("f0909\n", 3), ("n", 4), ("s10\n", 14), ("u", 4), ("r", 14)]:
        table.keyboard.type(keys)
        expect_day(table, campaign, day)
    assert table.evaluate("window.neverReloaded")

    note = table.get_by_role("textbox", name="Note")
    expect(note).to_have_value("A draft")
    press(table, "Add note")
    expect(table.locator(".note")).to_contain_text("A draft")
    expect(note).to_be_empty()


def test_escape_closes_the_skip(table):
    table.keyboard.press("s")
    expect(table.get_by_label("Days to skip")).to_be_focused()
    table.keyboard.press("Escape")
    expect(table.get_by_label("Days to skip")).to_be_hidden()


def test_the_calculators_load_out_of_sight_answer_as_you_type_and_follow_the_day(table, campaign, party):
    rule(party, wind_mph=20)
    rule(party, first_day=2, wind_mph=40)
    table.set_viewport_size({"width": 1280, "height": 400})
    table.reload()
    table.locator("#calculator-drawer").evaluate("drawer => drawer.open = true")
    drift, seconds = table.locator("#answer-drift strong"), table.get_by_label("Seconds")
    expect(drift).to_have_text("100 yd")

    seconds.fill("3")
    expect(drift).to_have_text("30 yd")
    expect(seconds).to_be_focused()
    seconds.fill("-3")
    expect(table.locator("#answer-errors")).to_contain_text("Seconds")

    press(table, "Next day")
    expect_day(table, campaign, 2)
    expect(drift).to_have_text("200 yd")


def test_copy_for_chat_fills_the_clipboard(table):
    table.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(table, "Copy for chat")
    expect(table.get_by_role("button", name="Copied")).to_be_visible()
    assert table.locator(".read-aloud").inner_text() in table.evaluate("navigator.clipboard.readText()")


@pytest.mark.console_errors("status of 404")
def test_a_revoked_link_takes_the_weather_off_the_players_screen(phone, party):
    phone.goto(party.player_path)
    expect(phone.locator(".today-lead")).to_be_visible()
    act(set_link, party, shared=False)
    expect(phone.locator(".today-lead")).to_have_count(0, timeout=10_000)


def test_a_half_written_note_survives_a_change_of_units(table):
    table.get_by_label("Note", exact=True).fill("Half a thought")
    switch_units(table)
    expect(table.get_by_label("Note", exact=True)).to_have_value("Half a thought")


def test_a_new_party_can_start_in_a_hex_chosen_on_the_map(table, campaign):
    add_hex(campaign, "0305", "BWh", name="Oasis")
    table.goto(f"{campaign.get_absolute_url()}map/?hex=0305")
    table.get_by_role("button", name="Start here instead").click()
    expect(table.get_by_role("link", name="0305 Oasis")).to_be_visible()
    expect(table.get_by_role("heading", level=1)).to_have_text("1 April 1200")


def test_a_skip_says_why_it_stopped_and_its_summary_lasts_until_the_next_day(table, party):
    rule(party, first_day=4, sky="clear")
    table.reload()
    table.get_by_text("Skip…").click()
    table.get_by_label("Stop at the first day").check()
    table.get_by_role("button", name="Skip", exact=True).click()
    why = table.get_by_text("The skip of 7 days stopped here for a ruled day.")
    expect(why).to_be_visible()
    table.get_by_role("button", name="From now on").click()
    expect(table.get_by_role("button", name="From now on")).to_have_attribute("aria-pressed", "true")
    table.reload()
    expect(why).to_be_visible()
    press(table, "Next day")
    expect(table.locator("#summary")).to_have_count(0)


def test_on_a_phone_the_day_comes_first_and_next_day_stays_in_reach(phone, campaign, party):
    sign_in(phone, campaign.owner)
    phone.set_viewport_size({"width": 390, "height": 720})
    phone.goto(party.get_absolute_url())
    expect(phone.locator(".today-lead")).to_be_in_viewport(ratio=1)
    tops = [phone.locator(part).bounding_box()["y"] for part in ("h1", ".today", "#journey-to", "#week")]
    assert tops == sorted(tops)
    phone.locator("footer").scroll_into_view_if_needed()
    expect(phone.locator("#next-day")).to_be_in_viewport(ratio=1)
    phone.locator("#next-day").tap()
    expect_day(phone, campaign, 2)
    for part in ("h1", ".today-lead", "#undo"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=0.95)

    phone.get_by_text("Skip…").tap()
    phone.get_by_role("button", name="Skip", exact=True).tap()
    expect(phone.get_by_text("7 days passed")).to_be_in_viewport()
    phone.get_by_label("Note", exact=True).fill("A heron")
    press(phone, "Add note")
    expect(phone.locator(".note")).to_be_in_viewport()


def test_on_a_phone_a_player_sees_a_tapped_hex_and_comes_back_from_help(phone, party):
    phone.set_viewport_size({"width": 390, "height": 640})
    phone.goto(f"{party.player_path}map/")
    phone.locator("#map-view").tap()
    expect(phone.locator(".map-sky")).to_be_in_viewport(ratio=0.95)
    phone.get_by_role("link", name="Help").tap()
    phone.get_by_role("link", name="The whole manual").tap()
    phone.get_by_role("link", name="Close Help").tap()
    expect(phone.locator("h1")).to_have_text("Known lands")


def test_the_account_menu_closes_on_escape_and_on_a_click_elsewhere(table):
    for close in (lambda: table.keyboard.press("Escape"), table.locator("h1").click):
        table.get_by_text("Account").click()
        expect(table.get_by_role("button", name="Sign out")).to_be_visible()
        close()
        expect(table.get_by_role("button", name="Sign out")).to_be_hidden()

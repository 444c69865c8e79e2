from playwright.sync_api import expect

from tests.browser.helpers import assert_sound
from tests.browser.table.playing import expect_day, open_rulings, press
from tests.factories import rule


def type_dice(page, total, day=None):
    press(page, "Set weather")
    for roll in ("Temperature", "Precipitation", "Wind"):
        page.get_by_label(roll, exact=True).fill(str(total))
    if day:
        page.get_by_label("From", exact=True).fill(day)
    press(page, "Set it")
    press(page, "Confirm")
    expect(page.locator(".notice.success")).to_contain_text("Ruled for")


def test_todays_front_comes_from_the_corrected_yesterday(table, campaign):
    type_dice(table, 12)
    press(table, "Next day")
    expect_day(table, campaign, 2)
    type_dice(table, 2, day="-1")
    type_dice(table, 8)
    expect(table.locator("#table")).to_contain_text("front −1")
    expect(table.locator("#table")).not_to_contain_text("front +1")


def test_an_overridden_ruling_says_so_at_the_table_and_in_the_list(table, party):
    rule(party, sky="clear", radius=0)
    press(table, "Set weather")
    table.get_by_label("Sky").select_option("rainy")
    press(table, "Set it")
    said = "A narrower ruling overrides its sky: “clear”"
    expect(table.locator(".notice.warning")).to_contain_text(said)
    open_rulings(table)
    expect(table.locator(".card .notice.warning")).to_contain_text(said)
    assert_sound(table)

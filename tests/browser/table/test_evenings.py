import csv

from playwright.sync_api import expect

from campaigns import accounts
from campaigns.models import Campaign
from campaigns.play.characters import add_character
from tests.browser.helpers import assert_sound
from tests.browser.table.playing import expect_day, open_tab, press, skip_days, travel
from tests.factories import act, add_hex

FIVE_SECONDS = 5000


def test_the_first_evening_from_the_first_run_link_to_a_downloaded_journal(page, phone):
    page.goto(accounts.first_run_invitation().get_absolute_url())
    page.get_by_label("Username").fill("ada")
    for password in page.get_by_label("Password").all():
        password.fill("heron-at-the-ford")
    press(page, "Create account")

    page.get_by_label("Campaign name").fill("Fenland")
    page.get_by_label("Terrain").select_option("Forest")
    expect(page.locator("#climate figure")).to_contain_text("Dfb")
    assert_sound(page)
    press(page, "By the book")
    expect(page.locator(".read-aloud")).to_be_visible()
    campaign = Campaign.objects.get()
    assert_sound(page)

    press(page, "Players’ link")
    phone.goto(page.get_by_label("Link", exact=True).input_value())
    expect_day(phone, campaign, 1)
    press(page, "Back to the table")
    press(page, "Next day")
    expect_day(page, campaign, 2)
    expect_day(phone, campaign, 2, timeout=FIVE_SECONDS)
    assert phone.locator(".read-aloud").inner_text() == page.locator(".read-aloud").inner_text()

    page.get_by_role("textbox", name="Note").fill("Wolves in the night.")
    press(page, "Add note")
    expect(page.locator(".note")).to_contain_text("Wolves in the night.")
    skip_days(page, 28)
    expect_day(page, campaign, 30)
    expect_day(phone, campaign, 30, timeout=FIVE_SECONDS)
    assert_sound(phone)

    open_tab(page, "Journal")
    press(page, "Download")
    with page.expect_download() as download:
        press(page, "CSV")
    _, *days = csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert len(days) == 30
    assert "Wolves in the night." in days[1]


def test_a_whole_evening_at_the_table(table, campaign, party):
    add_hex(campaign, "0102", name="Ford")
    for label in ("0103", "0104"):
        add_hex(campaign, label, terrain="sea")
    for name in ("Ada", "Bram", "Cy"):
        act(add_character, party, name=name, health=11)
    table.reload()

    table.get_by_role("button", name="Head for 0102 Ford").click()
    expect_day(table, campaign, 2)
    type_the_dice(table)
    rule_a_week_of_storm(table)
    go_astray_and_undo(table, campaign)
    split_off_cy(table, campaign)
    sit_out_the_storm(table, campaign)
    cross_the_sea(table, campaign)

    skip_days(table, 90)
    expect(table.get_by_role("heading", name="90 days passed")).to_be_visible()
    assert_sound(table)
    assert {one.name: one.day for one in campaign.parties.all()} == {"The party": 100, "Scouts": 2}


def type_the_dice(table):
    press(table, "Set weather")
    for name, total in {"Temperature": "9", "Precipitation": "2", "Wind": "5"}.items():
        table.get_by_label(name, exact=True).fill(total)
    press(table, "Set it")
    expect(table.locator("h1")).to_have_text("This changes 1 played day")
    assert_sound(table)
    press(table, "Confirm")
    table.get_by_text("Why: the dice").click()
    expect(table.locator("#why")).to_contain_text("rolled 2")


def rule_a_week_of_storm(table):
    press(table, "Set weather")
    table.get_by_label("Sky").select_option("Rainy")
    for name, value in {"High": "55", "Wind (mph)": "45", "For how many days": "8"}.items():
        table.get_by_label(name).fill(value)
    table.get_by_label("From", exact=True).fill("tomorrow")
    press(table, "Set it")
    expect(table.locator(".days .badge", has_text="ruled")).to_have_count(7)


def go_astray_and_undo(table, campaign):
    travel(table, "0101")
    press(table, "Undo The party: travel to 0101")
    expect_day(table, campaign, 2)
    expect(table.locator(".whereabouts")).to_contain_text("0102 Ford")


def split_off_cy(table, campaign):
    open_tab(table, "Parties")
    press(table, "Split…")
    table.get_by_label("Name of the new party").fill("Scouts")
    table.get_by_label("Cy").check()
    press(table, "Split the party")
    expect(table.locator(".whereabouts")).to_contain_text("Scouts")
    expect_day(table, campaign, 2)
    table.get_by_role("link", name="The party", exact=True).click()
    expect(table.locator(".whereabouts")).to_contain_text("The party")


def sit_out_the_storm(table, campaign):
    skip_days(table, 7)
    expect_day(table, campaign, 9)
    expect(table.locator(".urgent label")).to_have_text(["Ada, HT 11", "Bram, HT 11"])
    assert_sound(table)
    table.get_by_label("Ada, HT 11").fill("16")
    table.keyboard.press("Enter")
    expect(table.get_by_text("Ada rolled 16 against HT 11 and falls ill")).to_be_visible()
    expect(table.get_by_text("Bram rolled")).to_be_visible()


def cross_the_sea(table, campaign):
    travel(table, "0103")
    expect(table.locator(".today")).to_contain_text("Waves")
    expect(table.locator(".today")).to_contain_text("control", ignore_case=True)
    table.get_by_label("Hexes crossed today").fill("0104")
    press(table, "Cross them")
    expect(table.get_by_role("heading", name="Crossed today")).to_contain_text("now in 0104")
    expect_day(table, campaign, 10)
    assert_sound(table)

from playwright.sync_api import expect

from campaigns.history.world import climates_of
from tests.browser.helpers import assert_sound, sign_in, switch_units
from tests.factories import make_campaign
from weather.season import Season

FIGURES = """High °C   3  4  8 13 18 21 23 22 18 12  7  3
Low °C   -3 -3  0  3  8 11 13 12  9  5  1 -2
Wet days 12 10 11  9  9 10 10  9  9 11 12 13"""


def open_settings(page):
    campaign = make_campaign()
    sign_in(page, campaign.owner)
    page.goto(f"/c/{campaign.slug}/climates/")
    return campaign


def test_a_gm_browses_the_climates(page):
    open_settings(page)
    assert_sound(page)
    page.goto("/climates/")
    assert_sound(page)
    page.get_by_role("link", name="Dfd Extreme subarctic").click()
    expect(page.get_by_text("Oymyakon")).to_be_visible()
    expect(page.get_by_text("Taiga or tundra")).to_be_visible()
    assert_sound(page)


def test_the_odds_move_as_the_gm_types(page):
    campaign = open_settings(page)
    page.get_by_role("link", name="Cfb Oceanic").click()
    summer = page.get_by_role("group", name="Summer")
    expect(summer).to_contain_text("76 °F")
    summer.get_by_label("Day").fill("40")
    expect(summer).to_contain_text("Day must be a whole number from −11 to +9.")
    summer.get_by_label("Day").fill("4")
    expect(summer).to_contain_text("88 °F")
    expect(summer.get_by_label("Day")).to_be_focused()
    assert not campaign.climates.exists()
    assert_sound(page)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Edited")).to_be_visible()
    assert climates_of(campaign)["Cfb"].modifiers(Season.SUMMER).day == 4


def test_a_gm_makes_a_climate_and_pastes_a_table(page):
    campaign = open_settings(page)
    page.get_by_role("link", name="New climate").click()
    page.get_by_label("Name").fill("Mistmoor")
    page.get_by_label("Twelve months").fill(FIGURES)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("Its Köppen code is Dfb")).to_be_visible()
    switch_units(page)
    expect(page.locator("#preview")).to_contain_text("°C")
    assert_sound(page)
    page.get_by_role("button", name="Add the climate").click()
    page.get_by_role("link", name="Cancel").click()
    page.get_by_role("link", name="Import a table").click()
    assert_sound(page)
    page.get_by_label("Paste a table").fill("dfb-2 winter −5 −7 +3 +2")
    page.get_by_role("button", name="Preview").click()
    assert_sound(page)
    page.get_by_role("button", name="Save these changes").click()
    expect(page.get_by_text("Changed 1 climate.")).to_be_visible()
    assert climates_of(campaign)["Dfb-2"].modifiers(Season.WINTER) == (-5, -7, 3, 2)


def test_estimated_wet_days_are_marked_before_and_after_saving(page):
    campaign = open_settings(page)
    page.get_by_role("link", name="New climate").click()
    page.get_by_label("Name").fill("Mistmoor")
    page.get_by_label("Twelve months").fill(FIGURES.rpartition("\n")[0] + "\nRainfall mm T" + " 60" * 11)
    page.get_by_role("button", name="Preview").click()
    expect(page.locator("#preview .warning")).to_contain_text("estimated from its precipitation")
    assert_sound(page)
    page.get_by_role("button", name="Add the climate").click()
    expect(page.get_by_text("estimated from its precipitation")).to_be_visible()
    page.goto(f"/c/{campaign.slug}/climates/")
    page.get_by_role("link", name="Mistmoor").click()
    expect(page.locator("figcaption")).to_contain_text("estimated from the precipitation")

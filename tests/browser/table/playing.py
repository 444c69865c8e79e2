"""A GM's moves, by the words on the page."""

from playwright.sync_api import expect

from campaigns.history.world import calendar_of


def press(page, words):
    page.get_by_role("button", name=words).or_(page.get_by_role("link", name=words)).first.click()


def open_tab(page, name):
    page.get_by_role("navigation", name="Campaign").get_by_role("link", name=name).click()


def open_rulings(page):
    open_tab(page, "Journal")
    page.get_by_role("link", name="Rulings").click()


def expect_day(page, campaign, day, **options):
    expect(page.locator("h1")).to_have_text(calendar_of(campaign).label(day), **options)


def travel(page, hex):
    if not page.get_by_label("Hex to wake in").is_visible():
        page.get_by_text("Travel or Fast travel").click()
    page.get_by_label("Hex to wake in").fill(hex)
    page.keyboard.press("Enter")
    expect(page.locator(".whereabouts")).to_contain_text(hex)


def skip_days(page, days):
    page.get_by_text("Skip…").click()
    page.get_by_label("Days to skip").fill(str(days))
    page.get_by_role("button", name="Skip", exact=True).click()

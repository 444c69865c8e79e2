"""A GM who is fourteen months into a campaign brings it over, by clicks alone, and plays on."""

from playwright.sync_api import expect

from campaigns.models import Campaign
from tests.browser.helpers import assert_sound, sign_in
from tests.browser.map.lining_up import bring_picture
from tests.campaigns.logs.files import workbook
from tests.campaigns.pictures.files import HexPicture
from tests.factories import UserFactory

MONTHS = ("Thaw", "Bloom", "Reap", "Rime")
KEY = """Hex,Name,Terrain,Road,Description
0101,Ford,plains,yes,"A troll takes a toll.
It fears goats."
0102,,forest,,Owls"""
WORDS = ("Cold, overcast, snowflakes, windy", "Mild, sunny", "Fog", "Warm, showers")


def log():
    """400 days without years, from 1 Thaw to 40 Thaw of the next, which end in a week of rain."""
    rows = [["Month", "Day", "Weather", "Notes", "GM notes"]]
    for number in range(400):
        month, day = divmod(number % 360, 90)
        rows.append(["" if day else MONTHS[month], day + 1, "Fog" if number == 392 else WORDS[number % 4]])
    for row in rows[-7:]:
        row[2] = "Heavy rain"
    rows[-1] += ["We reached the ford.", "The troll saw them."]
    return workbook(Treasure=[["Item", "Worth"], ["Ring", 40]], Weather=rows)


def click(page, name, role="button"):
    page.get_by_role(role, name=name).click()


def test_a_campaign_moves_in_and_plays_its_next_evening(page, live_server):
    sign_in(page, UserFactory())
    page.goto("/")
    click(page, "Bring your campaign", "link")
    page.get_by_label("Campaign name").fill("The Vale")
    click(page, "Living weather")
    assert_sound(page)

    click(page, "Set the calendar", "link")
    page.get_by_label("Months and their days").fill(", ".join(f"{month} 90" for month in MONTHS))
    page.get_by_label("Today’s date").first.fill("40 Thaw 1022")
    click(page, "Make the months")
    page.get_by_role("button", name="Save calendar").first.click()
    expect(page.get_by_text("4 months. Today is 40 Thaw 1022")).to_be_visible()

    click(page, "Add a picture", "link")
    bring_picture(page, HexPicture())
    click(page, "Done", "link")
    expect(page.get_by_text("Lined up, and hidden from players")).to_be_visible()

    click(page, "Import a key", "link")
    page.get_by_label("Or rows copied").fill(KEY)
    click(page, "Preview")
    click(page, "Import this map")
    expect(page.get_by_text("30 hexes, 2 described, 1 with a road")).to_be_visible()

    click(page, "Import a log", "link")
    file = {"name": "log.xlsx", "mimeType": "application/octet-stream", "buffer": log()}
    page.get_by_label("Log file").set_input_files(file)
    click(page, "Preview")
    expect(page.get_by_text("Only GMs can read “GM notes”")).to_be_visible()
    page.get_by_label("Today, which nobody").select_option("take")
    expect(page.get_by_text("Today comes from the log")).to_be_visible()
    page.get_by_text("Check what players will read").click()
    expect(page.locator("#public-texts li").first).to_be_visible()
    click(page, "Import this log")
    recorded = page.get_by_text("400 days recorded, from 1 Thaw 1021")
    expect(recorded).to_be_visible()
    assert_sound(page)
    click(page, "Undo The party: importing")
    expect(recorded).to_be_hidden()
    click(page, "Redo The party: importing")
    expect(recorded).to_be_visible()

    click(page, "Go to the table", "link")
    expect(page.get_by_role("region", name="Today")).to_contain_text("Mud")
    expect(page.get_by_text("It fears goats.")).to_be_visible()
    expect(page.get_by_role("region", name="Today")).to_contain_text("Rain day 7 of 7")
    click(page, "Next day")
    expect(page.get_by_role("heading", name="41 Thaw 1022")).to_be_visible()

    page.goto(f"{Campaign.objects.get().parties.get().player_path}journal/days/")
    expect(page.get_by_text("We reached the ford.")).to_be_visible()
    assert "troll" not in page.content()

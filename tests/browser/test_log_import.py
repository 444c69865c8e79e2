from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.helpers import assert_sound, sign_in
from tests.campaigns.logs.files import VALE, workbook
from tests.factories import make_campaign

HEADINGS = ["Month", "Day", "Weather", "Temp", "What happened"]


def upload(page, campaign, data):
    sign_in(page, campaign.owner)
    page.goto(reverse("log-import", args=[campaign.slug]))
    assert_sound(page)
    page.get_by_label("Log file").set_input_files({"name": "log", "mimeType": "text/plain", "buffer": data})
    page.get_by_role("button", name="Preview").click()


def test_a_gm_corrects_the_sheet_the_columns_the_unit_and_a_word(page, live_server):
    campaign = make_campaign(calendar=VALE)
    old = [HEADINGS, ["Bloom", 7, "Dreich", 12, "<b>Left</b>"], ["", 8, "Sunny", 14], ["", 10, "Snow", 3]]
    upload(
        page, campaign, workbook(Old=old, Draft=[HEADINGS[:3], *(["Thaw", n, "Fog"] for n in range(1, 9))])
    )
    page.get_by_label("Sheet").select_option("Old")
    expect(page.get_by_text("Only GMs can read “What happened”")).to_be_visible()
    expect(page.get_by_text("Temperatures are read as °C")).to_be_visible()
    expect(page.get_by_role("region", name="Rows that disagree")).to_contain_text("10 Bloom 1021, row 4")
    assert_sound(page)

    page.get_by_label("Meaning of dreich").select_option("drizzly")
    expect(page.get_by_text("Unknown words")).to_be_hidden()
    page.get_by_label("Column E holds").select_option("date")
    expect(page.get_by_text("In row 2")).to_be_visible()
    page.get_by_label("Column E holds").select_option("note")
    expect(page.get_by_text("1 public note")).to_be_visible()
    page.get_by_label("Temperatures").select_option("imperial")
    expect(page.get_by_text("drizzly at 12 °F becomes flurry")).to_be_visible()
    assert campaign.weather_days.count() == 1

    page.get_by_role("button", name="Import this log").click()
    expect(page.get_by_text("2 days recorded, 1 rolled for gaps, 1 already played")).to_be_visible()
    page.goto(reverse("journal", args=[campaign.slug, "days"]))
    expect(page.get_by_text("recorded", exact=True)).to_have_count(2)
    expect(page.get_by_text("<b>Left</b>")).to_be_visible()


def test_an_unreadable_date_names_its_row_and_the_first_date_gets_past_it(page, live_server):
    campaign = make_campaign(calendar=VALE)
    upload(page, campaign, b"Date,Weather\n1 Hammer,Rain\n2 Hammer,Fog")
    expect(page.get_by_text("In row 2")).to_be_visible()
    expect(page.get_by_role("button", name="Import this log")).to_have_count(0)
    assert_sound(page)
    page.get_by_label("Date of the first row").fill("tomorrow")
    page.get_by_label("Date of the first row").press("Enter")
    page.get_by_role("button", name="Import this log").click()
    expect(page.get_by_role("heading", name="12 Bloom 1021")).to_be_visible()

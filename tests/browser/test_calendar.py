import json

from django.urls import reverse
from playwright.sync_api import expect

from campaigns.history.world import calendar_of
from campaigns.models import Campaign
from tests.browser.helpers import assert_sound, sign_in
from tests.campaigns.importers.calendars.files import calendaria, imported
from tests.factories import make_campaign


def open_editor(page):
    campaign = make_campaign()
    sign_in(page, campaign.owner)
    page.goto(reverse("calendar", args=[campaign.slug]))
    return page.get_by_role("complementary", name="Preview")


def save(page):
    page.get_by_role("button", name="Save calendar").click()
    expect(page.get_by_text("The calendar is saved.")).to_be_visible()
    return calendar_of(Campaign.objects.get())


def test_a_gm_edits_months_and_sees_the_preview_follow(page, live_server):
    preview = open_editor(page)
    page.get_by_role("group", name="April").get_by_label("Name", exact=True).fill("Rain")
    expect(preview).to_contain_text("1 Rain 1200")
    expect(page.locator("#id_month option:checked")).to_have_text("Rain")

    page.get_by_role("button", name="Add a month").click()
    new_name = page.get_by_role("group", name="New month").get_by_label("Name", exact=True)
    expect(new_name).to_be_focused()
    expect(preview).to_contain_text("395 or 396 days")
    new_name.fill("")
    expect(preview).to_contain_text("Month 13, name: This field is required.")
    assert_sound(page)

    new_name.fill("Yule")
    page.get_by_label("More for New month").click()
    page.get_by_role("button", name="Move up").click()
    expect(page.get_by_role("group", name="Yule").get_by_role("button", name="Move up")).to_be_focused()
    page.get_by_role("button", name="The month after").click()
    expect(preview).to_contain_text("May 1200")
    assert [month.name for month in save(page).months[-2:]] == ["Yule", "December"]


def test_a_file_imported_on_a_phone_is_saved_as_it_was_read(phone, live_server):
    preview = open_editor(phone)
    file = {"name": "world.json", "mimeType": "application/json", "buffer": json.dumps(calendaria()).encode()}
    phone.get_by_label("Calendar file").set_input_files(file)
    phone.get_by_role("button", name="Open in the editor").click()
    expect(preview).to_contain_text("4 Cedar 3 AF")
    assert_sound(phone)
    assert save(phone) == imported(calendaria()).calendar


def test_a_moon_typed_over_the_presets_is_new_on_the_typed_day(page, live_server):
    preview = open_editor(page)
    moon = page.get_by_role("group", name="Moon")
    age = moon.get_by_label("Days old on that date")
    expect(age).to_be_visible()
    moon.get_by_label("Cycle, in days").fill("28")
    moon.get_by_label("New on day").fill("1")
    moon.get_by_label("Month").select_option("April")
    expect(age).to_have_value("")
    expect(preview).to_contain_text("Moon: new")
    calendar = save(page)
    assert calendar.moon_age(calendar.satellites[0], 1) == 0


def test_a_pasted_list_is_saved_goes_on_to_next_and_is_undone(phone, live_server):
    preview = open_editor(phone)
    here = phone.url
    phone.goto(f"{here}?next=/")
    months = phone.get_by_label("Months and their days")
    expect(months).to_be_in_viewport()
    months.fill("Thaw 30, Seedfeast 1, Bloom 30")
    phone.get_by_label("Today’s date").fill("10 Bloom 1020 Old Age")
    phone.get_by_role("button", name="Make the months").click()
    phone.get_by_role("button", name="Add a later era").click()
    phone.get_by_role("group", name="New era").get_by_label("Year", exact=True).fill("1001")
    expect(preview).to_contain_text("10 Bloom 20 New era")
    assert_sound(phone)
    assert save(phone).common_year_days == 61
    assert "calendar" not in phone.url

    phone.goto(here)
    phone.get_by_role("button", name="Undo the change of calendar").click()
    expect(preview).to_contain_text("1 April 1200")

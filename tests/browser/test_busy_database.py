import pytest
from django.db import connection
from django.urls import reverse
from playwright.sync_api import expect

from campaigns.database_failures import Failure
from campaigns.models import Campaign, Note
from scripts.stress.mishaps import campaigns_locked
from tests.browser.helpers import assert_sound, sign_in
from tests.factories import make_campaign

pytestmark = [
    pytest.mark.console_errors("status of 503", "Error Code 503"),
    pytest.mark.usefixtures("short_wait"),
]


@pytest.fixture
def short_wait(monkeypatch):
    monkeypatch.setattr("campaigns.apps.LOCK_WAIT_SECONDS", 0.05)
    if connection.vendor == "sqlite":
        monkeypatch.setitem(connection.settings_dict["OPTIONS"], "timeout", 0.05)


@pytest.fixture
def campaign(page):
    campaign = make_campaign()
    sign_in(page, campaign.owner)
    return campaign


def test_a_note_that_meets_a_lock_is_kept_and_can_be_sent_again(page, campaign):
    page.goto(campaign.get_absolute_url())
    note = page.locator("form:has([name=secret]) [name=text]")
    note.fill("Wolves at the ford")
    with campaigns_locked():
        page.get_by_role("button", name="Add note").click()
        expect(page.get_by_text(Failure.BUSY.value)).to_be_visible()
    expect(note).to_have_value("Wolves at the ford")
    page.get_by_role("button", name="Add note").click()
    expect(note).to_have_value("")
    assert Note.objects.get().text == "Wolves at the ford"


def test_a_plain_form_that_meets_a_lock_comes_back_filled_in(page, campaign):
    page.goto(reverse("climate-edit", args=[campaign.slug, "Cfb"]))
    day = page.get_by_role("group", name="Summer").get_by_label("Day")
    day.fill("4")
    with campaigns_locked():
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_text(Failure.BUSY.value)).to_be_visible()
    expect(day).to_have_value("4")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Edited")).to_be_visible()


def test_any_other_write_gets_a_page_that_a_reload_sends_again(page, campaign):
    page.goto("/")
    page.get_by_role("link", name="New campaign").first.click()
    page.get_by_label("Name").first.fill("Second Wind")
    with campaigns_locked() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("LOCK TABLE campaigns_campaign IN SHARE MODE")
        page.get_by_label("Name").first.press("Enter")
        expect(page.get_by_text(Failure.BUSY.value)).to_be_visible()
    assert_sound(page)
    page.reload()
    assert Campaign.objects.filter(name="Second Wind").count() == 1

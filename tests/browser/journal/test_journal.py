from playwright.sync_api import expect

from campaigns.models import Campaign
from tests.browser.helpers import assert_sound, sign_in
from tests.campaigns.journal.files import csv_rows, text_of
from tests.factories import first_party


def open_tab(page, name):
    page.get_by_role("navigation", name="Journal").get_by_role("link", name=name).click()
    expect(page.locator(".journal-tabs [aria-current]")).to_have_text(name)


def download(page, control):
    with page.expect_download() as started:
        control.click()
    return started.value.path()


def test_a_gm_finds_a_note_edits_it_and_downloads_the_players_almanac(page, live_server, played):
    sign_in(page, played.owner)
    page.goto("/c/thornmoor/journal/")
    page.get_by_text("Filter and search").click()
    page.get_by_label("Words in the notes").fill("ferryman")
    page.get_by_role("button", name="Filter").click()
    expect(page.locator(".journal-days > li")).to_have_count(1)
    assert_sound(page)

    page.get_by_role("link", name="Edit").first.click()
    page.locator("textarea").fill("The ferryman took copper.")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".journal-days")).to_contain_text("took copper")

    open_tab(page, "Download")
    assert_sound(page)
    page.get_by_label("The players’").check()
    text = text_of(download(page, page.get_by_role("button", name="PDF")).read_bytes(), "pdf")
    assert "took copper" in text
    assert "spy" not in text


def test_players_read_their_month_year_and_records_on_a_phone(phone, live_server, played):
    phone.goto(f"/p/{first_party(played).token}/journal/")
    for tab, words in (("Month", "Žofie sang"), ("Year", "March 1021"), ("Records", "Longest rain")):
        open_tab(phone, tab)
        expect(phone.locator("main")).to_contain_text(words)
        assert_sound(phone)


def test_a_gm_downloads_a_backup_and_restores_it(page, live_server, played):
    sign_in(page, played.owner)
    page.goto("/c/thornmoor/backup/")
    assert_sound(page)
    file = download(page, page.get_by_role("link", name="Download a backup"))
    page.get_by_role("link", name="Restore one").click()
    assert_sound(page)
    page.get_by_label("Backup file").set_input_files(file)
    page.get_by_role("button", name="Restore").click()
    expect(page.locator("#messages")).to_contain_text("Thornmoor is restored")
    assert Campaign.objects.count() == 2


def test_a_hexs_page_leads_to_its_year_ahead(page, live_server, played):
    sign_in(page, played.owner)
    page.goto(f"/c/thornmoor/hexes/{first_party(played).hex_id}/")
    page.get_by_role("link", name="The year ahead").click()
    expect(page.get_by_role("row", name="12 April")).to_contain_text("70 mph")
    assert_sound(page)
    assert len(csv_rows(download(page, page.get_by_role("button", name="CSV")).read_bytes())) == 365

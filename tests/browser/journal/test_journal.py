import io

from PIL import Image
from playwright.sync_api import expect

from campaigns.models import Campaign
from campaigns.play.parties import form_party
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


def test_filtering_stays_on_the_month_and_leads_to_a_battle(page, live_server, played):
    sign_in(page, played.owner)
    page.goto("/c/thornmoor/journal/month/")
    page.get_by_role("link", name="March 1021").click()
    page.get_by_text("Filter and search").click()
    page.get_by_label("From").fill("2 March")
    page.get_by_role("button", name="Filter").click()
    expect(page.get_by_text("Read as 2 March 1021")).to_be_visible()
    expect(page.locator(".journal-pager h2")).to_have_text("March 1021")

    page.get_by_label("Words in the notes").fill("zofie")
    page.get_by_role("button", name="Filter").click()
    expect(page.get_by_text("No day of March 1021 passes")).to_be_visible()
    assert_sound(page)
    page.get_by_role("link", name="Show every day").click()
    page.get_by_role("link", name="Open the battle").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("The ford")


def test_a_download_of_one_party_warns_at_once_of_a_missing_letter(page, live_server, played):
    played.parties.filter(name="Grey Band").update(name="龍 Band")
    sign_in(page, played.owner)
    page.goto("/c/thornmoor/journal/download/")
    page.get_by_label("The players’").check()
    page.get_by_label("Whose days").select_option(label="龍 Band")
    text = text_of(download(page, page.get_by_role("button", name="PDF")).read_bytes(), "pdf")
    assert ("Sand in everything" in text, "Red Company" in text) == (True, False)
    expect(page.locator("#messages")).to_contain_text("font lacks 龍")
    expect(page.get_by_label("The players’")).to_be_checked()

    open_tab(page, "Days")
    expect(page.locator("#messages")).not_to_contain_text("font lacks")


def test_a_month_of_many_parties_leads_on_to_the_rest(page, live_server, campaign, party):
    for name in ("Two", "Three", "Four", "Five"):
        form_party(campaign=campaign, revision=campaign.revision, name=name, hex=party.hex, day=1)
    sign_in(page, campaign.owner)
    page.goto("/c/thornmoor/journal/month/")
    page.get_by_role("link", name="More parties").click()
    expect(page.get_by_role("heading", level=3)).to_have_text(["Five"])
    assert_sound(page)


def test_a_table_is_shaded_on_the_side_that_has_more_columns(phone, live_server, played):
    phone.goto(f"/p/{first_party(played).token}/journal/year/")
    table = phone.locator(".table-scroll").first

    def shaded_sides():
        picture = Image.open(io.BytesIO(table.screenshot())).convert("L")
        left, middle, right = (picture.getpixel((x, 2)) for x in (2, picture.width // 2, picture.width - 3))
        return middle - left > 20, middle - right > 20

    assert shaded_sides() == (False, True)
    table.evaluate("table => table.scrollLeft = table.scrollWidth")
    assert shaded_sides() == (True, False)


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
    expect(page.locator("#messages")).to_contain_text("Thornmoor (2) is restored")
    assert Campaign.objects.count() == 2


def test_a_hexs_page_leads_to_its_year_ahead(page, live_server, played):
    sign_in(page, played.owner)
    page.goto(f"/c/thornmoor/hexes/{first_party(played).hex_id}/")
    page.get_by_role("link", name="The year ahead").click()
    expect(page.get_by_role("row", name="12 April")).to_contain_text("70 mph")
    assert_sound(page)
    assert len(csv_rows(download(page, page.get_by_role("button", name="CSV")).read_bytes())) == 365

import pytest
from playwright.sync_api import expect

from campaigns import accounts
from tests.browser.helpers import assert_sound, open_account_menu, sign_in

PASSWORD = "rain on the moor"


def create_account(page, name):
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password again").fill(PASSWORD)
    page.get_by_role("button", name="Create account").click()


def test_a_first_account_is_made_signed_out_and_signed_in_again(page):
    page.goto(accounts.first_run_invitation().get_absolute_url())
    assert_sound(page)
    create_account(page, "ada")
    open_account_menu(page)
    assert_sound(page)
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    assert_sound(page)
    page.get_by_label("Username").fill("ada")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_text("Account", exact=True).click()
    page.get_by_role("link", name="Password").click()
    expect(page.get_by_role("heading", name="Change your password")).to_be_visible()
    assert_sound(page)


@pytest.mark.console_errors("status of 404")
def test_a_co_gm_joins_by_a_link_and_is_removed(page, phone, campaign):
    sign_in(page, campaign.owner)
    page.goto(f"/c/{campaign.slug}/gms/")
    page.get_by_role("button", name="Make a link").click()
    link = page.locator("#link-1").inner_text()
    assert_sound(page)

    phone.goto(link)
    create_account(phone, "bob")
    phone.wait_for_url(campaign.get_absolute_url())

    page.reload()
    page.get_by_role("button", name="Remove bob").click()
    expect(page.get_by_text("bob is no longer a GM here")).to_be_visible()
    assert phone.reload().status == 404
    phone.goto(link)
    expect(phone.get_by_role("heading", name="This link no longer works")).to_be_visible()
    assert_sound(phone)


def test_an_expired_sign_in_leads_to_the_sign_in_page_and_not_into_the_table(page, campaign):
    sign_in(page, campaign.owner)
    page.goto(campaign.get_absolute_url())
    page.context.clear_cookies(name="hexcast_session")
    page.get_by_role("button", name="Next day").click()
    page.wait_for_url(f"/login/?next={campaign.get_absolute_url()}")
    assert campaign.parties.get().day == 1

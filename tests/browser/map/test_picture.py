import pytest
from PIL import Image
from playwright.sync_api import expect

from campaigns.history.picture import picture_of, picture_status, placement_of
from tests.browser.helpers import assert_sound, held_up, sign_in
from tests.browser.map.lining_up import bring_picture, mark, save, upload
from tests.browser.map.pointing import at
from tests.campaigns.maps.worlds import labels_of, paint
from tests.campaigns.pictures.files import HexPicture, add_picture, colour_of, opened, share
from weather.grid import Layout, Position, parse_label


def open_picture_page(page, campaign, query=""):
    sign_in(page, campaign.owner)
    page.goto(f"/c/{campaign.slug}/map/picture/{query}")


def where(campaign, position):
    return placement_of(picture_of(campaign)).mark(Position(*position)).pixel


def test_a_stretched_picture_is_lined_up_lies_under_its_hexes_and_is_painted_over(page, campaign):
    drawn = HexPicture(Layout.POINTY_ODD, across=66, down=58)
    open_picture_page(page, campaign, "?next=/new/")
    assert_sound(page)
    bring_picture(page, drawn)
    assert campaign.hexes.count() == 30
    expect(page.get_by_role("link", name="Done")).to_have_attribute("href", "/new/")
    assert_sound(page)

    page.goto(f"/c/{campaign.slug}/map/")
    above = page.locator("#map-view > :not(#map-plate), .picture-veil")
    above.evaluate_all("all => all.forEach(one => one.style.opacity = 0)")
    points = {label: at(page, label) for label in ("0101", "0302", "0604")}
    screen = opened(page.screenshot()).convert("RGB")
    for label, point in points.items():
        assert screen.getpixel(tuple(map(round, point))) == pytest.approx(
            colour_of(parse_label(label)), abs=6
        )

    page.goto(f"/c/{campaign.slug}/map/paint/")
    page.mouse.click(*at(page, "0302"))
    expect(page.locator("#map-history")).to_contain_text("painting 1 hex")
    assert labels_of(campaign, terrain="forest") == "0302"
    expect(page.locator(".map-picture image")).to_be_visible()
    assert_sound(page)
    page.get_by_role("checkbox", name="Picture").uncheck()
    expect(page.locator(".map-picture image")).to_be_hidden()


def test_taps_place_the_marks_and_buttons_and_keys_nudge_them(phone, campaign):
    drawn = HexPicture(Layout.FLAT_ODD, columns=4, rows=4)
    open_picture_page(phone, campaign)
    upload(phone, drawn.image())
    mark(phone, drawn, "0101", "0404", phone.touchscreen.tap)
    expect(phone.locator("#line-up-plan")).to_contain_text("Saving adds 15 hexes")
    assert_sound(phone)
    before = [float(phone.locator(f"[name={name}]").input_value()) for name in ("first_x", "second_y")]
    phone.get_by_label("Whole grid").check()
    phone.get_by_role("button", name="Nudge right").click()
    phone.locator("#map-view").focus()
    for key in ("2", "Shift+ArrowDown"):
        phone.keyboard.press(key)
    save(phone)
    assert where(campaign, (1, 1))[0] == pytest.approx(before[0] + 1)
    assert where(campaign, (4, 4))[1] == pytest.approx(before[1] + 10)


def test_save_waits_for_the_preview_of_the_last_nudge_and_a_reload_keeps_it(page, campaign):
    add_picture(campaign)
    before = where(campaign, (1, 1))
    open_picture_page(page, campaign, "line-up/")
    with held_up(page, "**/line-up/?*"):
        page.get_by_role("button", name="Nudge down").click()
        expect(page.get_by_role("button", name="Save the picture")).to_be_disabled()
    expect(page.get_by_role("button", name="Save the picture")).to_be_enabled()
    page.reload()
    save(page)
    assert where(campaign, (1, 1))[1] == pytest.approx(before[1] + 1, abs=0.1)


def test_a_grid_is_laid_over_a_picture_with_none_and_laid_again_in_another_layout(page, campaign):
    open_picture_page(page, campaign)
    upload(page, Image.new("RGB", (800, 520), "tan"))
    page.get_by_label("Hexes across").fill("8")
    page.keyboard.press("Enter")
    expect(page.locator("#line-up-plan")).to_contain_text("8 columns and 5 rows")
    page.wait_for_load_state()
    page.get_by_label(Layout.POINTY_EVEN.description).click()
    expect(page.locator("#line-up-plan")).to_contain_text("8 columns and 6 rows")
    save(page)
    assert campaign.hexes.count() == 48
    assert placement_of(picture_of(campaign)).stretch == pytest.approx(1, abs=0.001)


def test_players_get_the_picture_once_it_is_allowed_and_lose_it_when_it_is_hidden(
    page, phone, campaign, party
):
    add_picture(campaign)
    paint(campaign, "0102 0202", revealed=True)
    phone.goto(f"{party.player_path}map/")
    expect(phone.get_by_role("checkbox", name="Picture")).to_be_hidden()
    open_picture_page(page, campaign)
    page.get_by_role("link", name="Preview their view").click()
    assert_sound(page)
    page.get_by_role("button", name="Let players see it").click()
    expect(page.locator("#messages")).to_contain_text("Players now see")
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.locator(".map-picture image")).to_be_visible()
    campaign.refresh_from_db()
    assert picture_status(campaign).shown_to_players
    share(campaign, False)
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.locator(".map-picture image")).to_have_count(0)

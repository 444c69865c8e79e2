import re

import pytest
from playwright.sync_api import expect

from campaigns.history.world import calendar_of
from campaigns.play.days import next_day
from campaigns.play.painting import erase
from tests.browser.helpers import assert_sound, sign_in
from tests.browser.map.pointing import at, drag, touch
from tests.campaigns.maps.worlds import labels_of, lay_grid, paint
from tests.factories import act, first_party, make_campaign, rule, skip


@pytest.fixture
def world(transactional_db):
    campaign = make_campaign(weather_systems=True)
    lay_grid(campaign, 12, 9)
    paint(campaign, "1201 1202 1203", terrain="sea")
    return campaign


def visit(page, campaign, path="map/"):
    sign_in(page, campaign.owner)
    page.goto(f"/c/{campaign.slug}/{path}")
    page.locator("#map-view").scroll_into_view_if_needed()


def spacing(page):
    return at(page, "0606")[1] - at(page, "0605")[1]


def test_the_mouse_pans_zooms_and_travels(page, world):
    visit(page, world)
    assert_sound(page)
    before, (x, y) = spacing(page), at(page, "0605")
    drag(page, (x, y), (x + 60, y + 30))
    assert at(page, "0605") == pytest.approx([x + 60, y + 30], abs=1)
    page.mouse.wheel(0, -200)
    expect(page.locator(".map-number").first).to_be_attached()
    assert spacing(page) > 1.3 * before

    page.mouse.click(*at(page, "0704"))
    expect(page.locator("#map-hex h2")).to_have_text("0704")
    with page.expect_navigation():
        page.get_by_role("button", name="Travel here").click()
    assert first_party(world).hex.label == "0704"


def test_a_big_map_follows_the_drag_and_is_then_inked_afresh(page, world):
    lay_grid(world, 50, 40)
    visit(page, world)
    x, y = at(page, "2520")
    drag(page, (x, y), (x + 60, y + 30))
    expect(page.locator("#map-plate")).to_have_css("transform", "none")
    page.mouse.click(x + 60, y + 30)
    expect(page.locator("#map-hex h2")).to_have_text("2520")
    assert at(page, "2520") == pytest.approx([x + 60, y + 30], abs=1)


def test_days_play_and_layers_change_without_moving_the_view(page, world):
    visit(page, world)
    page.get_by_label("Zoom in").click()
    place = at(page, "0605")
    page.get_by_label("Wind").check()
    expect(page.locator("#map-legend")).to_contain_text("mph")
    page.get_by_label("Day before").click()
    expect(page.locator("#map-when")).to_contain_text("1 day ago")
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#map-when")).to_contain_text(re.compile("[2-9] days ahead"), timeout=15_000)
    page.get_by_role("button", name="Pause").click()
    assert at(page, "0605") == pytest.approx(place, abs=1)
    page.reload()
    expect(page.get_by_label("Wind")).to_be_checked()
    assert first_party(world).day == 1


def test_the_keyboard_walks_the_map(page, world):
    visit(page, world)
    page.locator("#map-view").focus()
    before = spacing(page)
    for key in ["ArrowRight", "ArrowRight", "ArrowDown", "+"]:
        page.keyboard.press(key)
    expect(page.locator("#map-hex h2")).to_have_text("0302")
    assert spacing(page) > before
    page.keyboard.press(".")
    expect(page.locator("#map-when")).to_contain_text("1 day ahead")
    expect(page.locator("#map-view")).to_be_focused()
    page.get_by_label("Wind").check()
    expect(page.locator("#map-legend")).to_contain_text("mph")
    expect(page.locator("#map-when")).to_contain_text("1 day ahead")


def test_players_pinch_drag_and_tap_and_play_stops_at_today(phone, world):
    world.hexes.update(revealed=True)
    party = first_party(world)
    skip(party, 2)
    phone.goto(f"/p/{party.token}/map/?date=yesterday")
    assert_sound(phone)
    phone.locator("#map-view").scroll_into_view_if_needed()
    before, (x, y) = spacing(phone), at(phone, "0605")
    touch(phone, *([(x - gap, y), (x + gap, y)] for gap in (30, 45, 60)))
    assert spacing(phone) == pytest.approx(2 * before, rel=0.05)
    x, y = at(phone, "0605")
    touch(phone, *([(x + moved, y)] for moved in (0, 20, 40)))
    assert at(phone, "0605") == pytest.approx([x + 40, y], abs=1)
    phone.touchscreen.tap(*at(phone, "0504"))
    expect(phone.locator("#map-hex h2")).to_have_text("0504")

    phone.get_by_role("button", name="Play").click()
    expect(phone.locator("#map-when")).to_have_text("")
    expect(phone.locator("#map-play")).to_have_text("Play")


def test_the_players_map_follows_the_party_unless_it_shows_the_past(phone, world):
    party = first_party(world)
    phone.goto(f"/p/{party.token}/map/")
    act(next_day, party, to=world.hexes.get(label="0102"))
    expect(phone.locator("#map-date")).to_have_value(calendar_of(world).label(2), timeout=10_000)
    expect(phone.locator("#map-hex h2")).to_have_text("0102")
    phone.get_by_label("Day before").click()
    expect(phone.locator("#map-when")).to_have_text("1 day ago")
    act(next_day, party)
    expect(phone.locator("#map-when")).to_have_text("2 days ago", timeout=10_000)


def test_the_players_map_brings_a_newly_seen_hex_into_view(phone, world):
    party = first_party(world)
    phone.goto(f"/p/{party.token}/map/")
    act(next_day, party, to=world.hexes.get(label="1109"))
    expect(phone.locator("#map-hex h2")).to_have_text("1109", timeout=10_000)
    x, y = at(phone, "1109")
    frame, cursor = (phone.locator(part).bounding_box() for part in ("#map-view", "#map-cursor"))
    assert frame["x"] <= cursor["x"] < x < cursor["x"] + cursor["width"] <= frame["x"] + frame["width"]
    assert frame["y"] <= cursor["y"] < y < cursor["y"] + cursor["height"] <= frame["y"] + frame["height"]


def test_on_a_phone_undo_and_a_refusal_are_beside_the_map(phone, world):
    visit(phone, world, "map/paint/")
    phone.get_by_label("Elevation", exact=True).check()
    phone.get_by_label("Elevation (ft)").fill("99999")
    phone.evaluate("scrollTo(0, 0)")
    phone.touchscreen.tap(*at(phone, "0505"))
    expect(phone.get_by_role("alert").get_by_text("Elevation (ft): Ensure")).to_be_in_viewport(ratio=1)
    expect(phone.get_by_role("button", name="Undo")).to_be_in_viewport(ratio=1)


def test_a_gm_lays_out_a_grid_and_paints_it(page, transactional_db):
    campaign = make_campaign()
    sign_in(page, campaign.owner)
    page.goto(f"/c/{campaign.slug}/map/grid/")
    assert_sound(page)
    page.get_by_label("Pointy tops, odd").check()
    page.get_by_role("button", name="Lay out the grid").click()
    expect(page.locator("#messages")).to_contain_text("Added 599 hexes")
    assert_sound(page)

    start, end, corner = at(page, "0305"), at(page, "0605"), at(page, "1010")
    drag(page, start, end)
    page.get_by_label("Sea", exact=True).check()
    page.mouse.click(*corner)
    expect(page.locator("#map-legend")).to_contain_text("Sea")
    assert labels_of(campaign, terrain="forest") == "0305 0405 0505 0605"

    page.get_by_label("Climate", exact=True).first.check()
    page.locator("#id_climate").select_option("ET")
    page.get_by_label("Fill").check()
    page.mouse.click(*at(page, "2015"))
    expect(page.locator("#map-legend")).to_contain_text("Tundra")
    assert campaign.hexes.filter(climate="ET").count() == 600
    page.keyboard.press("u")
    expect(page.locator("#map-redo")).to_be_enabled()
    assert labels_of(campaign, climate="ET") == ""


def test_quick_strokes_by_keyboard_all_land(page, world):
    visit(page, world, "map/paint/")
    page.mouse.click(*at(page, "0202"))
    for key in ["Shift+ArrowRight", "Shift+ArrowRight", "ArrowDown", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#map-stroke path")).to_have_count(0, timeout=15_000)
    assert labels_of(world, terrain="forest") == "0202 0302 0402 0403"


def test_a_hex_brought_back_by_undo_can_be_painted(page, world):
    erase(campaign=world, revision=world.revision, hexes=[world.hexes.get(label="0505")])
    visit(page, world, "map/paint/")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#map-redo")).to_be_enabled()
    page.mouse.click(*at(page, "0505"))
    expect(page.locator("#map-legend")).to_contain_text("Forest")
    assert labels_of(world, terrain="forest") == "0505"


def test_one_finger_paints_and_two_do_not(phone, world):
    visit(phone, world, "map/paint/")
    x, y = at(phone, "0605")
    touch(phone, [(x - 30, y), (x + 30, y)], [(x - 35, y), (x + 35, y)])
    touch(phone, [at(phone, "0604")], [at(phone, "0606")])
    expect(phone.locator("#map-legend")).to_contain_text("Forest")
    assert labels_of(world, terrain="forest") == "0604 0605 0606"


def test_the_small_map_moves_the_party_in_one_click_or_key(page, world):
    rule(first_party(world), days=2, sky="clear", wind_mph=5, ground="dry")
    sign_in(page, world.owner)
    page.goto(world.get_absolute_url())
    page.get_by_title("Head for 0102").click()
    expect(page.get_by_title("Head for 0104")).to_be_visible()
    page.keyboard.press("4")
    expect(page.get_by_title("Head for 0105")).to_be_visible()
    assert first_party(world).hex.label == "0103"
    assert_sound(page)


@pytest.mark.parametrize("way", ["tap", "key"])
def test_strokes_after_undo_and_redo_paint(phone, world, way):
    visit(phone, world, "map/paint/")

    def stroke(*labels):
        for label in labels:
            phone.locator("#map-view").scroll_into_view_if_needed()
            phone.touchscreen.tap(*at(phone, label))
        expect(phone.locator("#map-stroke path")).to_have_count(0)

    def step(name):
        phone.locator(f"#map-{name}").tap() if way == "tap" else phone.keyboard.press(name[0])
        expect(phone.locator("#messages")).to_contain_text(f"{name}ne", ignore_case=True)

    stroke("0202", "0303")
    step("undo")
    stroke("0404", "0505")
    step("undo")
    step("redo")
    stroke("0606")
    assert labels_of(world, terrain="forest") == "0202 0404 0505 0606"


def test_a_mistake_in_a_hidden_field_blocks_no_stroke_and_notices_leave_the_map_still(page, world):
    visit(page, world, "map/paint/")
    place = at(page, "0505")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#messages")).to_contain_text("Undone")
    page.get_by_label("Elevation", exact=True).check()
    page.get_by_label("Elevation (ft)").fill("99999")
    page.get_by_label("Terrain", exact=True).first.check()
    assert at(page, "0505") == pytest.approx(place, abs=1)
    page.mouse.click(*place)
    expect(page.locator("#map-legend")).to_contain_text("Forest")
    assert labels_of(world, terrain="forest") == "0505"


@pytest.mark.parametrize("corner", ["0101", "5001"])
def test_a_flag_in_a_corner_is_whole(phone, world, corner):
    lay_grid(world, 50, 70)
    act(next_day, first_party(world), to=world.hexes.get(label=corner))
    visit(phone, world)
    at(phone, corner)
    frame, flag = (phone.locator(part).bounding_box() for part in ("#map-view", ".map-party"))
    assert flag["y"] >= frame["y"]
    assert frame["x"] <= flag["x"] <= frame["x"] + frame["width"] - flag["width"]


def test_a_gm_adds_edits_deletes_and_brings_back_a_hex(page, transactional_db):
    campaign = make_campaign()
    sign_in(page, campaign.owner)
    page.goto(f"/c/{campaign.slug}/hexes/new/")
    page.get_by_label("Label").fill("0102")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Edit 0102").click()
    page.get_by_label("Name").fill("Ford")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Edit 0102 Ford").click()
    page.get_by_text("Delete this hex").click()
    page.get_by_role("button", name="Delete it").click()
    page.get_by_role("button", name="Undo deleting 0102 Ford").click()
    expect(page.get_by_role("link", name="Edit 0102 Ford")).to_be_visible()
    assert_sound(page)

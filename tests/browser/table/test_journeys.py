import pytest
from playwright.sync_api import expect

from campaigns.history.world import calendar_of
from campaigns.play.campaigns import change_settings
from campaigns.sample.story import make_sample
from tests.browser.helpers import assert_sound, sign_in
from tests.browser.map.pointing import at
from tests.browser.table.playing import expect_day, press, travel
from tests.campaigns.journeys.going import set_out
from tests.campaigns.maps.worlds import labels_of, lay_grid, paint
from tests.factories import UserFactory, first_party, rule


def test_a_gm_plans_on_the_map_and_players_follow_the_journey(table, phone, campaign, party):
    lay_grid(campaign, 6, 6)
    paint(campaign, "0102 0103", revealed=True)
    rule(party, days=2, sky="clear", wind_mph=5, ground="dry")
    table.reload()
    with table.expect_navigation():
        press(table, "Journey…")
    table.mouse.click(*at(table, "0104"))
    expect(table.locator("#plan")).to_contain_text("3 hexes, 72 miles")
    table.get_by_label("Pick waypoints").check()
    for hexes in ("6 hexes", "3 hexes"):
        table.mouse.click(*at(table, "0402"))
        expect(table.locator("#plan")).to_contain_text(hexes)
    expect(table.locator("#map-routes .map-route")).to_be_attached()
    table.reload()
    assert_sound(table)
    table.get_by_role("link", name="2 April").click()
    expect(table.locator("#plan")).to_contain_text("from 2 April")
    press(table, "Set out")

    phone.goto(party.player_path)
    expect(phone.get_by_role("region", name="Your journey")).to_contain_text("You should reach 0103")
    assert_sound(phone)
    for day, key in enumerate("nnk", start=2):
        table.keyboard.press(key)
        expect_day(table, campaign, day)
    expect(table.get_by_role("region", name="Journey")).to_contain_text("48 miles left")
    assert_sound(table)
    press(table, "Play on")
    expect(table.get_by_text("has arrived in 0104")).to_be_visible()
    expect(phone.get_by_role("region", name="Your journey")).to_have_count(0, timeout=10_000)


def test_a_road_is_painted_and_drawn(page, campaign):
    lay_grid(campaign, 4, 4)
    sign_in(page, campaign.owner)
    page.goto(f"/c/{campaign.slug}/map/paint/")
    page.get_by_label("Road", exact=True).check()
    page.mouse.click(*at(page, "0202"))
    expect(page.locator(".map-road")).to_be_attached()
    assert labels_of(campaign, paved_road=True) == "0202"


def test_dice_are_typed_without_the_mouse_day_after_day(table, campaign):
    for day, (dice, sky) in enumerate([("7 2 4", "Clear"), ("12 12 7", "Rainy")], start=2):
        table.keyboard.press("n")
        expect_day(table, campaign, day)
        table.keyboard.type(f"d{dice}\n")
        expect(table.locator("#undo")).to_contain_text(f"Ruling for {calendar_of(campaign).short_label(day)}")
        expect(table.locator(".today-sky")).to_contain_text(sky)
        expect(table.get_by_label("Today’s dice")).to_have_value("")


@pytest.mark.parametrize("weather", [{}, {"sky": "snowy", "high_f": -20, "wind_mph": 60, "ground": "snow"}])
def test_what_matters_is_on_the_first_screen(page, phone, transactional_db, weather):
    campaign = make_sample(owner=UserFactory(), seed="screens", days=12, hexes=60)
    party = first_party(campaign)
    change_settings(campaign=campaign, revision=campaign.revision, hex_miles=6)
    set_out(party, campaign.hexes.exclude(terrain="sea").exclude(pk=party.hex_id).last().label)
    if weather:
        rule(party, days=2, foreseen=True, **weather)
    sign_in(page, campaign.owner)
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto(party.get_absolute_url())
    for part in (".today", ".days", ".nearby", ".quick-ruling"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    phone.set_viewport_size({"width": 390, "height": 720})
    phone.goto(party.player_path)
    for part in (".today-lead", ".forecast"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=1)


def test_refused_dice_are_typed_over_and_go_with_their_day(table, campaign):
    dice = table.get_by_label("Today’s dice")
    table.keyboard.type("d7 11\n")
    expect(table.get_by_text("Type three")).to_be_visible()
    table.keyboard.press("Escape")
    table.keyboard.type("d8")
    expect(dice).to_have_value("8")
    press(table, "Next day")
    expect_day(table, campaign, 2)
    expect(dice).to_have_value("")


def test_on_a_phone_a_plan_and_a_warning_come_into_sight(phone, campaign, party):
    lay_grid(campaign, 6, 6)
    sign_in(phone, campaign.owner)
    phone.set_viewport_size({"width": 390, "height": 720})
    phone.goto(f"/c/{campaign.slug}/parties/{party.pk}/journey/")
    phone.touchscreen.tap(*at(phone, "0303"))
    expect(phone.get_by_role("heading", name="Arrives")).to_be_in_viewport(ratio=1)
    press(phone, "Set out")
    travel(phone, "0606")
    expect(phone.get_by_text("more than the day allows")).to_be_in_viewport(ratio=1)
    expect(phone.get_by_text("The journey to 0303 has ended")).to_be_in_viewport()

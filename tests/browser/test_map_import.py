from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.helpers import assert_sound, sign_in
from tests.factories import make_campaign


def test_a_gm_uploads_corrects_and_imports_a_map(page, live_server):
    campaign = make_campaign()
    sign_in(page, campaign.owner)
    page.goto(reverse("map-import", args=[campaign.slug]))
    assert_sound(page)
    file = {"name": "map.txt", "mimeType": "text/plain", "buffer": b"0201 ooze\n0202 firs\n0203 water"}
    page.get_by_label("Map file").set_input_files(file)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("Unknown terrain")).to_be_visible()
    assert_sound(page)

    page.get_by_label("Terrain for ooze").select_option("swamp")
    expect(page.get_by_text("Unknown terrain")).to_be_hidden()
    page.get_by_label("Top latitude").fill("5")
    page.get_by_label("Bottom latitude").fill("2")
    page.get_by_label("Bottom latitude").press("Enter")
    expect(page.get_by_text("for a temperate land")).to_be_hidden()
    assert campaign.hexes.count() == 1

    page.get_by_role("button", name="Import this map").click()
    expect(page.get_by_text("The map is imported")).to_be_visible()
    assert campaign.hexes.values_list("terrain", "climate").get(label="0201") == ("swamp", "Af")


def preview(page, campaign, rows):
    page.goto(reverse("map-import", args=[campaign.slug]))
    page.get_by_label("Or rows copied").fill(rows)
    page.get_by_role("button", name="Preview").click()


def test_importing_again_remembers_the_words_and_names_what_it_overwrites(page, live_server):
    campaign = make_campaign()
    sign_in(page, campaign.owner)
    preview(page, campaign, "0201 ooze\n0202 firs\n0203 void")
    page.get_by_label("Terrain for ooze").select_option("swamp")
    expect(page.get_by_text("grassland: “void”.")).to_be_visible()
    page.get_by_label("Terrain for void").select_option("none")
    expect(page.get_by_text("2 new")).to_be_visible()
    expect(page.get_by_text("replaces the starting hex")).to_be_visible()
    page.get_by_role("button", name="Import this map").click()
    expect(page.get_by_text("The map is imported")).to_be_visible()

    preview(page, campaign, "0201 ooze\n0202 crags\n0203 void")
    expect(page.get_by_label("Terrain for ooze")).to_have_value("swamp")
    expect(page.get_by_label("Terrain for void")).to_have_value("none")
    page.get_by_text("Hexes that it overwrites: 0202").click()
    expect(page.get_by_role("row", name="0202 terrain forest hills")).to_be_visible()
    assert_sound(page)
    page.get_by_label("Terrain for void").select_option("")
    expect(page.get_by_text("1 new")).to_be_visible()
    page.get_by_role("button", name="Import this map").click()
    expect(page.get_by_text("The map is imported")).to_be_visible()
    terrains = dict(campaign.hexes.values_list("label", "terrain"))
    assert terrains == {"0201": "swamp", "0202": "hills", "0203": "grassland"}

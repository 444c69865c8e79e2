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

import pytest
from playwright.sync_api import expect

from tests.browser.map.test_map import visit
from tests.campaigns.maps.worlds import lay_grid
from tests.factories import make_campaign

RECORD_SLIDES = """() => {
  window.slides = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    if ("drift" in this.dataset) slides.push(frames.translate.map(parseFloat));
    return animate.call(this, frames, timing);
  };
}"""


def open_map(page, drifting):
    campaign = make_campaign(drifting_systems=drifting)
    lay_grid(campaign, 30, 24)
    visit(page, campaign)


@pytest.mark.parametrize(
    ("drifting", "motion", "directions"),
    [
        (True, "no-preference", [[0, 1], [-1, 0]]),
        (False, "no-preference", [[0, 0], [0, 0]]),
        (True, "reduce", []),
    ],
)
def test_play_glides_east_over_still_land_and_rests_on_the_exact_day(
    page, transactional_db, drifting, motion, directions
):
    page.emulate_media(reduced_motion=motion)
    open_map(page, drifting)
    land = page.locator("#map-plate").element_handle()
    page.evaluate(RECORD_SLIDES)
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#map-when")).to_contain_text("ahead")
    page.get_by_role("button", name="Pause").click()
    assert page.evaluate("slides.slice(0, 2).map(ends => ends.map(Math.sign))") == directions

    expect(page.locator("#map-controls[aria-busy]")).to_have_count(0)
    expect(page.locator("[data-drift]")).to_have_count(1)
    expect(page.locator("#map-weather")).to_have_css("translate", "none")
    assert land.evaluate("land => land.isConnected")
    played = page.locator("#map-weather").inner_html()
    page.reload()
    assert page.locator("#map-weather").inner_html() == played


def test_arrows_come_closer_on_zooming_in_and_leave_with_the_layer(page, transactional_db):
    open_map(page, drifting=True)
    shown = page.locator("#map-marks [display=inline]")
    expect(shown).not_to_have_attribute("data-spacing", "104")
    for _ in range(2):
        page.get_by_label("Zoom in").click()
    expect(shown).to_have_attribute("data-spacing", "104")
    page.get_by_label("Temperature").check()
    expect(page.locator(".sky-shape, .sky-arrow, .sky-margin")).to_have_count(0)
    page.get_by_label("Sky").check()
    expect(page.locator("#map-plate[data-land], .sky-margin")).to_have_count(2)

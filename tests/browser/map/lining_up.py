"""Bringing in a picture of the map, as a GM does."""

from playwright.sync_api import expect

from tests.campaigns.pictures.files import saved
from weather.grid import parse_label

SCREEN_POINT = """([x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(document.getElementById("map-plate").getScreenCTM());
  return [point.x, point.y];
}"""


def upload(page, image):
    """From the picture's page."""
    file = {"name": "map.png", "mimeType": "image/png", "buffer": saved(image)}
    page.get_by_label("Picture file").set_input_files(file)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("button", name="Nudge left")).to_be_visible()


def on_screen(page, pixel):
    page.locator("#map-view").scroll_into_view_if_needed()
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return page.evaluate(SCREEN_POINT, pixel)


def mark(page, drawn, first, second, press=None):
    """Clicks two hexes of a `HexPicture`, and names them."""
    for label in (first, second):
        (press or page.mouse.click)(*on_screen(page, drawn.middle(parse_label(label))))
    page.get_by_label(drawn.layout.description).check()
    page.get_by_label("First hex").fill(first)
    page.get_by_label("Second hex").fill(second)


def save(page):
    page.get_by_role("button", name="Save the picture").click()
    expect(page.locator("#messages")).to_contain_text("The picture is lined up.")


def bring_picture(page, drawn):
    """From the picture's page, and back to it: uploads a `HexPicture`, lines it up and saves it."""
    upload(page, drawn.image())
    mark(page, drawn, "0101", f"{drawn.columns:02}{drawn.rows:02}")
    save(page)

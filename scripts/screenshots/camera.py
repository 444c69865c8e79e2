"""Crops pictures out of a page, and saves them small."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import Page, expect

from scripts.server import CHECKOUT

FOLDER = CHECKOUT / "docs" / "screenshots"
QUALITY = 80
MARGIN_PX = 8
BOXES = """(elements) => elements.map((element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return [left, top, right, bottom].map(Math.round);
})"""


def settle(page: Page) -> None:
    page.wait_for_load_state()
    expect(page.locator(".htmx-request")).to_have_count(0, timeout=30_000)


def crop(page: Page, *selectors: str) -> Image.Image:
    """These elements where they lie on the page, with bare paper between them."""
    for selector in selectors:
        page.locator(selector).first.wait_for()
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    whole = screen(page, full_page=True)
    paper = Image.new("RGB", whole.size, whole.getpixel((0, whole.height // 2)))
    boxes = page.locator(", ".join(selectors)).evaluate_all(BOXES)
    for box in boxes:
        paper.paste(whole.crop(box), box)
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return paper.crop(
        (min(lefts) - MARGIN_PX, min(tops) - MARGIN_PX, max(rights) + MARGIN_PX, max(bottoms) + MARGIN_PX)
    )


def screen(page: Page, *, full_page: bool = False) -> Image.Image:
    settle(page)
    return Image.open(BytesIO(page.screenshot(full_page=full_page, animations="disabled"))).convert("RGB")


def side_by_side(*pictures: Image.Image) -> Image.Image:
    """The pictures are of one size."""
    width, height = pictures[0].size
    step = width + 4 * MARGIN_PX
    joined = Image.new("RGBA", (step * (len(pictures) - 1) + width, height))
    for number, picture in enumerate(pictures):
        joined.paste(picture, (number * step, 0))
    return joined


def save(name: str, picture: Image.Image) -> None:
    picture.save(FOLDER / f"{name}.webp", quality=QUALITY, method=6)


def save_film(name: str, frames: list[Image.Image]) -> None:
    first, *rest = frames
    first.save(
        FOLDER / f"{name}.webp", save_all=True, append_images=rest, duration=1500, quality=QUALITY, method=6
    )

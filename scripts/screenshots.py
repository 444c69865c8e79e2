"""Remakes the README's pictures from the sample campaign."""

import json
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from scripts.server import CHECKOUT, Install

FOLDER = CHECKOUT / "docs" / "screenshots"
SEED = "almanac"


def open_page(browser: Browser, origin: str, width: int, height: int, *, dark: bool = False) -> Page:
    return browser.new_page(
        base_url=origin,
        viewport={"width": width, "height": height},
        color_scheme="dark" if dark else "light",
        has_touch=width < height,
        is_mobile=width < height,
    )


def sign_in(page: Page, demo: dict[str, str]) -> None:
    page.goto(demo["gm_path"])
    page.get_by_label("Username").fill(demo["username"])
    page.get_by_label("Password").fill(demo["password"])
    with page.expect_navigation():
        page.keyboard.press("Enter")


def press(page: Page, name: str) -> None:
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.get_by_role("button", name=name).click()
    page.wait_for_load_state("networkidle")


def save(page: Page, name: str) -> None:
    page.wait_for_load_state("networkidle")
    page.mouse.move(0, 0)
    page.screenshot(path=FOLDER / f"{name}.png", animations="disabled")


def take_all(browser: Browser, origin: str, demo: dict[str, str]) -> None:
    desk = open_page(browser, origin, 1280, 1100)
    sign_in(desk, demo)
    while desk.locator(".today-sky h2", has_text="Rainy").count() == 0:
        press(desk, "Next day")
    desk.reload()
    save(desk, "table")
    desk.goto(f"{demo['gm_path']}map/")
    save(desk, "map")

    player = open_page(browser, origin, 390, 844, dark=True)
    player.goto(demo["player_path"])
    save(player, "player")

    admiral = open_page(browser, origin, 390, 844)
    sign_in(admiral, demo)
    admiral.goto("/battles/new/?game=dystopian-wars")
    admiral.get_by_label("Opening weather").select_option("11")
    press(admiral, "Start")
    press(admiral, "Play turn")
    save(admiral, "battle")


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        install = Install(Path(folder))
        demo = json.loads(install.output("demo", "--seed", SEED, "--format", "json"))
        chromium = os.environ.get("HEXCAST_CHROMIUM") or shutil.which("chromium")
        with install.serving() as server:
            take_all(
                playwright.chromium.launch(executable_path=chromium), f"http://127.0.0.1:{server.port}", demo
            )


if __name__ == "__main__":
    main()

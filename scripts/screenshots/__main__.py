"""Starts a server and a browser of its own, and takes every picture."""

import json
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from scripts.screenshots import evening
from scripts.server import Install

# Chosen for a storm that crosses the map in the first week.
SEED = "almanac 14762"
# No page sets a seed. Importing the map then makes the first day afresh from this one.
SET_SEED = f"from campaigns.models import Campaign; Campaign.objects.update(seed={SEED!r})"


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        install = Install(Path(folder))
        account = json.loads(install.output("demo", "--days", "1", "--hexes", "12", "--format", "json"))
        chromium = os.environ.get("HEXCAST_CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)
        desk = browser.new_page(viewport={"width": 1140, "height": 760})
        phone = browser.new_page(viewport={"width": 390, "height": 780}, color_scheme="dark", is_mobile=True)
        with install.serving() as server:
            desk.goto(f"http://127.0.0.1:{server.port}/")
            desk.get_by_label("Username").fill(account["username"])
            desk.get_by_label("Password").fill(account["password"])
            evening.press(desk, "Sign in")
            evening.make_campaign(desk)
            install.output("shell", "--command", SET_SEED)
            evening.bring_map(desk, install.folder)
            evening.play_days(desk)
            evening.set_out(desk)
            evening.meet_the_storm(desk, phone)
            evening.read_journal(desk)


if __name__ == "__main__":
    main()

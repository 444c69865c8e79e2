import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.helpers import DESKTOP, PHONE, watch_for_faults

# The headless shell opens a page in a fifth of the time.
CHROMIUM_NAMES = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
]
NO_CHROMIUM = "needs Chromium: install it (`apt install chromium`), or set HEXCAST_CHROMIUM to its path"


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")


def find_chromium():
    chosen = os.environ.get("HEXCAST_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else CHROMIUM_NAMES)), None)


@pytest.fixture(scope="package")
def browser():
    executable = find_chromium()
    if not executable:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(NO_CHROMIUM)
    # Playwright keeps an event loop running in this thread, which Django takes for asynchronous code.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        with playwright.chromium.launch(executable_path=executable) as chromium:
            yield chromium


@pytest.fixture
def open_page(request, browser, live_server, transactional_db):
    """Opens a page with cookies of its own. A console error or a request to another host fails the test."""
    expected = [text for marker in request.node.iter_markers("console_errors") for text in marker.args]

    @contextmanager
    def opened(**options):
        with browser.new_context(base_url=live_server.url, **options) as context:
            faults = watch_for_faults(context, live_server.url, expected)
            yield context.new_page()
        assert faults == []

    return opened


@pytest.fixture
def page(open_page):
    with open_page(viewport=DESKTOP) as page:
        yield page


@pytest.fixture
def phone(open_page):
    with open_page(viewport=PHONE, has_touch=True) as page:
        yield page

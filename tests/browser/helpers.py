from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from django.conf import settings
from django.test import Client
from playwright.sync_api import expect

DESKTOP = {"width": 1280, "height": 900}
PHONE = {"width": 390, "height": 844}
NARROWEST = {"width": 320, "height": 640}

# The browser logs every 4xx, these two ordinary answers to a form among them.
REFUSALS = ["responded with a status of 409", "responded with a status of 422"]


def sign_in(page, user):
    client = Client()
    client.force_login(user)
    name = settings.SESSION_COOKIE_NAME
    cookie = {"name": name, "value": client.cookies[name].value, "domain": "localhost", "path": "/"}
    page.context.add_cookies([cookie])


def watch_for_faults(context, origin, expected):
    """Returns a list that fills with console errors, uncaught exceptions and requests to other hosts."""
    faults = []

    def on_console(message):
        if message.type == "error" and not any(text in message.text for text in [*REFUSALS, *expected]):
            faults.append(f"console: {message.text} ({message.location['url']})")

    def on_request(request):
        if not request.url.startswith((f"{origin}/", "data:", "blob:")):
            faults.append(f"request to another host: {request.url}")

    context.on("console", on_console)
    context.on("request", on_request)
    context.on("weberror", lambda error: faults.append(f"uncaught: {error.error}"))
    return faults


def assert_sound(page):
    """No axe violation in light or dark, and no sideways scroll on a phone."""
    for scheme in ["dark", "light"]:
        page.emulate_media(color_scheme=scheme)
        # Preloading fetches imported stylesheets again, from addresses that axe resolves wrongly.
        results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
        assert results.violations_count == 0, f"in {scheme}:\n{results.generate_report()}"

    viewport = page.viewport_size
    page.set_viewport_size(NARROWEST)
    width = page.evaluate("document.documentElement.scrollWidth")
    page.set_viewport_size(viewport)
    assert width <= NARROWEST["width"], f"the page is {width} px wide on a phone"


def open_account_menu(page):
    """Someone who is not signed in has no menu."""
    for summary in page.locator("#account:not([open]) > summary").all():
        summary.click()


def switch_units(page):
    open_account_menu(page)
    other = page.locator("#units [aria-pressed=false]")
    chosen = page.locator(f"#units [value={other.get_attribute('value')}]")
    other.click()
    expect(chosen).to_have_attribute("aria-pressed", "true")
    page.wait_for_load_state()


@contextmanager
def held_up(page, address):
    """The next request to this address is not let through until the block ends."""
    held = []
    page.route(address, lambda route: held.append(route), times=1)
    yield
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()

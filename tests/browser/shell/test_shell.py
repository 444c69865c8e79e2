from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_sound, sign_in, watch_for_faults

pytestmark = pytest.mark.urls("tests.browser.shell.urls")


@pytest.fixture
def bench(settings, page):
    engine = settings.TEMPLATES[0]
    settings.TEMPLATES = [{**engine, "DIRS": [*engine["DIRS"], Path(__file__).parent]}]
    page.goto("/bench/")
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_swap_keeps_focus_and_open_disclosures_and_brings_its_message(bench):
    bench.get_by_text("More").click()
    button(bench, "Count").click()
    expect(bench.get_by_role("status")).to_have_text("Counted 1.")
    expect(button(bench, "Count")).to_be_focused()
    expect(bench.get_by_label("Die")).to_be_visible()


def test_focus_stays_nearby_when_its_button_is_gone(bench):
    button(bench, "Start").click()
    expect(bench.locator("#panel")).to_be_focused()


def test_a_key_clicks_or_focuses_but_not_with_a_modifier_or_while_typing(bench):
    bench.keyboard.press("n")
    expect(bench.get_by_text("Count 1")).to_be_visible()
    bench.keyboard.press("Alt+l")
    expect(bench.get_by_label("Link")).not_to_be_focused()
    for key in ["l", "End", "n"]:
        bench.keyboard.press(key)
    expect(bench.get_by_label("Link")).to_have_value("a secret linkn")


def test_a_refused_form_is_shown_with_its_first_mistake_in_focus(bench, django_user_model):
    sign_in(bench, django_user_model.objects.create(username="gm"))
    bench.reload()
    expect(bench.get_by_text("Account")).to_be_visible()
    bench.get_by_text("More").click()
    bench.get_by_label("Die").fill("13")
    button(bench, "Check").click()
    expect(bench.get_by_label("Die")).to_be_focused()
    expect(bench.get_by_label("Die")).to_have_accessible_description(
        "What you rolled. Ensure this value is less than or equal to 12."
    )
    assert_sound(bench)


def test_a_conflict_is_swapped_in_with_no_failure_notice(bench):
    button(bench, "Stale").click()
    expect(bench.locator("main b")).to_have_text("As it stands")
    expect(bench.get_by_role("alert")).to_be_empty()


@pytest.mark.console_errors("400", "500")
def test_a_failure_shows_one_notice_until_the_next_success(bench):
    button(bench, "Explained").click()
    expect(bench.get_by_role("alert")).to_have_text("<b>As it stands</b>")
    button(bench, "Broken").click()
    expect(bench.get_by_role("alert")).to_have_text("Something went wrong. Reload the page, then try again.")
    button(bench, "Count").click()
    expect(bench.get_by_role("alert")).to_be_empty()


@pytest.mark.console_errors("ERR_INTERNET_DISCONNECTED", "htmx:afterRequest", "htmx:sendError")
def test_a_lost_connection_is_reported(bench):
    bench.wait_for_load_state("networkidle")
    bench.context.set_offline(True)
    button(bench, "Count").click()
    expect(bench.get_by_role("alert")).to_contain_text("cannot be reached")


@pytest.mark.parametrize(
    "prepare", ["void 0", "delete Navigator.prototype.clipboard"], ids=["api", "plain-http"]
)
def test_copying_fills_the_clipboard_and_says_so(bench, prepare):
    bench.evaluate(prepare)
    bench.get_by_label("Link").fill(f"link {prepare}")
    button(bench, "Copy").click()
    expect(button(bench, "Copied")).to_be_visible()
    bench.get_by_label("Link").fill("")
    bench.keyboard.press("ControlOrMeta+v")
    expect(bench.get_by_label("Link")).to_have_value(f"link {prepare}")


def test_a_busy_form_is_sent_once(bench):
    sent = []
    bench.on("request", lambda request: sent.append(request.method))
    with bench.expect_response("**/204/**"):
        button(bench, "Import").click()
    button(bench, "Import").click()
    expect(bench.get_by_text("Importing…")).to_be_visible()
    assert sent.count("POST") == 1


def test_a_visitor_switches_units_and_stays_on_the_page(bench):
    button(bench, "°C·km/h").click()
    expect(button(bench, "°C·km/h")).to_have_attribute("aria-pressed", "true")
    expect(bench).to_have_url("/bench/")


@pytest.mark.console_errors("status of 404")
def test_the_not_found_page_is_sound(phone):
    phone.goto("/nowhere/")
    expect(phone.get_by_role("heading")).to_have_text("Page not found")
    assert_sound(phone)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [("style.width = '500px'", "px wide"), ("style.color = '#222'", "in dark")],
)
def test_an_unsound_page_is_caught(bench, damage, complaint):
    bench.locator("h1").evaluate(f"heading => heading.{damage}")
    with pytest.raises(AssertionError, match=complaint):
        assert_sound(bench)


@pytest.mark.console_errors("on purpose")
def test_console_errors_and_other_hosts_are_caught(bench):
    faults = watch_for_faults(bench.context, "http://another.invalid", expected=[])
    bench.evaluate("console.error('on purpose')")
    bench.reload()
    assert any(fault.startswith("console: on purpose") for fault in faults)
    assert f"request to another host: {bench.url}" in faults


@pytest.mark.console_errors("htmx:afterRequest", "htmx:sendAbort")
@pytest.mark.parametrize("name", ["Count", "Post"])
def test_a_request_that_hangs_shows_busy_then_gives_up_and_can_be_tried_again(bench, name):
    bench.clock.install()
    bench.get_by_label("Link").fill("typed")
    hung = []
    bench.route("**/bench/*/**", lambda route: hung.append(route))
    # Playwright itself would wait for the page that a plain form leads to.
    busy_while_it_hung = button(bench, name).evaluate(
        """async button => {
          button.click();
          await __pwClock.controller.runFor(1000);
          const busy = document.getElementById("request-busy").innerText;
          await __pwClock.controller.runFor(60000);
          return busy;
        }"""
    )
    assert "Working…" in busy_while_it_hung
    expect(bench.get_by_role("alert")).to_contain_text("has not answered")
    expect(bench.locator("#request-busy")).to_be_hidden()
    expect(bench.get_by_label("Link")).to_have_value("typed")
    bench.unroute_all()
    button(bench, name).click()
    expect(bench.get_by_text("Count 1")).to_be_visible()


@pytest.mark.console_errors("htmx:afterRequest", "htmx:sendAbort")
def test_the_reader_can_stop_waiting(bench):
    bench.route("**/count/**", lambda route: None)
    button(bench, "Count").click()
    button(bench, "Stop waiting").click()
    expect(bench.get_by_role("alert")).to_contain_text("has not answered")

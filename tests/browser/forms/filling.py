"""Uses a form as a person does: by its labels and its buttons, opening whatever it is folded into."""

import re
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import expect

ENTER = "the Enter key"
AS_READ = {"use_inner_text": True, "ignore_case": True, "timeout": 20_000}


class Download(NamedTuple):
    ending: str


class Form:
    """One use of a button, which is named by the words that its template gives it.

    `at` is a page of the scene, a path under the campaign's, or a function of the scene that gives a path.
    Each of `steps` is the words of a button to press, or what to put in fields by their labels.
    `press` is the button's words on the page, where they differ from those in its template.
    `sees` is text that appears only then, a download, or a function that checks the page.
    A button or a label may be narrowed to a group, as in "January > Remove".
    """

    def __init__(self, button, at, *steps, press=None, sees, javascript=True):
        self.button, self.at, self.steps, self.sees, self.javascript = button, at, steps, sees, javascript
        self.words = press or button

    def fill_in(self, page):
        for step in self.steps:
            if isinstance(step, str):
                _press(page, step)
            else:
                for label, value in step.items():
                    _enter(page, label, value)
            _settle(page)

    def send(self, page):
        if isinstance(self.sees, Download):
            with page.expect_download() as started:
                _press(page, self.words)
            assert started.value.suggested_filename.endswith(self.sees.ending)
            assert started.value.path().stat().st_size
        elif callable(self.sees):
            _press(page, self.words)
            self.sees(page)
        else:
            body = expect(page.locator("body"))
            body.not_to_contain_text(self.sees, **AS_READ)
            _press(page, self.words)
            body.to_contain_text(self.sees, **AS_READ)
        _settle(page)
        expect(page.locator(".notice.error, .errorlist")).to_have_count(0)


def labelled(page, label):
    within, label = _narrowed(page, label)
    return within.get_by_label(_starting(label)).and_(page.locator("input, select, textarea"))


def _narrowed(page, words):
    group, _, words = words.rpartition(" > ")
    return page.get_by_role("group", name=group) if group else page, words


def _starting(words):
    return re.compile(rf"^\s*{re.escape(words)}(?!\w)")


def _press(page, words):
    if words == ENTER:
        page.keyboard.press("Enter")
    else:
        within, words = _narrowed(page, words)
        named = within.get_by_role("button", name=_starting(words), include_hidden=True)
        _in_sight(named.and_(page.locator("button:enabled:not([hidden])"))).click()


def _enter(page, label, value):
    field = _in_sight(labelled(page, label))
    if value is True:
        field.check()
    elif isinstance(value, Path):
        field.set_input_files(value)
    elif field.evaluate("field => field.tagName") == "SELECT":
        field.select_option(value)
    else:
        field.fill(value)


def _in_sight(matches):
    """The first that shows, or else the first of all, once it has been unfolded."""
    matches.first.wait_for(state="attached")
    if not matches.filter(visible=True).count():
        for summary in matches.first.locator("xpath=ancestor::details/summary").all():
            if summary.locator("..").get_attribute("open") is None:
                summary.click()
    return matches.filter(visible=True).first


def _settle(page):
    page.wait_for_load_state()
    expect(page.locator(".htmx-request")).to_have_count(0)

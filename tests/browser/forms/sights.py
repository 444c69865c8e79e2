"""What a user may see once a form is sent, where that is more than some new text."""

from playwright.sync_api import expect

from tests.browser.forms.filling import labelled


def holds(label, value):
    return lambda page: expect(labelled(page, label).first).to_have_value(value)


def button_is_offered(words):
    return lambda page: expect(page.get_by_role("button", name=words)).to_be_enabled()


def link_is_offered(words):
    return lambda page: expect(page.get_by_role("link", name=words)).to_be_visible()


def button_is_pressed(words):
    return lambda page: expect(page.get_by_role("button", name=words, pressed=True)).to_be_visible()


def rows_are(count, label):
    return lambda page: expect(labelled(page, label)).to_have_count(count)


def row_is_named(name):
    return lambda page: expect(page.get_by_role("group", name=name)).to_be_visible()


def heading_is(words):
    return lambda page: expect(page.get_by_role("heading", name=words)).to_be_visible()


def dice_are_shown(page):
    expect(page.get_by_role("status").get_by_role("listitem")).to_have_count(1)

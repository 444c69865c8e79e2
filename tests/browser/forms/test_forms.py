"""Opens every form, types only what a user must, presses its own button, and sees the result."""

from contextlib import contextmanager
from urllib.parse import urljoin

import pytest
from django.test.signals import template_rendered

from tests.browser.forms.buttons import every_button
from tests.browser.forms.known_forms import FORMS
from tests.browser.helpers import DESKTOP, sign_in
from tests.factories import first_party, make_campaign
from tests.scene import set_the_scene

EVERY_FORM = [(template, form) for template, forms in FORMS.items() for form in forms]
FOLDERS = sorted({template.partition("/")[0] for template in FORMS})


def test_every_button_that_sends_a_form_is_known():
    known = {f"{template}: {form.button}" for template, form in EVERY_FORM}
    assert sorted(every_button() - known) == [], "Add a line for each to known_forms.py"
    assert sorted(known - every_button()) == [], "No template has these"


def test_a_new_form_or_button_is_noticed(tmp_path):
    templates = {
        "button.html": '<form><button>{{ words }}</button><button type="button">Copy</button></form>',
        "page.html": '{% include "button.html" with words="Burn it" %}<form><input name="q"></form>',
    }
    for name, source in templates.items():
        (tmp_path / name).write_text(source)
    assert every_button(tmp_path) == {"page.html: Burn it", "page.html: a form with no button of its own"}


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_browser_can_send_each_form(page, open_page, subtests, folder):
    """Each has a campaign of its own, which is quicker than emptying the database."""
    for template, form in (pair for pair in EVERY_FORM if pair[0].startswith(f"{folder}/")):
        with subtests.test(f"{template}: {form.words}"):
            if form.javascript:
                use(template, form, page)
            else:
                with open_page(viewport=DESKTOP, java_script_enabled=False) as plain_page:
                    use(template, form, plain_page)


def use(template, form, page):
    campaign = make_campaign()
    scene = set_the_scene(party := first_party(campaign))
    scene.campaign, scene.party, scene.page = campaign, party, page
    page.context.clear_cookies()
    sign_in(page, campaign.owner)
    path = form.at(scene) if callable(form.at) else scene.pages.get(form.at, form.at)
    with templates_rendered() as rendered:
        page.goto(urljoin(campaign.get_absolute_url(), path))
        form.fill_in(page)
    assert template in rendered
    form.send(page)


@contextmanager
def templates_rendered():
    names = set()

    def note(template, **_):
        names.add(template.name)

    template_rendered.connect(note)
    yield names
    template_rendered.disconnect(note)

"""Every page that an address leads to, and the manual: axe in light and dark, and a width of 320 px."""

from urllib.parse import urlsplit

from django.urls import resolve

from campaigns.journal.pages import PAGES
from campaigns.lengths import NAME_LENGTH
from campaigns.manual.pages import address_of, page_names
from campaigns.models import Campaign, Character, Hex, Note, Party, Region, Ruling
from scripts.small_campaign import small_campaign
from tests.browser.helpers import assert_sound, sign_in
from tests.campaigns.views.routes import every_route, values_for
from tests.campaigns.views.test_routes import shared_campaign
from tests.factories import UserFactory, first_party, make_campaign
from tests.scene import set_the_scene

LONGEST = "W" * NAME_LENGTH


def test_every_page_is_sound_with_the_longest_names(page, subtests):
    """The scene has more to show on its pages, and the small campaign has something for every other route."""
    scene = set_the_scene(first_party(campaign := make_campaign()))
    values = values_for(shared_campaign(small_campaign(campaign.owner)))
    for model in (Campaign, Party, Character, Hex, Region):
        model.objects.update(name=LONGEST)
    Note.objects.update(text=LONGEST)
    Ruling.objects.update(note=LONGEST)
    sign_in(page, campaign.owner)

    shown = {resolve(urlsplit(path).path).url_name for path in scene.pages.values()}
    routes = [route for route in every_route() if route.name not in shown]
    paths = {route.path(values | {"journal": name}) for route in routes for name in PAGES}
    others = [path for path in sorted(paths) if b"<main" in page.request.get(path, max_redirects=0).body()]
    assert len(others) > 40
    for path in [*scene.pages.values(), *others]:
        with subtests.test(path):
            page.goto(path)
            assert_sound(page)


def test_every_page_of_the_manual_is_sound(page, subtests):
    for name in page_names():
        with subtests.test(name):
            page.goto(address_of(f"{name}.md"))
            assert_sound(page)


def test_the_link_to_the_hex_size_unfolds_it(page):
    campaign = small_campaign(UserFactory())
    sign_in(page, campaign.owner)
    page.goto(f"{campaign.get_absolute_url()}settings/#journeys")
    assert page.get_by_label("Hex size").is_visible()

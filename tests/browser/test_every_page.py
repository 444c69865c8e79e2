"""Every page that an address leads to, and the manual: axe in light and dark, and a width of 320 px."""

from campaigns.journal.pages import PAGES
from campaigns.manual.pages import address_of, page_names
from scripts.small_campaign import small_campaign
from tests.browser.helpers import assert_sound, sign_in
from tests.campaigns.views.routes import every_route, values_for
from tests.campaigns.views.test_routes import shared_campaign
from tests.factories import UserFactory


def test_every_route_that_shows_a_page_is_sound(page, subtests):
    campaign = shared_campaign(small_campaign(UserFactory()))
    sign_in(page, campaign.owner)
    values = values_for(campaign)
    paths = {route.path(values | {"journal": name}) for route in every_route() for name in PAGES}
    pages = [path for path in sorted(paths) if b"<main" in page.request.get(path, max_redirects=0).body()]
    assert len(pages) > 60
    for path in pages:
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

from django.urls import reverse
from playwright.sync_api import expect

from campaigns.play.own_effects import save_effect
from tests.browser.helpers import sign_in
from weather.overland.effects.own import OwnEffect


def test_a_new_effect_starts_with_the_climate_that_the_list_shows(page, campaign):
    save_effect(campaign=campaign, revision=campaign.revision, effect=OwnEffect("Forage −2"), instead_of=None)
    sign_in(page, campaign.owner)
    page.goto(reverse("effects", args=[campaign.slug]))
    page.get_by_label("How often, in").select_option("EF")
    page.wait_for_url("**climate=EF")
    page.get_by_role("link", name="Add an effect").click()
    expect(page.get_by_role("heading", name="A new effect")).to_be_visible()
    expect(page.get_by_label("How often, in")).to_have_value("EF")

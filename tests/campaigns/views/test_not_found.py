import pytest

from tests.campaigns.views.browsing import Browser
from tests.factories import UserFactory, rule

HOME = "/c/thornmoor/"


@pytest.mark.parametrize(
    ("page", "button", "way_back"),
    [
        ("note", "Delete it", "journal/"),
        ("hex", "Delete it", "hexes/"),
        ("region", "Delete it", "regions/"),
        ("character", "Remove from the party", "parties/"),
    ],
)
def test_deleting_a_thing_twice_leads_back_to_its_list(gm, scene, page, button, way_back):
    opened = gm.open(scene.pages[page])
    opened.press(button)
    gone = opened.press(button)
    assert gone.status == 404
    assert "may have been deleted" in gone.words("main")
    assert gone.follow("Go to the").path == HOME + way_back


@pytest.mark.parametrize(("address", "way_back"), [("climates/Zz/edit/", "climates/"), ("?party=999999", "")])
def test_a_missing_climate_or_party_leads_back_into_the_campaign(gm, address, way_back):
    gone = gm.open(HOME + address)
    assert (gone.status, gone.follow("Go to the").path) == (404, HOME + way_back)


def test_a_ruling_that_is_withdrawn_twice_leads_back_to_the_rulings(gm, party):
    rule(party, first_day=5, sky="clear")
    listed = gm.open(f"{HOME}rulings/")
    listed.press("Withdraw")
    assert listed.press("Withdraw").follow("Go to the").path == listed.path


def test_another_gm_cannot_tell_a_campaign_from_none(campaign):
    other = Browser(UserFactory())
    real, unreal = (other.open(f"/c/{slug}/notes/999999/") for slug in (campaign.slug, "nowhere"))
    assert (real.status, real.text) == (404, unreal.text)
    assert campaign.name not in real.text

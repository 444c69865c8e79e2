import pytest

from campaigns.play.characters import add_character
from tests.campaigns.views.browsing import Browser
from tests.factories import act


@pytest.fixture
def company(party):
    """Ada, with HT 12, and Bram, with HT 9."""
    return [act(add_character, party, name=name, health=ht) for name, ht in (("Ada", 12), ("Bram", 9))]


@pytest.fixture
def gm(campaign):
    return Browser(campaign.owner)

import pytest

from tests.campaigns.views.browsing import Browser
from tests.scene import set_the_scene


@pytest.fixture
def gm(campaign):
    return Browser(campaign.owner)


@pytest.fixture
def scene(party):
    return set_the_scene(party)

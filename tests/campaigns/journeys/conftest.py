import pytest

from tests.campaigns.maps.worlds import lay_grid
from tests.campaigns.views.browsing import Browser
from tests.factories import rule


@pytest.fixture
def party(party):
    """In 0101, at the top of one column of eight grassland hexes, with twenty fair days ahead."""
    lay_grid(party.campaign, 1, 8)
    rule(party, days=20, sky="clear", high_f=60, wind_mph=5, ground="dry", foreseen=True)
    return party


@pytest.fixture
def gm(campaign):
    return Browser(campaign.owner)

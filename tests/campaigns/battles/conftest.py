import pytest

from tests.campaigns.battles.playing import make_battle, type_turn


@pytest.fixture
def battle(campaign):
    return make_battle(campaign.owner)


@pytest.fixture
def cloudy(gm_client, battle):
    """Pleasant (7) with a west wind, and one cloud 6″ from west and 23″ from north."""
    type_turn(gm_client, battle, (3, 4), (2,), (1,), (3, 3, 1, 0))
    return battle


@pytest.fixture
def twister(gm_client, campaign):
    """A Middle-earth tornado that touches down at (10, 15) and travels 10″."""
    battle = make_battle(campaign.owner, "middle-earth", opening=3)
    type_turn(gm_client, battle, (1, 2))
    type_turn(gm_client, battle, (3, 3), (4,), (1, 2, 3, 4, 6, 6, 2, 1))
    return battle

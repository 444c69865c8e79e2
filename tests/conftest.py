import gc
from functools import partial
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from campaigns.sample.story import make_sample
from scripts.server import Install
from scripts.small_campaign import small_campaign
from tests.factories import UserFactory, first_party, make_campaign

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


def pytest_collection_finish():
    """The modules and the tests last the whole run, so the garbage collector need not walk them again."""
    gc.freeze()


@pytest.fixture(scope="session")
def shared():
    """Reference files that are kept beside the checkout, not in it."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("needs the reference files in ../shared")
    return folder


@pytest.fixture
def campaign(db):
    return make_campaign()


@pytest.fixture
def party(campaign):
    return first_party(campaign)


@pytest.fixture
def gm_client(client, campaign):
    client.force_login(campaign.owner)
    return client


@pytest.fixture
def install(tmp_path):
    """Runs the real command in a process of its own, on SQLite in an empty data folder."""
    return Install(tmp_path)


@pytest.fixture
def played(db):
    """A campaign with two parties, rulings, notes, a battle and a disease check."""
    return small_campaign(UserFactory())


@pytest.fixture
def short_sample(monkeypatch):
    """For tests that only pass through the route that opens the sample, which takes seconds to play whole."""
    monkeypatch.setattr("campaigns.views.home.make_sample", partial(make_sample, days=3, hexes=9))

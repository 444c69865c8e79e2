import pytest

from tests.browser.helpers import sign_in


@pytest.fixture
def table(page, party):
    sign_in(page, party.campaign.owner)
    page.goto(party.get_absolute_url())
    return page

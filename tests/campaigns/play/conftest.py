import pytest

from tests.factories import first_party, make_campaign, rule


@pytest.fixture
def dry_party(db):
    """On grassland, ruled clear and mild until day 79, so that a test makes its own weather."""
    party = first_party(make_campaign(climate="BWh"))
    rule(party, first_day=-20, days=100, sky="clear", high_f=60, wind_mph=5)
    rule(party, first_day=-20, ground="dry")
    return party

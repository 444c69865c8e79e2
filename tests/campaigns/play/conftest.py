import pytest

from tests.factories import first_party, make_campaign, rule, skip


@pytest.fixture
def dry_party(db):
    """On grassland, ruled clear and mild until day 79, so that a test makes its own weather."""
    party = first_party(make_campaign(climate="BWh"))
    rule(party, first_day=-20, days=100, sky="clear", high_f=60, wind_mph=5)
    rule(party, first_day=-20, ground="dry")
    return party


@pytest.fixture
def soaked(dry_party):
    """It lists no characters, and owes a check today, day 7."""
    rule(dry_party, days=12, sky="rainy")
    skip(dry_party, 6)
    return dry_party

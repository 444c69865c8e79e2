import pytest

from campaigns.models import Campaign
from campaigns.play.campaigns import delete_campaign
from tests.factories import make_campaign
from weather.errors import InputError


def test_the_name_typed_to_delete_a_campaign_forgives_case_accents_quotes_and_spaces(db):
    campaign = make_campaign(name="Dûn’s  March")
    with pytest.raises(InputError, match="Type the name"):
        delete_campaign(campaign=campaign, revision=campaign.revision, typed_name="Dun")
    delete_campaign(campaign=campaign, revision=campaign.revision, typed_name=" dun's march")
    assert not Campaign.objects.exists()

from django.db.models import Max

from campaigns.models import Campaign


def today_of(campaign: Campaign) -> int:
    """Parties have their own dates; the campaign's is that of the one furthest ahead."""
    return int(campaign.parties.aggregate(latest=Max("day"))["latest"])

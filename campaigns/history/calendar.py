from django.db.models import Max

from campaigns.models import Campaign


def foremost_day(campaign: Campaign) -> int:
    """Parties have their own dates; the campaign's is that of the one furthest ahead."""
    return int(campaign.parties.aggregate(latest=Max("day"))["latest"])


def hindmost_day(campaign: Campaign) -> int:
    """The date of the party that is furthest behind, among those that still play."""
    return campaign.parties.order_by("-active", "day").values_list("day", flat=True)[0]

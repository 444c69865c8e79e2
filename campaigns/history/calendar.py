"""The latest and earliest current dates among a campaign's parties."""

from campaigns.models import Campaign


def foremost_day(campaign: Campaign) -> int:
    """The date of the party that is furthest ahead, among those that still play."""
    return campaign.parties.order_by("-active", "-day").values_list("day", flat=True)[0]


def hindmost_day(campaign: Campaign) -> int:
    """The date of the party that is furthest behind, among those that still play."""
    return campaign.parties.order_by("-active", "day").values_list("day", flat=True)[0]

"""The `--party` option of the commands that act on one party."""

from django.core.management.base import CommandParser

from campaigns.access.campaigns import party_named
from campaigns.models import Campaign, Party


def add_party_option(parser: CommandParser) -> None:
    parser.add_argument("--party", metavar="NAME", help="default: the oldest party in play")


def chosen_party(campaign: Campaign, name: str | None) -> Party:
    return party_named(campaign, name) if name else campaign.parties.filter(active=True)[0]

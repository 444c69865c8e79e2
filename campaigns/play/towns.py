"""Making, replacing and revoking a hex's town link."""

from campaigns.models import Hex, TownLink
from campaigns.models.keys import new_token
from campaigns.play.revision import writing
from weather.errors import InputError

MAX_TOWN_LINKS = 20


def make_town_link(*, hex: Hex, revision: int) -> TownLink:
    """If the hex has one, it gets a new address and keeps its webhook. The old address stops working."""
    campaign = hex.campaign
    with writing(campaign, revision):
        if campaign.town_links.exclude(hex_key=hex.key).count() >= MAX_TOWN_LINKS:
            raise InputError(f"A campaign can have {MAX_TOWN_LINKS} town links. Revoke one first.")
        return campaign.town_links.update_or_create(hex_key=hex.key, defaults={"token": new_token()})[0]


def revoke_town_link(*, town: TownLink, revision: int) -> None:
    """Its webhook goes with it."""
    with writing(town.campaign, revision):
        town.delete()

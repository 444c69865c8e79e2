from django import template

from campaigns.history.hexes import hexes_within
from campaigns.history.maps import conditions, tiles
from campaigns.history.world import World
from campaigns.maps.nearby import RINGS, nearby
from campaigns.models import Party

register = template.Library()


@register.inclusion_tag("map/nearby.html", takes_context=True)
def nearby_map(context: template.Context, world: World, party: Party) -> dict[str, object]:
    campaign, here = world.campaign, party.hex.position
    hexes = hexes_within(campaign, here, RINGS)
    shown: dict[str, object] = {"campaign": campaign, "party": party, "units": context["units"]}
    if len(hexes) > 1:
        today = conditions(world, hexes, party.day, party)
        shown["nearby"] = nearby(campaign.grid, here, tiles(world, hexes), today)
    return shown

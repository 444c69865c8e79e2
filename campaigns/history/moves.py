"""Tells the GM when Travel or Fast travel takes a party further than its day's miles would."""

from collections.abc import Sequence

from campaigns.history.hexes import in_box_round
from campaigns.history.journeys import land_of, no_boat
from campaigns.history.routes import lands_of, search_for
from campaigns.models import Hex, Party
from weather.journey.costs import Land
from weather.journey.march import Progress, march, tolls_along
from weather.overland.travel import miles_earned
from weather.units import Units


def too_far_for_a_day(party: Party, start: Hex, goal: Hex, day: int, units: Units) -> str:
    """Empty if that day's miles pay for any way there."""
    if start == goal:
        return ""
    campaign, miles = party.campaign, _miles_on(party, day)
    hexes = campaign.grid.distance(start.position, goal.position)
    if hexes <= (reach := int(round(miles / campaign.scale.least_cost, 6))):
        lands, _ = lands_of(campaign.hexes.filter(in_box_round(start.position, reach)))
        way, arrives = search_for(party, lands, start, goal)
        if arrives and _is_paid(party, [lands[position] for position in (start.position, *way)], miles):
            return ""
    return _warning(party, goal, hexes, miles, units)


def too_much_crossed_today(party: Party, units: Units) -> str:
    """Empty if today's miles pay for every hex that the party has crossed since it woke."""
    today, miles = party.days.select_related("woke").get(day=party.day), _miles_on(party, party.day)
    hexes = {hex.key: hex for hex in party.campaign.hexes.filter(key__in=set(today.route))}
    route = [today.woke, *(hexes[key] for key in today.route)]
    if _is_paid(party, [*map(land_of, route)], miles):
        return ""
    return _warning(party, route[-1], len(route) - 1, miles, units)


def _miles_on(party: Party, day: int) -> float:
    return miles_earned(party.days.select_related("weather").get(day=day).weather.as_weather(), party.means)


def _is_paid(party: Party, lands: Sequence[Land], miles: float) -> bool:
    tolls = tolls_along(lands, party.campaign.scale, party.means)
    return march(Progress(), miles, tolls).entered == len(lands) - 1


def _warning(party: Party, goal: Hex, hexes: int, miles: float, units: Units) -> str:
    distance = hexes * party.campaign.hex_miles
    hard = " of hard going" if distance <= miles else ""
    return no_boat(party, goal) or (
        f"That is more than the day allows: {units.distance(distance)}{hard}, "
        f"on a day that earns {units.distance(miles)}."
    )

"""Finds a party's route on its campaign's map, and says why when there is none."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from django.db.models import QuerySet

from campaigns.batches import batches
from campaigns.history.journeys import no_boat
from campaigns.models import Hex, Party
from weather.errors import InputError
from weather.grid import Position
from weather.journey.costs import Land
from weather.journey.route import Search, cheapest_route

MAX_WAYPOINTS = 20
MAX_ROUTE_HEXES = 10_000


def route_for(party: Party, stops: Sequence[Hex]) -> list[list[Hex]]:
    """For each stop, the hexes to enter on the way to it."""
    if len(stops) > MAX_WAYPOINTS + 1:
        raise InputError(f"A journey has at most {MAX_WAYPOINTS} waypoints.", field="via")
    for hex in (party.hex, *stops):
        if refusal := no_boat(party, hex):
            raise InputError(f"{refusal} Give it one under Parties.")
    lands, ids = lands_of(party.campaign.hexes.all())
    ways = []
    for start, goal in pairwise([party.hex, *stops]):
        search = search_for(party, lands, start, goal)
        if not search.arrives:
            raise InputError(_no_way(party, lands, (search.way or [start.position])[-1], goal))
        ways.append([ids[position] for position in search.way])
    if sum(map(len, ways)) > MAX_ROUTE_HEXES:
        raise InputError(f"That route is over {MAX_ROUTE_HEXES:,} hexes. Plan it in parts.")
    wanted = list({pk for way in ways for pk in way})
    hexes = {hex.pk: hex for batch in batches(wanted) for hex in party.campaign.hexes.filter(pk__in=batch)}
    return [[hexes[pk] for pk in way] for way in ways]


def lands_of(hexes: QuerySet[Hex]) -> tuple[dict[Position, Land], dict[Position, int]]:
    rows = [
        (Position(column, row), Land(terrain, paved_road), pk)
        for column, row, terrain, paved_road, pk in hexes.values_list(
            "column", "row", "terrain", "paved_road", "pk"
        )
    ]
    return {position: land for position, land, _ in rows}, {position: pk for position, _, pk in rows}


def search_for(party: Party, lands: Mapping[Position, Land], start: Hex, goal: Hex) -> Search:
    campaign = party.campaign
    return cheapest_route(campaign.grid, lands, start.position, goal.position, campaign.scale, party.means)


def _no_way(party: Party, lands: Mapping[Position, Land], nearest: Position, goal: Hex) -> str:
    grid = party.campaign.grid
    last = party.campaign.hexes.get(**nearest._asdict())
    left = grid.distance(nearest, goal.position)
    # Any hex that is nearer to the goal and on the map must be sea, or the search would have entered it.
    is_shore = any(at in lands and grid.distance(at, goal.position) < left for at in grid.neighbours(nearest))
    cause = "lies the sea, and the party has no boat" if is_shore else "the map has a gap"
    cure = "Give it one under Parties." if is_shore else "Add the missing hexes, or use Travel."
    return f"There is no way to {goal}: beyond {last} {cause}. {cure}"

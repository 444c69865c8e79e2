"""Hexes, their weather and parties' trails, as the plain values that maps are drawn from."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import takewhile
from operator import or_

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaigns.history.days import survey_readings
from campaigns.history.lookalikes import HexRow, likenesses, rows_of
from campaigns.history.world import HexLike, World
from campaigns.maps.chart import Chart
from campaigns.maps.layers import Layer
from campaigns.maps.lines import Route
from campaigns.maps.tiles import ClimateName, Conditions, RegionName, Tile, Trail
from campaigns.models import Campaign, Hex, Party, PartyDay, Visit
from weather.terrain import Terrain
from weather.units import Units

TRAIL_DAYS = 120


def seen_by(party: Party) -> QuerySet[Hex]:
    return seen_by_any(party.campaign, [party.pk])


def seen_by_any(campaign: Campaign, parties: Iterable[int]) -> QuerySet[Hex]:
    # A look-up for each hex, because a list of all that a party has seen grows with its age.
    visited = Exists(Visit.objects.filter(party__in=list(parties), hex=OuterRef("pk")))
    return campaign.hexes.filter(Q(revealed=True) | visited)


def chart(
    world: World, hexes: QuerySet[Hex], parties: Sequence[Party], layer: Layer, day: int, units: Units
) -> Chart:
    """Travel speeds are for the first of the parties."""
    rows = rows_of(hexes)
    daily = _shared_conditions(world, rows, day, parties[0], layer.needs_ground) if layer.daily else []
    ahead = routes_ahead([party for party in parties if day >= party.day], rows)
    return Chart(
        world.campaign.grid, layer, units, tiles(world, rows), daily, trails(parties, rows, day), ahead
    )


def routes_ahead(parties: Sequence[Party], hexes: Sequence[Hex | HexRow]) -> list[Route]:
    """Each journey under way, for as long as it keeps to these hexes."""
    journeys = [(party.hex.position, journey.legs) for party in parties if (journey := party.under_way)]
    known = {hex.key: hex for hex in hexes} if journeys else {}
    routes = []
    for start, legs in journeys:
        shown = [known[leg.key].position for leg in takewhile(lambda leg: leg.key in known, legs)]
        routes.append(Route([start, *shown], arrives=len(shown) == len(legs)))
    return routes


def tiles(world: World, hexes: Sequence[Hex | HexRow]) -> list[Tile]:
    climates = {code: ClimateName(code, one.name, one.koppen) for code, one in world.climates.items()}
    regions = {pk: RegionName(region.key, region.name) for pk, region in world.regions.items()}
    terrains = {terrain.value: terrain for terrain in Terrain}
    return [
        Tile(
            hex.position,
            hex.label,
            hex.name,
            terrains[hex.terrain],
            hex.elevation_ft,
            climates[hex.climate],
            regions[hex.region_id],
            hex.revealed,
            hex.paved_road,
        )
        for hex in hexes
    ]


def conditions(
    world: World, hexes: Sequence[HexLike], day: int, party: Party, ground: bool = True
) -> list[Conditions]:
    """Without `ground`, the ground and the travel factor are left out, which can be far quicker."""
    days = survey_readings(world, hexes, day, ground=ground)
    return [Conditions.of(one, party.keeps_to_road) if ground else Conditions.of_the_air(one) for one in days]


def _shared_conditions(
    world: World, rows: Sequence[HexRow], day: int, party: Party, ground: bool
) -> list[Conditions]:
    alike = likenesses(world, rows, day, ground)
    one_of_each = dict(zip(alike, rows, strict=True))
    hexes = list(one_of_each.values())
    found = dict(zip(one_of_each, conditions(world, hexes, day, party, ground), strict=True))
    return [found[likeness] for likeness in alike]


def trails(parties: Sequence[Party], hexes: Sequence[HexRow], day: int) -> list[Trail]:
    """Up to the morning of a past day, and otherwise to where each party is now."""
    now = {party.pk: party.day for party in parties}
    spans = (Q(party=pk, day__range=(min(day, last) - TRAIL_DAYS, day)) for pk, last in now.items())
    lived = PartyDay.objects.filter(reduce(or_, spans)).order_by("day")
    walked: dict[int, list[str]] = defaultdict(list)
    for pk, number, woke, route in lived.values_list("party", "day", "woke__key", "route"):
        for key in [woke] if number == day < now[pk] else [woke, *route]:
            if walked[pk][-1:] != [key]:
                walked[pk].append(key)
    wanted = {key for keys in walked.values() for key in keys}
    positions = {hex.key: hex.position for hex in hexes if hex.key in wanted}
    found = (
        Trail(one.name, [positions[key] for key in walked[one.pk] if key in positions]) for one in parties
    )
    return [trail for trail in found if trail.positions]

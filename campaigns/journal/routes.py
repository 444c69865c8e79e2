"""Reads the routes that parties took on the journal's days, and the hexes that the reader may see."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from django.db.models import QuerySet

from campaigns.batches import BATCH
from campaigns.history.maps import seen_by_any
from campaigns.journal.entries import HexName
from campaigns.journal.selection import Selection
from campaigns.models import Hex
from weather.grid import Position


class Stop(NamedTuple):
    position: Position
    hex: HexName


class Step(NamedTuple):
    day: int
    start: Stop
    end: Stop


class Route(NamedTuple):
    """`steps` has gaps where the filters leave days out. `camps` has a hex for each night."""

    party: str
    steps: list[Step]
    camps: list[Stop]


# Each day's number, and the keys of its hexes from the one that the party woke in.
_Days = Sequence[tuple[int, Sequence[str]]]


def read_routes(selection: Selection) -> tuple[list[Route], QuerySet[Hex]]:
    """The routes of the parties that moved, and the hexes that a map of them may show."""
    lived = defaultdict(list)
    rows = selection.days().order_by("party_id", "day").values_list("party", "day", "woke__key", "route")
    for party, day, woke, route in rows:
        lived[party].append((day, [woke, *route]))
    moved = {party: days for party, days in lived.items() if any(len(keys) > 1 for _, keys in days)}
    hexes = selection.campaign.hexes.all() if selection.for_gm else seen_by_any(selection.campaign, lived)
    if not moved:
        return [], hexes
    stops = _stops(hexes, {key for days in moved.values() for _, keys in days for key in keys})
    names = dict(selection.parties().values_list("pk", "name"))
    routes = (_route(names[party], days, stops) for party, days in moved.items())
    return [route for route in routes if route.steps], hexes


def _stops(hexes: QuerySet[Hex], keys: Collection[str]) -> dict[str, Stop]:
    # More keys than a statement may hold are picked from the whole map, which is still one query.
    wanted = hexes.filter(key__in=keys) if len(keys) <= BATCH else hexes
    return {
        key: Stop(Position(column, row), HexName(label, name))
        for key, column, row, label, name in wanted.values_list("key", "column", "row", "label", "name")
        if key in keys
    }


def _route(party: str, days: _Days, stops: Mapping[str, Stop]) -> Route:
    steps = [
        Step(day, stops[start], stops[end])
        for day, keys in days
        for start, end in pairwise(keys)
        if start != end and start in stops and end in stops
    ]
    return Route(party, steps, [stops[keys[-1]] for _, keys in days if keys[-1] in stops])

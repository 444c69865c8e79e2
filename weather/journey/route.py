"""The cheapest route between two hexes. It ignores the weather, so it gives none of it away."""

from collections.abc import Callable, Mapping
from functools import cache
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from weather.grid import Layout, Position
from weather.journey.costs import Land, Scale
from weather.overland.travel import Means

# Costs are added as whole numbers, so that equal routes tie exactly.
STEPS_A_MILE = 10**6


class Search(NamedTuple):
    """The hexes to enter. If there is no way, they lead as near to the goal as the party can get."""

    way: list[Position]
    arrives: bool


def cheapest_route(
    layout: Layout,
    lands: Mapping[Position, Land],
    start: Position,
    goal: Position,
    scale: Scale,
    means: Means,
) -> Search:
    """By Dijkstra's method. Of equally cheap routes, it takes the one nearest to a straight line."""

    @cache
    def price(here: Land, there: Land) -> int | None:
        cost = scale.cost(here, there, means)
        return None if cost is None else round(cost * STEPS_A_MILE)

    straying = _distance_from_line(layout, start, goal)
    best: dict[Position, tuple[float, float]] = {start: (0, 0)}
    came_from: dict[Position, Position] = {}
    queue = [(best[start], start)]
    while queue:
        spent, here = heappop(queue)
        if here == goal:
            return Search(_way_to(goal, came_from), arrives=True)
        if spent > best[here]:
            continue
        strayed = spent[1] + straying(here)
        for there in layout.neighbours(here):
            if there in lands and (step := price(lands[here], lands[there])) is not None:
                total = (spent[0] + step, strayed)
                if total < best.get(there, (inf, inf)):
                    best[there], came_from[there] = total, here
                    heappush(queue, (total, there))
    nearest = min(best, key=lambda position: (layout.distance(position, goal), best[position], position))
    return Search(_way_to(nearest, came_from), arrives=False)


def _distance_from_line(layout: Layout, start: Position, goal: Position) -> Callable[[Position], int]:
    """Gives how far a hex is from the straight line, on a scale that is good only for comparing."""
    (x0, y0), (x1, y1) = layout.centre(start), layout.centre(goal)

    def distance(position: Position) -> int:
        x, y = layout.centre(position)
        return round(abs((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) * 100)

    return distance


def _way_to(end: Position, came_from: Mapping[Position, Position]) -> list[Position]:
    way = []
    while end in came_from:
        way.append(end)
        end = came_from[end]
    return way[::-1]

"""`RouteMap`: the parties' routes over the terrain round them, as the pages and the PDF both draw it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import cos, sin, tau
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.text import get_text_list

from campaigns.history.world import calendar_of
from campaigns.journal.routes import Route, Stop, read_routes
from campaigns.journal.selection import Selection
from campaigns.maps.layers import Key, draw_terrain
from campaigns.maps.plate import Box, Plate
from campaigns.maps.shapes import HEX, LANE, RADIUS, Point, Shapes
from campaigns.models import Hex
from weather.calendar import Calendar
from weather.grid import Layout, Position
from weather.terrain import Terrain

MARGIN = 5 * HEX // 2
NARROWEST, WIDEST = 0.9, 1.8
"""The limits of the frame's width over its height."""
SIDE_BY_SIDE = 7
"""How far from the hexes' centres each of several lines runs, so that none hides another."""
NAMED_IN_SUMMARY = 4


class Pen(NamedTuple):
    """`ink` is a colour's name in tokens.css. `dashes` are in widths of the line, whose ends are round."""

    ink: str
    dashes: tuple[float, ...] = ()


PENS = (
    Pen("accent"),
    Pen("info", (2.5, 2.2)),
    Pen("ink", (0, 1.9)),
    Pen("good", (3.5, 2, 0, 2)),
    Pen("mud", (6, 2.4)),
    Pen("wet", (3.5, 1.8, 0, 1.8, 0, 1.8)),
)


class RouteLine(NamedTuple):
    """A party's route as drawn. `number` is empty on a map of one party."""

    party: str
    summary: str
    number: str
    pen: Pen
    strokes: list[list[Point]]
    start: Point
    end: Point
    camps: list[Point]

    @property
    def path(self) -> str:
        return "".join("M" + " ".join(f"{x} {y}" for x, y in stroke) for stroke in self.strokes)


class RouteMap(NamedTuple):
    """`plate.box` is the frame. `names` are in order of priority. `left_out` counts undrawn routes."""

    plate: Plate
    legend: list[Key]
    terrains: dict[Point, Terrain]
    lines: list[RouteLine]
    names: dict[Point, str]
    left_out: int
    for_gm: bool


def route_map(selection: Selection) -> RouteMap | None:
    """None if no party moved on these days."""
    routes, hexes = read_routes(selection)
    if not routes:
        return None
    layout, calendar = selection.campaign.grid, calendar_of(selection.campaign)
    drawn, centre = _longest(routes, layout), Shapes(layout).centre
    frame = _frame([centre(position) for position in {stop.position for stop in _stops(drawn)}])
    terrains, named = _hexes_in(frame, layout, hexes)
    plate, legend = draw_terrain(layout, terrains)
    return RouteMap(
        plate=plate._replace(box=frame),
        legend=legend,
        terrains={centre(position): terrain for position, terrain in terrains.items()},
        lines=[_line(route, index, len(drawn), layout, calendar) for index, route in enumerate(drawn)],
        names={centre(position): name for position, name in _names(drawn, named).items()},
        left_out=len(routes) - len(drawn),
        for_gm=selection.for_gm,
    )


def _length(route: Route, layout: Layout) -> int:
    return sum(layout.distance(step.start.position, step.end.position) for step in route.steps)


def _longest(routes: Sequence[Route], layout: Layout) -> list[Route]:
    """The longest routes, one for each pen, in the order given."""
    by_length = sorted(range(len(routes)), key=lambda index: -_length(routes[index], layout))
    return [routes[index] for index in sorted(by_length[: len(PENS)])]


def _stops(routes: Iterable[Route]) -> Iterator[Stop]:
    for route in routes:
        yield from route.camps
        yield from (stop for step in route.steps for stop in (step.start, step.end))


def _frame(points: Sequence[Point]) -> Box:
    """The frame fits the routes alone, so it does not show players where the map ends."""
    xs, ys = zip(*points, strict=True)
    width, height = max(xs) - min(xs) + 2 * MARGIN, max(ys) - min(ys) + 2 * MARGIN
    width, height = max(width, round(height * NARROWEST)), max(height, round(width / WIDEST))
    return Box((min(xs) + max(xs) - width) // 2, (min(ys) + max(ys) - height) // 2, width, height)


def _hexes_in(
    frame: Box, layout: Layout, hexes: QuerySet[Hex]
) -> tuple[dict[Position, Terrain], dict[Position, str]]:
    """The terrain of each hex that reaches into the frame, and the names of those that have one."""
    left, right = frame.x - RADIUS, frame.x + frame.width + RADIUS
    top, bottom = frame.y - RADIUS, frame.y + frame.height + RADIUS
    across, down = (LANE, HEX) if layout.flat else (HEX, LANE)
    near = hexes.filter(
        column__range=(left // across, right // across), row__range=(top // down, bottom // down)
    ).order_by("column", "row")
    centre, terrains, names = Shapes(layout).centre, {}, {}
    for column, row, terrain, name in near.values_list("column", "row", "terrain", "name"):
        x, y = centre(position := Position(column, row))
        if left < x < right and top < y < bottom:
            terrains[position] = Terrain(terrain)
            if name:
                names[position] = name
    return terrains, names


def _names(routes: Sequence[Route], named: dict[Position, str]) -> dict[Position, str]:
    """The routes' ends, then the named hexes on them, then those off them."""
    ends = [stop for route in routes for stop in (route.steps[-1].end, route.steps[0].start)]
    stops = [*sorted(ends, key=lambda stop: not stop.hex.name), *_named_stops(routes)]
    return {stop.position: stop.hex.name or stop.hex.label for stop in stops} | named


def _named_stops(routes: Sequence[Route]) -> list[Stop]:
    """The routes' hexes that have a name, with the longest stay first."""
    nights = Counter(stop for route in routes for stop in route.camps)
    return sorted(
        dict.fromkeys(stop for stop in _stops(routes) if stop.hex.name), key=lambda one: -nights[one]
    )


def _line(route: Route, index: int, count: int, layout: Layout, calendar: Calendar) -> RouteLine:
    centre = Shapes(layout).centre
    angle, aside = tau * (index / count + 1 / 8), SIDE_BY_SIDE if count > 1 else 0

    def point(stop: Stop) -> Point:
        x, y = centre(stop.position)
        return x + round(aside * cos(angle)), y + round(aside * sin(angle))

    return RouteLine(
        party=route.party,
        summary=_summary(route, layout, calendar),
        number=str(index + 1) if count > 1 else "",
        pen=PENS[index],
        strokes=_strokes((point(step.start), point(step.end)) for step in route.steps),
        start=point(route.steps[0].start),
        end=point(route.steps[-1].end),
        camps=list(map(point, dict.fromkeys(route.camps))),
    )


def _strokes(steps: Iterable[tuple[Point, Point]]) -> list[list[Point]]:
    """Each stretch once, however often it was walked: dashes drawn twice would fill each other's gaps."""
    strokes: list[list[Point]] = []
    drawn = set()
    for start, end in steps:
        if (start, end) not in drawn:
            drawn |= {(start, end), (end, start)}
            if not strokes or strokes[-1][-1] != start:
                strokes.append([start])
            strokes[-1].append(end)
    return strokes


def _summary(route: Route, layout: Layout, calendar: Calendar) -> str:
    first, last, length = route.steps[0], route.steps[-1], _length(route, layout)
    where = "and back" if first.start == last.end else f"to {last.end.hex}"
    chief = [stop for stop in _named_stops([route]) if stop not in (first.start, last.end)][:NAMED_IN_SUMMARY]
    if passed := [stop.hex.name for stop in dict.fromkeys(step.end for step in route.steps) if stop in chief]:
        where += f", by way of {get_text_list(passed, 'and')}"
    when = " to ".join(map(calendar.label, sorted({first.day, last.day})))
    return f"From {first.start.hex} {where}: {length:,} {'hex' if length == 1 else 'hexes'}, {when}."

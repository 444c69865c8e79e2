"""Lines across a map: roads, and the routes of journeys."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from campaigns.maps.shapes import Point, Shapes
from campaigns.maps.tiles import Tile
from weather.grid import Layout, Position
from weather.terrain import Terrain


class Route(NamedTuple):
    """From a party's hex. `arrives` is false if it goes on beyond what is shown."""

    positions: Sequence[Position]
    arrives: bool
    waypoints: Sequence[Position] = ()
    camps: Sequence[Position] = ()


class RouteLine(NamedTuple):
    path: str
    end: Point | None
    waypoints: list[Point]
    camps: list[Point]


def path_through(layout: Layout, positions: Iterable[Position]) -> str:
    centre = Shapes(layout).centre
    return "M" + " ".join("{} {}".format(*centre(position)) for position in positions)


def route_line(layout: Layout, route: Route) -> RouteLine:
    centre = Shapes(layout).centre
    return RouteLine(
        path_through(layout, route.positions),
        centre(route.positions[-1]) if route.arrives else None,
        [*map(centre, route.waypoints)],
        [*map(centre, dict.fromkeys(route.camps))],
    )


def road_path(layout: Layout, tiles: Iterable[Tile]) -> str:
    """Joins each paved hex to its paved neighbours. One that has none is a dot."""
    paved = {tile.position for tile in tiles if tile.paved_road and tile.terrain is not Terrain.SEA}
    return "".join(
        path_through(layout, (here, there))
        for here in sorted(paved)
        for there in [near for near in layout.neighbours(here) if near in paved] or [here]
        if there >= here
    )

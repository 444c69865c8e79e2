"""The small map of the hexes round a party, for the table page."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from campaigns.maps.layers import terrain_key
from campaigns.maps.lines import Route, RouteLine, road_path, route_line
from campaigns.maps.plate import Look, Plate, draw
from campaigns.maps.shapes import Point, Shapes
from campaigns.maps.tiles import Conditions, Tile
from weather.grid import Layout, Position
from weather.terrain import Terrain

RINGS = 2


class Stop(NamedTuple):
    """A hex of the small map. `key` is its shortcut: 1 to 6 for the neighbours, clockwise from the top."""

    tile: Tile
    conditions: Conditions
    at: Point
    key: int | None


class Nearby(NamedTuple):
    plate: Plate
    here: Position
    stops: list[Stop]
    roads: str
    route_lines: list[RouteLine]


def nearby(
    layout: Layout,
    here: Position,
    tiles: Sequence[Tile],
    conditions: Sequence[Conditions],
    routes: Sequence[Route],
) -> Nearby:
    centre, bearing = Shapes(layout).centre, partial(layout.bearing, here)
    keys = {at: key for key, at in enumerate(sorted(layout.neighbours(here), key=bearing), start=1)}
    looks = {tile.position: Look(terrain_key(tile.terrain).colour, None) for tile in tiles}
    sea = {tile.position for tile in tiles if tile.terrain is Terrain.SEA}
    stops = [
        Stop(tile, today, centre(tile.position), keys.get(tile.position))
        for tile, today in zip(tiles, conditions, strict=True)
    ]
    stops.sort(key=lambda stop: (layout.distance(here, stop.tile.position), bearing(stop.tile.position)))
    return Nearby(
        draw(layout, looks, sea),
        here,
        stops,
        road_path(layout, tiles),
        [route_line(layout, one) for one in routes],
    )

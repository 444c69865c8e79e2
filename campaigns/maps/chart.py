"""A whole map on one day, ready for the page."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from campaigns.maps.layers import Drawing, Layer, draw_layer
from campaigns.maps.lines import Route, RouteLine, path_through, road_path, route_line
from campaigns.maps.shapes import Point, Shapes
from campaigns.maps.tiles import Conditions, Tile, Trail
from weather.grid import Layout, Position
from weather.terrain import Terrain
from weather.units import Units


class Track(NamedTuple):
    """The trails that end in one hex, and the names of the parties that stand there."""

    at: Point
    names: list[str]
    paths: list[str]


class Chart(NamedTuple):
    """`conditions` go with `tiles`, one for one; a layer that is not daily has none."""

    layout: Layout
    layer: Layer
    units: Units
    tiles: list[Tile]
    conditions: list[Conditions]
    trails: list[Trail]
    routes: Sequence[Route] = ()

    def drawing(self) -> Drawing:
        values = map(self.layer.value, self.conditions if self.layer.daily else self.tiles)
        by_position = dict(zip((tile.position for tile in self.tiles), values, strict=True))
        sea = {tile.position for tile in self.tiles if tile.terrain is Terrain.SEA}
        return draw_layer(self.layout, self.layer, by_position, sea, self.units)

    def tracks(self) -> list[Track]:
        centre = Shapes(self.layout).centre
        tracks: dict[Position, Track] = {}
        for party, positions in self.trails:
            track = tracks.setdefault(positions[-1], Track(centre(positions[-1]), [], []))
            track.names.append(party)
            track.paths.append(path_through(self.layout, positions))
        return list(tracks.values())

    def route_lines(self) -> list[RouteLine]:
        return [route_line(self.layout, route) for route in self.routes]

    def roads(self) -> str:
        return road_path(self.layout, self.tiles)

    def placings(self) -> str:
        """JSON for static/js/map/hexes.js, which then needs no geometry of its own."""
        centre = Shapes(self.layout).centre
        rows = [(*centre(tile.position), *tile.position, tile.label, tile.name) for tile in self.tiles]
        return json.dumps(rows, separators=(",", ":"))

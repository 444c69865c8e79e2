"""A whole map on one day, ready for the page."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from campaigns.maps.layers import SKY, Drawing, Key, Layer, draw_layer, draw_terrain
from campaigns.maps.lines import Route, RouteLine, path_through, road_path, route_line
from campaigns.maps.plate import Box
from campaigns.maps.shapes import HEX, Point, Shapes
from campaigns.maps.sky import SkyDrawing, draw_sky, texture_keys
from campaigns.maps.tiles import Conditions, Tile, Trail
from weather.grid import Layout, Position
from weather.overland.drift import DRIFT_MILES_A_DAY
from weather.terrain import Terrain
from weather.units import Units


class Track(NamedTuple):
    """The trails that end in one hex, and the names of the parties that stand there."""

    at: Point
    names: list[str]
    paths: list[str]


class Underlay(NamedTuple):
    """The GM's picture, or the part of it that players may see."""

    url: str
    box: Box


class Chart(NamedTuple):
    """`conditions` go with `tiles`, one for one; a layer that is not daily has none.

    `hex_miles` is given only where the weather drifts.
    """

    layout: Layout
    layer: Layer
    units: Units
    tiles: list[Tile]
    conditions: list[Conditions]
    trails: list[Trail]
    routes: Sequence[Route] = ()
    hex_miles: float | None = None
    picture: Underlay | None = None

    def drawing(self) -> Drawing:
        """For the Sky layer, this is the terrain under the weather."""
        if self.layer is SKY:
            return self._land()[0]
        values = map(self.layer.value, self.conditions if self.layer.daily else self.tiles)
        by_position = dict(zip((tile.position for tile in self.tiles), values, strict=True))
        sea = {tile.position for tile in self.tiles if tile.terrain is Terrain.SEA}
        return draw_layer(self.layout, self.layer, by_position, sea, self.units)

    def sky(self) -> SkyDrawing | None:
        if self.layer is not SKY:
            return None
        return draw_sky(self.layout, tuple(tile.position for tile in self.tiles), self.conditions, self.units)

    def textures(self) -> list[Key]:
        return texture_keys(self.units)

    def land_version(self) -> str:
        """A checksum of the land under the Sky layer, so that a page which has it is not sent it again."""
        if self.layer is not SKY:
            return ""
        return f"{crc32(f'{self.roads()}{self.picture}'.encode(), self._land()[1]):x}"

    def drift(self) -> int:
        """How far east the weather moves in a day, in the map's units."""
        return round(DRIFT_MILES_A_DAY / self.hex_miles * HEX) if self.hex_miles else 0

    def _land(self) -> tuple[Drawing, int]:
        return _draw_land(self.layout, tuple((tile.position, tile.terrain) for tile in self.tiles))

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


@lru_cache(maxsize=8)
def _draw_land(layout: Layout, terrains: tuple[tuple[Position, Terrain], ...]) -> tuple[Drawing, int]:
    """With a checksum of the drawing."""
    drawing = draw_terrain(layout, dict(terrains))
    return drawing, crc32(repr(drawing).encode())

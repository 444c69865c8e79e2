"""Draws the hexes of a map import before they are saved."""

from collections.abc import Mapping

from campaigns.maps.layers import LAYERS, Drawing, draw_layer, draw_terrain
from campaigns.maps.tiles import ClimateName
from campaigns.models import Hex
from weather.climate import Climate
from weather.grid import Layout
from weather.terrain import Terrain
from weather.units import Units


def draw_preview(layout: Layout, hexes: list[Hex], climates: Mapping[str, Climate] | None) -> Drawing:
    """Draws the hexes' terrain or, if the campaign's `climates` are given, their climates."""
    if climates is None:
        return draw_terrain(layout, {hex.position: Terrain(hex.terrain) for hex in hexes})
    names = {code: ClimateName(code, each.name, each.koppen) for code, each in climates.items()}
    sea = {hex.position for hex in hexes if hex.terrain == Terrain.SEA}
    values = {hex.position: names[hex.climate] for hex in hexes}
    return draw_layer(layout, LAYERS["climate"], values, sea, Units.IMPERIAL)

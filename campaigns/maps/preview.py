from campaigns.history.world import climates_of
from campaigns.maps.layers import LAYERS, Drawing, draw_layer, draw_terrain
from campaigns.maps.tiles import ClimateName
from campaigns.models import Campaign, Hex
from weather.grid import Layout
from weather.terrain import Terrain
from weather.units import Units


def draw_preview(campaign: Campaign, layout: Layout, hexes: list[Hex], *, climates: bool) -> Drawing:
    """Hexes that an import has yet to save."""
    if not climates:
        return draw_terrain(layout, {hex.position: Terrain(hex.terrain) for hex in hexes})
    names = {code: ClimateName(code, each.name, each.koppen) for code, each in climates_of(campaign).items()}
    sea = {hex.position for hex in hexes if hex.terrain == Terrain.SEA}
    values = {hex.position: names[hex.climate] for hex in hexes}
    return draw_layer(layout, LAYERS["climate"], values, sea, Units.IMPERIAL)

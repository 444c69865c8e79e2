import re
from itertools import combinations, product
from math import dist

import pytest
from django.conf import settings
from django.template.loader import render_to_string
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from campaigns.maps.layers import LAYERS, PALETTE, REVEALED, SCALES, draw_terrain
from campaigns.maps.shapes import HEX, Shapes
from weather.climate import CODES
from weather.grid import Layout, Position
from weather.overland.ground import Ground
from weather.overland.inputs import Direction
from weather.overland.sky import Sky
from weather.terrain import Terrain
from weather.units import Units

HEX_AREA = 45 * HEX
positions = st.sets(st.builds(Position, st.integers(-4, 4), st.integers(-4, 4)), min_size=1)
# Machado, Oliveira and Fernandes (2009), in linear RGB.
EYES = {
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


def area(path):
    total = 0
    for loop in path.split("M")[1:]:
        x, _, *steps = map(int, re.findall(r"-?\d+", loop))
        for right, down in zip(steps[::2], steps[1::2], strict=True):
            total, x = total + (x + right / 2) * down, x + right
    return total


@hypothesis_settings(derandomize=True, deadline=None)
@given(st.sampled_from(Layout), positions)
def test_an_outline_holds_exactly_its_hexes(layout, hexes):
    shapes = Shapes(layout)
    assert area(shapes.outline(map(shapes.centre, hexes))) == len(hexes) * HEX_AREA


@pytest.mark.parametrize("layout", Layout)
def test_the_hexes_drawn_touching_are_the_neighbours(layout):
    centre, hex = Shapes(layout).centre, Position(1, 4)
    others = (Position(*at) for at in product(range(-2, 8), repeat=2) if at != hex)
    assert {at for at in others if dist(centre(at), centre(hex)) < 1.1 * HEX} == set(layout.neighbours(hex))


@pytest.mark.parametrize("layout", Layout)
def test_a_patterns_marks_fall_on_the_centres_of_hexes(layout):
    box, marks = draw_terrain(layout, {Position(1, 1): Terrain.HILLS}).plate.repeat
    on_tile = {(x % box.width, y % box.height) for x, y in marks}
    for at in product((-3, 0, 1, 9999), repeat=2):
        x, y = Shapes(layout).centre(Position(*at))
        assert ((x - box.x) % box.width, (y - box.y) % box.height) in on_tile


def test_the_coast_runs_only_between_land_and_sea():
    plate = draw_terrain(Layout.FLAT_ODD, {Position(0, 0): Terrain.SEA, Position(0, 1): Terrain.HILLS}).plate
    assert plate.coast == "M15 26l-30 0 "


def test_a_huge_map_has_few_elements():
    terrains = {
        Position(x, y): list(Terrain)[(x // 7 + y // 9) % 10] for x, y in product(range(100), repeat=2)
    }
    svg = render_to_string("map/still.html", {"drawing": draw_terrain(Layout.FLAT_EVEN, terrains)})
    assert 100 < len(re.findall(r"<\w", svg)) < 500


def test_every_symbol_is_in_its_sprite():
    values = {"sky": Sky, "ground": Ground, "terrain": Terrain, "wind": [(0, None), (9, Direction.N)]}
    styles = [LAYERS[name].style(value, Units.METRIC) for name in values for value in values[name]]
    for mark in filter(None, (style.look.mark for style in [*styles, REVEALED.style(True, Units.METRIC)])):
        assert f'id="{mark.symbol}"' in (settings.STATICFILES_DIRS[0] / mark.sprite).read_text()
    assert set(PALETTE["climate"]) == set(CODES)


@pytest.mark.parametrize(
    ("layer", "value", "units", "label", "figure"),
    [
        ("temperature", 32, Units.IMPERIAL, "14 to 32 °F", "32°"),
        ("temperature", 33, Units.IMPERIAL, "33 to 40 °F", "33°"),
        ("temperature", 20, Units.METRIC, "−10 to 0 °C", "−7°"),
        ("wind", (20, Direction.W), Units.METRIC, "21 to 39 km/h", "32"),
        ("travel", 0.25, Units.METRIC, "¼ speed", "¼"),
        ("elevation", (Terrain.HILLS, 3281), Units.METRIC, "1000 to 1499 m", "10"),
    ],
)
def test_figures_and_legends_are_in_the_readers_units(layer, value, units, label, figure):
    style = LAYERS[layer].style(value, units)
    assert (style.key.label, style.look.mark.text) == (label, figure)


def seen(colour, eye):
    linear = [(int(colour[start : start + 2], 16) / 255) ** 2.2 for start in (1, 3, 5)]
    mixed = (sum(weight * light for weight, light in zip(row, linear, strict=True)) for row in eye)
    return [255 * max(0, light) ** (1 / 2.2) for light in mixed]


@pytest.mark.parametrize("eye", EYES)
def test_colours_stay_apart_for_colour_blind_readers(eye):
    scales = [*SCALES.values(), *(PALETTE[name].values() for name in ("terrain", "revealed", "ground"))]
    pairs = (pair for colours in scales for pair in combinations(colours, 2))
    assert [(a, b) for a, b in pairs if dist(seen(a, EYES[eye]), seen(b, EYES[eye])) < 18] == []

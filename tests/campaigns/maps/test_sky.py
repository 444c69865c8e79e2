import re
from itertools import pairwise, product
from math import comb
from random import Random
from types import SimpleNamespace

import pytest
from django.conf import settings

from campaigns.maps.arrows import MOST_ARROWS, arrow, lattices
from campaigns.maps.shapes import Shapes
from campaigns.maps.sky import draw_sky
from campaigns.maps.tiles import Conditions
from campaigns.models import Campaign
from tests.campaigns.maps.test_pages import gm_map, player_map
from tests.campaigns.maps.worlds import lay_grid, paint
from weather.grid import Layout, Position
from weather.overland.inputs import Direction
from weather.overland.sky import Sky
from weather.units import Units

MIDDLE = (0, 4, -4, 4j, -4j)


def conditions(sky=Sky.CLEAR, mph=5, source=Direction.W):
    return Conditions(SimpleNamespace(sky=sky, wind_mph=mph, wind_from=source), None)


def draw(layout, days, units=Units.IMPERIAL):
    return draw_sky(layout, tuple(days), list(days.values()), units)


def points_in(text):
    numbers = [*map(int, re.findall(r"-?\d+", text))]
    return [*map(complex, numbers[::2], numbers[1::2])]


def segments(path):
    for loop in path.split("M")[1:]:
        start, *curves = map(points_in, re.split("[qc]", loop))
        line = [*start]
        for curve in curves:
            pen, order = line[-1], len(curve)
            line += [
                pen
                + sum(comb(order, n) * t**n * (1 - t) ** (order - n) * to for n, to in enumerate(curve, 1))
                for t in (0.25, 0.5, 0.75, 1)
            ]
        assert line[-1] == line[0]
        yield from pairwise(line)


def holds(sides, point):
    crossed = ((a - point, b - point) for a, b in sides if (a.imag > point.imag) != (b.imag > point.imag))
    return sum(a.real - a.imag * (b - a).real / (b - a).imag > 0 for a, b in crossed) % 2 == 1


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize(("patch", "share_known"), [(1, 1), (1, 0.5), (2, 1), (3, 0.8), (99, 0.3)])
def test_a_hexs_middle_lies_in_its_own_sky_and_no_other(layout, patch, share_known):
    random = Random(f"{layout} {patch} {share_known}")
    grid = [Position(*at) for at in product(range(-3, 7), repeat=2)]
    weather = {at: conditions(random.choice(list(Sky)), random.choice((0, 38, 39, 70))) for at in grid}
    known = (at for at in grid if random.random() < share_known)
    days = {at: weather[at.column // patch, at.row // patch] for at in known}
    drawing = draw(layout, days)
    shapes = {name: [*segments(path)] for name, path in {**drawing.shapes, "gale": drawing.gales}.items()}
    for (at, (reading, _)), nudge in product(days.items(), MIDDLE):
        point = complex(*Shapes(layout).centre(at)) + nudge
        expected = ({reading.sky} - {Sky.CLEAR}) | ({"gale"} if reading.wind_mph >= 39 else set())
        assert {name for name, sides in shapes.items() if holds(sides, point)} == expected


@pytest.mark.parametrize("layout", Layout)
def test_weather_covers_a_lone_hex_to_its_corners(layout):
    sides = [*segments(draw(layout, {Position(0, 0): conditions(Sky.RAINY)}).shapes[Sky.RAINY])]
    shapes = Shapes(layout)
    [corners] = shapes.loops([shapes.centre(Position(0, 0))])
    assert all(holds(sides, complex(*corner)) for corner in corners)


def test_each_arrow_shows_the_wind_of_the_hex_under_it():
    layout, random = Layout.POINTY_ODD, Random(1)
    days = {Position(*at): conditions(mph=random.choice((38, 39))) for at in product(range(20), repeat=2)}
    speeds = {"{} {}".format(*Shapes(layout).centre(at)): one.reading.wind_mph for at, one in days.items()}
    for _, winds, gales in draw(layout, days).arrows:
        assert {speeds[at] for at in re.findall(r"M([^m]+)", winds)} == {38}
        assert {speeds[at] for at in re.findall(r"M([^m]+)", gales)} == {39}


def test_lattices_have_ids_of_their_own_when_a_gale_covers_the_map():
    days = {Position(*at): conditions(mph=45) for at in product(range(20), repeat=2)}
    ids = [arrows.id for arrows in draw(Layout.FLAT_EVEN, days).arrows]
    assert len(set(ids)) == len(ids) > 1


def test_arrows_fly_with_the_wind_and_gain_feathers():
    assert points_in(arrow(2, Direction.W))[1].real > 0
    assert points_in(arrow(2, Direction.N))[1].imag > 0
    assert [arrow(band, Direction.SW).count("m") for band in range(6)] == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("side", [1, 2, 6, 100])
def test_every_map_has_arrows_and_none_has_too_many(side):
    found = lattices([Shapes(Layout.FLAT_ODD).centre(Position(*at)) for at in product(range(side), repeat=2)])
    assert found
    assert all(0 < len(lattice.places) <= MOST_ARROWS for lattice in found)


def test_the_legend_names_what_is_shown_in_the_readers_units():
    days = {Position(0, 0): conditions(Sky.SNOWY, 45), Position(0, 1): conditions(Sky.CLEAR, 0, None)}
    drawing = draw(Layout.FLAT_ODD, days, Units.METRIC)
    assert [key.label for key in drawing.legend] == ["Clear", "Snowy"]
    assert [(key.label, bool(key.gale)) for key in drawing.wind_legend] == [
        ("Calm", False),
        ("63 to 88 km/h", True),
    ]


def test_no_two_skies_share_a_texture():
    symbols = (settings.STATICFILES_DIRS[0] / "map.svg").read_text().split("<symbol ")
    drawn = {symbol.split('"')[1]: tuple(re.findall(r' d="([^"]+)', symbol)) for symbol in symbols}
    assert len({drawn[sky] for sky in Sky}) == len(Sky)


@pytest.mark.parametrize("change", [{"terrain": "hills"}, {"paved_road": True}])
def test_the_land_is_sent_again_only_when_it_has_changed(gm_client, campaign, change):
    lay_grid(campaign)
    land = gm_map(gm_client, campaign).context["land"]
    assert 'map-plate" class' not in gm_map(gm_client, campaign, land=land, date="+1").text
    assert 'map-plate" class' in gm_map(gm_client, campaign, land=land, layer="wind").text
    paint(campaign, "0202", **change)
    assert 'map-plate" class' in gm_map(gm_client, campaign, land=land).text


@pytest.mark.parametrize(("drifting", "miles", "drift"), [(False, 24, 0), (True, 17, 520), (True, 170, 52)])
def test_only_drifting_weather_has_a_drift(party, drifting, miles, drift):
    Campaign.objects.update(drifting_systems=drifting, hex_miles=miles)
    assert f'data-drift="{drift}"' in player_map(party).text

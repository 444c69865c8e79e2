"""The map's layers (sky, wind, terrain and so on): what each reads from a hex, and how it is shown."""

import tomllib
from bisect import bisect_right
from collections.abc import Callable, Mapping
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from campaigns.maps.plate import Look, Mark, Plate, draw
from campaigns.maps.tiles import ClimateName, RegionName
from weather.grid import Layout, Position
from weather.overland.ground import Ground
from weather.overland.inputs import Direction
from weather.overland.sky import Sky
from weather.overland.temperature import FREEZING_F
from weather.overland.travel import factor_text
from weather.overland.wind import BEAUFORT, beaufort
from weather.terrain import Terrain
from weather.units import Units, minus, nearest

PALETTE = tomllib.loads((Path(__file__).parent / "palette.toml").read_text(encoding="utf-8"))
SCALES = PALETTE["scales"]

# Where each band after the first begins.
TEMPERATURE_BANDS_F = (-4, 14, FREEZING_F + 1, 41, 50, 68, 86, 104)
GALE_FORCE = 8
WIND_BAND_FORCES = (1, 4, 6, GALE_FORCE, 10)
GALE_BAND = bisect_right(WIND_BAND_FORCES, GALE_FORCE)
ELEVATION_BANDS = {
    Units.IMPERIAL: (500, 1500, 3000, 5000, 10_000, 15_000),
    Units.METRIC: (200, 500, 1000, 1500, 3000, 4500),
}


class Key(NamedTuple):
    """A line of the legend."""

    order: float | str
    label: str
    colour: str
    mark: Mark | None = None


class Style(NamedTuple):
    """How a hex is shown. `mark` replaces the legend's mark with the hex's own, such as its exact high."""

    key: Key
    mark: Mark | None = None

    @property
    def look(self) -> Look:
        return Look(self.key.colour, self.mark or self.key.mark)


class Layer(NamedTuple):
    """`value` reads `Conditions` if the layer is `daily`, and a `Tile` if it is not."""

    name: str
    title: str
    caption: str
    daily: bool
    value: Callable[[Any], Any]
    style: Callable[[Any, Units], Style]

    @property
    def needs_ground(self) -> bool:
        return self.name in ("ground", "travel")


_AT_SEA = Style(Key(99, "Sea", PALETTE["terrain"]["sea"]))


def _sky(sky: Sky, units: Units) -> Style:
    return Style(Key(list(Sky).index(sky), sky.label, PALETTE["sky"][sky], Mark(sky.value, sprite="map.svg")))


def _temperature(high_f: int, units: Units) -> Style:
    band = bisect_right(TEMPERATURE_BANDS_F, high_f)
    starts = [units.degrees(start) for start in TEMPERATURE_BANDS_F]
    label = _band_label(starts, band, units.temperature_unit)
    return Style(
        Key(-band, label, SCALES["temperature"][band]), Mark(text=f"{minus(units.degrees(high_f))}°")
    )


@cache
def wind_band(mph: int) -> int:
    """0 is calm."""
    return bisect_right(WIND_BAND_FORCES, beaufort(mph).force)


def wind_label(band: int, units: Units) -> str:
    starts = [nearest(units.far(BEAUFORT[force].from_mph)) for force in WIND_BAND_FORCES]
    return _band_label(starts, band, units.speed_unit) if band else "Calm"


def _wind(wind: tuple[int, Direction | None], units: Units) -> Style:
    mph, source = wind
    band = wind_band(mph)
    if not band or source is None:
        return Style(Key(0, wind_label(0, units), SCALES["wind"][0], Mark("calm", sprite="map.svg")))
    mark = Mark("arrow", str(nearest(units.far(mph))), source.heading)
    return Style(Key(band, wind_label(band, units), SCALES["wind"][band]), mark)


def _ground(ground: Ground | None, units: Units) -> Style:
    if ground is None:
        return _AT_SEA
    mark = None if ground is Ground.DRY else Mark(ground.value)
    return Style(Key(list(Ground).index(ground), ground.label, PALETTE["ground"][ground], mark))


def _travel(factor: float | None, units: Units) -> Style:
    if factor is None:
        return _AT_SEA
    if factor == 1:
        return Style(Key(-1, "Full speed", SCALES["travel"][0]))
    colour = SCALES["travel"][bisect_right((2, 3, 5), round(1 / factor))]
    return Style(Key(-factor, f"{factor_text(factor)} speed", colour, Mark(text=factor_text(factor))))


def _climate(climate: ClimateName, units: Units) -> Style:
    colour = PALETTE["climate"][climate.koppen]
    return Style(Key(climate.code, climate.name, colour, Mark(text=climate.code[:4])))


def terrain_key(terrain: Terrain) -> Key:
    mark = None if terrain is Terrain.SEA else Mark(terrain.value, sprite="map.svg")
    return Key(list(Terrain).index(terrain), terrain.capitalize(), PALETTE["terrain"][terrain], mark)


def _elevation(site: tuple[Terrain, int], units: Units) -> Style:
    terrain, feet = site
    if terrain is Terrain.SEA:
        return _AT_SEA
    height, starts = nearest(units.high(feet)), ELEVATION_BANDS[units]
    band = bisect_right(starts, height)
    key = Key(-band, _band_label(starts, band, units.height_unit), SCALES["elevation"][band])
    return Style(key, Mark(text=minus(nearest(height / 100))))


def _region(region: RegionName, units: Units) -> Style:
    colour = SCALES["region"][(region.number - 1) % len(SCALES["region"])]
    return Style(Key(region.number, region.name, colour, Mark(text=str(region.number))))


def _revealed(revealed: bool, units: Units) -> Style:
    if revealed:
        return Style(Key(0, "Revealed", PALETTE["revealed"]["shown"], Mark("eye", sprite="map.svg")))
    return Style(Key(1, "Hidden until visited", PALETTE["revealed"]["hidden"]))


def _band_label(starts: list[int] | tuple[int, ...], band: int, unit: str) -> str:
    if band == 0:
        return f"Below {minus(starts[0])} {unit}"
    if band == len(starts):
        return f"{minus(starts[-1])} {unit} or more"
    return f"{minus(starts[band - 1])} to {minus(starts[band] - 1)} {unit}"


SKY = Layer("sky", "Sky", "By day. Arrows fly with the wind.", True, attrgetter("reading.sky"), _sky)
LAYERS = {
    layer.name: layer
    for layer in (
        SKY,
        Layer(
            "temperature", "Temperature", "The day’s high.", True, attrgetter("reading.high_f"), _temperature
        ),
        Layer(
            "wind",
            "Wind",
            "Arrows fly with the wind.",
            True,
            attrgetter("reading.wind_mph", "reading.wind_from"),
            _wind,
        ),
        Layer("ground", "Ground", "At dawn.", True, attrgetter("reading.ground"), _ground),
        Layer("travel", "Going", "The share of a day’s usual march.", True, attrgetter("travel"), _travel),
        Layer("climate", "Climate", "", False, attrgetter("climate"), _climate),
        Layer("terrain", "Terrain", "", False, attrgetter("terrain"), lambda one, _: Style(terrain_key(one))),
        Layer(
            "elevation",
            "Elevation",
            "Figures are in hundreds.",
            False,
            attrgetter("terrain", "elevation_ft"),
            _elevation,
        ),
        Layer("region", "Region", "", False, attrgetter("region"), _region),
    )
}
REVEALED = Layer(
    "revealed",
    "Players’ map",
    "A party also sees where it has been.",
    False,
    attrgetter("revealed"),
    _revealed,
)


class Drawing(NamedTuple):
    plate: Plate
    legend: list[Key]


def draw_layer(
    layout: Layout, layer: Layer, values: Mapping[Position, Any], sea: set[Position], units: Units
) -> Drawing:
    styles = {value: layer.style(value, units) for value in set(values.values())}
    looks = {value: style.look for value, style in styles.items()}
    plate = draw(layout, {position: looks[value] for position, value in values.items()}, sea)
    return Drawing(plate, sorted({style.key for style in styles.values()}, key=lambda key: key[:2]))


def draw_terrain(layout: Layout, terrains: Mapping[Position, Terrain]) -> Drawing:
    sea = {position for position, terrain in terrains.items() if terrain is Terrain.SEA}
    return draw_layer(layout, LAYERS["terrain"], terrains, sea, Units.IMPERIAL)

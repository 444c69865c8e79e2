"""The Sky layer: a day's cloud, rain, snow, fog and wind, as shapes to lay over the terrain."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from campaigns.maps.arrows import Arrows, Lattice, arrow, draw_arrows, lattices
from campaigns.maps.curves import billowing_outline, smooth_outline
from campaigns.maps.layers import GALE_BAND, PALETTE, SKY, Key, wind_band, wind_label
from campaigns.maps.plate import Mark
from campaigns.maps.shapes import Point, Shapes
from campaigns.maps.tiles import Conditions
from weather.grid import Layout, Position
from weather.overland.inputs import Direction
from weather.overland.sky import FAIR, Sky
from weather.units import Units

# Each sky is outlined together with the skies inside it, which are then cut out, so that rounding the
# outlines leaves no gaps between them.
INSIDE = {
    Sky.PARTLY_CLOUDY: (Sky.MOSTLY_CLOUDY,),
    Sky.MOSTLY_CLOUDY: (Sky.OVERCAST,),
    Sky.OVERCAST: (Sky.DRIZZLY, Sky.FLURRY, Sky.FOGGY),
    Sky.DRIZZLY: (Sky.RAINY,),
    Sky.FLURRY: (Sky.SNOWY,),
}
CLOUDS = FAIR - {Sky.SUNBAKED, Sky.CLEAR}
GALE = Key(0, "Gale", PALETTE["sky"]["gale"], Mark("gale", sprite="map.svg"))


class WindKey(NamedTuple):
    """A line of the legend."""

    label: str
    arrow: str
    gale: Key | None


class SkyDrawing(NamedTuple):
    """`shapes` are filled by the even-odd rule. A clear sky has none."""

    shapes: dict[Sky, str]
    gales: str
    arrows: list[Arrows]
    legend: list[Key]
    wind_legend: list[WindKey]


def draw_sky(
    layout: Layout, positions: tuple[Position, ...], conditions: Sequence[Conditions], units: Units
) -> SkyDrawing:
    covered, arrow_lattices = _places(layout, positions)
    skies: dict[Sky, list[Point]] = defaultdict(list)
    bands: dict[int, list[Point]] = defaultdict(list)
    for centres, today in zip(covered, conditions, strict=True):
        skies[SKY.value(today)] += centres
        bands[wind_band(today.reading.wind_mph)] += centres
    shapes = Shapes(layout)
    return SkyDrawing(
        _sky_shapes(shapes, dict(skies)),
        smooth_outline(shapes, (at for band in bands if band >= GALE_BAND for at in bands[band])),
        [draw_arrows(lattice, conditions) for lattice in arrow_lattices],
        sorted(SKY.style(sky, units).key for sky in skies),
        [_wind_key(band, units) for band in sorted(bands)],
    )


def texture_keys(units: Units) -> list[Key]:
    return [*(SKY.style(sky, units).key for sky in Sky), GALE]


def _wind_key(band: int, units: Units) -> WindKey:
    return WindKey(wind_label(band, units), arrow(band, Direction.W), GALE if band >= GALE_BAND else None)


def _sky_shapes(shapes: Shapes, skies: dict[Sky, list[Point]]) -> dict[Sky, str]:
    def under(sky: Sky) -> list[Point]:
        return sum(map(under, INSIDE.get(sky, ())), skies.get(sky, []))

    @cache
    def outline(sky: Sky) -> str:
        return (billowing_outline if sky in CLOUDS else smooth_outline)(shapes, under(sky))

    shown = (sky for sky in Sky if sky in skies and sky is not Sky.CLEAR)
    return {sky: "".join(map(outline, (sky, *INSIDE.get(sky, ())))) for sky in shown}


@lru_cache(maxsize=8)
def _places(layout: Layout, positions: tuple[Position, ...]) -> tuple[list[list[Point]], list[Lattice]]:
    """The centres that each hex's weather covers, and where the arrows go.

    A hex at the map's edge also covers the empty places beside it, so that its weather runs off the map.
    """
    centre, taken = Shapes(layout).centre, set(positions)
    covered = []
    for position in positions:
        empty = [beside for beside in layout.neighbours(position) if beside not in taken]
        taken.update(empty)
        covered.append([centre(position), *map(centre, empty)])
    return covered, lattices([centres[0] for centres in covered])

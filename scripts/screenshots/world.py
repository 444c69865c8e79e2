"""The world in the pictures: its hexes, towns and road, and the hex key that a GM would import."""

from itertools import pairwise

from campaigns.sample.land import Land
from weather.grid import Layout, Position, label_for

LAYOUT = Layout.FLAT_EVEN
LAND = Land("almanac", 24 * 18)
TOWNS = {
    "Thornmoor": Position(8, 9),
    "Gullhaven": Position(7, 14),
    "Elderholt": Position(8, 5),
    "Crow Pass": Position(13, 11),
    "Three Cairns": Position(20, 7),
    "Saltglass": Position(18, 14),
}
BENDS = [TOWNS["Thornmoor"], Position(11, 11), TOWNS["Crow Pass"], TOWNS["Three Cairns"]]
ROAD = [BENDS[0], *(position for a, b in pairwise(BENDS) for position in LAYOUT.line(a, b))]


def hex_key() -> str:
    names = {position: name for name, position in TOWNS.items()}
    rows = [
        f"{label_for(position)},{names.get(position, '')},{plot.terrain.value},{plot.climate},"
        f"{plot.elevation_ft},{'yes' if position in ROAD else 'no'},{LAYOUT.value}"
        for position, plot in LAND.plots.items()
    ]
    return "\n".join(["Hex,Name,Terrain,Climate,Elevation,Road,Layout", *rows])

"""Small files in each format."""

import gzip
import io
import json

from openpyxl import Workbook

from campaigns.importers.maps import read_map
from campaigns.importers.maps.values import Choices


def read(data, **choices):
    return read_map(data.encode() if isinstance(data, str) else data, Choices(**choices))


def terrains(imported):
    return {each.source.label: each.terrain for each in imported.hexes}


def climates(imported):
    return {each.source.label: each.climate for each in imported.hexes}


def warned(imported, text):
    return any(text in warning for warning in imported.warnings)


def workbook(*sheets):
    book = Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def worldographer_xml(columns=None, orientation="COLUMNS", numbering="", more=""):
    """Each tile is a terrain number, an elevation and an icy flag."""
    columns = columns or [["0 -3 0", "1 900.0 0"], ["2 0 0", "0 -3 1"]]
    tiles = "".join(
        "<tilerow>\n" + "".join("\t".join([*tile.split(), "0", "0", "Z\n"]) for tile in column) + "</tilerow>"
        for column in columns
    )
    return (
        "<?xml version='1.1' encoding='utf-16'?>\n"
        f'<map version="2.06" hexOrientation="{orientation}"><gridandnumbering {numbering}/>\n'
        "<terrainmap>Classic/Hills Forest Jungle\t1\tBlank\t2\tClassic/Water Ocean\t0</terrainmap>\n"
        f'<tiles viewLevel="WORLD" tilesWide="{len(columns)}" tilesHigh="{len(columns[0])}">{tiles}</tiles>'
        f"{more}</map>"
    )


def wxx(xml):
    return gzip.compress(f"\ufeff{xml}".encode("utf-16-be"), mtime=0)


def cell(west, south, biome, height, size=2):
    east, north = west + size, south + size
    ring = [[west, south], [east, south], [east, north], [west, north], [west, south]]
    return {
        "geometry": {"type": "Polygon", "coordinates": [ring]},
        "properties": {"biome": biome, "height": height},
    }


def geojson(*cells):
    return json.dumps({"type": "FeatureCollection", "features": cells})

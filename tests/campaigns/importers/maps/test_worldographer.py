import gzip

import pytest

from campaigns.importers.text import MAX_UNPACKED_BYTES
from tests.campaigns.importers.maps.files import climates, read, terrains, warned, worldographer_xml, wxx
from weather.errors import InputError
from weather.grid import Layout

XML = worldographer_xml()


def test_each_tilerow_is_a_column():
    imported = read(wxx(XML))
    assert terrains(imported) == {"0000": "sea", "0001": "hills", "0100": "grassland", "0101": "sea"}
    assert imported.hexes[1].source.elevation_ft == 900
    assert warned(imported, "no terrain")


def test_a_frozen_sea_keeps_a_polar_climate_of_its_own():
    imported = read(wxx(XML))
    assert (climates(imported)["0101"], imported.hexes[3].climate_from_land) == ("ET", False)


@pytest.mark.parametrize(
    ("orientation", "numbering", "layout", "hills"),
    [
        ("COLUMNS", "", Layout.FLAT_ODD, "0001"),
        ("ROWS", "", Layout.POINTY_ODD, "0001"),
        ("COLUMNS", 'numberFirstCol="1" numberFirstRow="2"', Layout.FLAT_EVEN, "0103"),
        ("ROWS", 'numberFirstCol="2" numberFirstRow="1"', Layout.POINTY_EVEN, "0202"),
        ("COLUMNS", 'numberOrder="ROW_COL"', Layout.FLAT_ODD, "0100"),
    ],
)
def test_the_gms_numbering_is_kept_and_so_are_the_neighbours(orientation, numbering, layout, hills):
    imported = read(wxx(worldographer_xml(orientation=orientation, numbering=numbering)))
    assert (imported.layout, terrains(imported)[hills]) == (layout, "hills")


def test_a_features_label_names_its_hex_unless_it_is_secret():
    features = "".join(
        f'<feature isGMOnly="{secret}"><location viewLevel="WORLD" x="{x}" y="{y}"/>'
        f"<label><location/>{name}</label></feature>"
        for secret, x, y, name in [("false", 375, 600, "Far&#x1;Reef"), ("true", 150, 150, "Lair")]
    )
    imported = read(wxx(worldographer_xml(more=f"<features>{features}</features>")))
    assert [each.source.name for each in imported.hexes] == [None, None, None, "Far Reef"]


def test_terrain_on_another_layer_fills_a_blank_tile():
    extra = '<terrainAndLocation name="Classic/Flat Swamp" location="225.0,150.0"/>'
    imported = read(wxx(worldographer_xml(more=f"<extraTerrain><mapLayer>{extra}</mapLayer></extraTerrain>")))
    assert terrains(imported)["0100"] == "swamp"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (wxx(XML)[:-20], "cut short"),
        (wxx(XML[:-20]), "broken at line"),
        (wxx(XML.replace("COLUMNS", "SQUARE")), "squares"),
        (wxx(XML.replace('tilesHigh="2"', 'tilesHigh="3"')), "2 columns of 3 tiles"),
        (wxx(XML.replace('tilesHigh="2"', 'tilesHigh="20001"')), "40,000 hexes"),
        (wxx(XML.replace("900.0", "NaN")), "elevation at 0001"),
        (wxx(XML.replace("Blank\t2", "Blank\t7")), "Hex 0100"),
        (wxx(XML.replace("<map", '<!DOCTYPE map [<!ENTITY a SYSTEM "notes.txt">]><map')), "document type"),
        (b"<?xml version='1.0'?><notes/>", "not a Worldographer map"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_is_refused_with_its_cause(data, message):
    with pytest.raises(InputError, match=message):
        read(data)


def test_a_file_that_unpacks_past_the_limit_is_refused_with_the_limit():
    with pytest.raises(InputError, match="100 MB"):
        read(gzip.compress(bytes(MAX_UNPACKED_BYTES + 1), compresslevel=1))

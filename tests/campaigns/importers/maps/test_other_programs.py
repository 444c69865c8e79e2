import gzip

import pytest

from campaigns.importers.maps.other_programs import PictureError
from tests.campaigns.importers.maps.files import read, terrains
from weather.errors import InputError

AZGAAR_SAVE = b"1.108.1|A remark|2025-3-9|4711|1920|900|1741500000000\r\nmi|3|square|ft\r\n"
INKARNATE = b'{"version":3,"scene":{"normSceneSize":{"w":800,"h":600}},"history":[]}'
TO_CELLS, TO_TABLE = "“cells” under “Export to GeoJSON”", "headings Hex and Terrain"


@pytest.mark.parametrize(
    ("data", "program", "way_in"),
    [
        (AZGAAR_SAVE, "saved by Azgaar", TO_CELLS),
        (gzip.compress(AZGAAR_SAVE), "saved by Azgaar", TO_CELLS),
        (b'{"info":{"description":"Azgaar\'s output"},"pack":{}}', "JSON of Azgaar", TO_CELLS),
        (b"Id,Burg,Province,X,Y,Latitude\n1,Ash,,10,20,45", "list from Azgaar", TO_CELLS),
        (b"Id,Biome,Color,Habitability\n1,Hot desert,#fbe79f,4%", "list from Azgaar", TO_CELLS),
        (b'{"width":1,"layers":[],"infoLayer":[]}', "Hex Kit", TO_TABLE),
        (b'\xef\xbb\xbf{\n "TerrainField" : {"hexes":{}}}', "Hexfriend", TO_TABLE),
        (b"GCPF\0\0\0\0\0\x10\0\0", "Wonderdraft", TO_TABLE),
        (INKARNATE, "Inkarnate", TO_TABLE),
        (gzip.compress(INKARNATE), "Inkarnate", TO_TABLE),
        (b'{"header":{"creation_build":"1.1"},"world":{}}', "Dungeondraft", TO_TABLE),
        (b'<?xml version="1.0"?>\n<map orientation="hexagonal" tilewidth="32"/>', "Tiled", TO_TABLE),
        (b'{"layers":[],"tiledversion":"1.10.2"}', "Tiled", TO_TABLE),
        (b"FCW (FastCAD for Windows) 6.20\r\n\x1a", "Campaign Cartographer", TO_TABLE),
        (b"<!DOCTYPE html>\n<html></html>", "HexTML", TO_TABLE),
        (b"\x89PNG\r\n\x1a\n", "picture", TO_TABLE),
        (b"\xff\xd8\xff\xe0", "picture", TO_TABLE),
        (b"RIFF\n\0\0\0WEBP", "picture", TO_TABLE),
        (b'<?xml version="1.0"?>\n<!-- Drawn -->\n<svg/>', "picture", TO_TABLE),
        (b"%PDF-1.7\n", "PDF", TO_TABLE),
        (b'{\n"format": "hexcast-backup"}', "Hexcast backup", "Restore a backup"),
    ],
    ids=lambda value: value[:16] if isinstance(value, str) else "",
)
def test_the_program_and_the_way_in_are_named(data, program, way_in):
    with pytest.raises(InputError, match=f"{program}.*{way_in}"):
        read(data)


@pytest.mark.parametrize("start", [b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff\xe0", b"RIFF\n\0\0\0WEBP"])
def test_a_picture_is_sent_to_its_own_page(start):
    with pytest.raises(PictureError, match="“Picture” on the map page"):
        read(start)


@pytest.mark.parametrize(
    "log",
    [
        "Month,Day,Weather\nThaw,1,Cold",
        'Thaw,1,"Cold, overcast, snowflakes, windy"\nThaw,2,"Mild, rain"',
        "01.03\tCold and windy with some snow showers\n02.03\tMild and sunny, then cloudy",
    ],
)
def test_a_weather_log_is_sent_to_its_own_import(log):
    with pytest.raises(InputError, match=r"“Bring your campaign”.*hexcast import-log"):
        read(log)


def test_a_table_that_only_mentions_such_things_is_read():
    assert terrains(read('Hex,Terrain,Note\n0101,sea,%PDF- <svg "infoLayer": GCPF')) == {"0101": "sea"}

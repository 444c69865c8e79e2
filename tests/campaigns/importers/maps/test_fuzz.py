"""Whatever the file, the readers give a map that can be stored, or an InputError."""

import io
import json
import re
import zipfile

from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.lengths import DESCRIPTION_LENGTH, LABEL_LENGTH, NAME_LENGTH
from tests.campaigns.importers.maps.files import cell, geojson, read, workbook, worldographer_xml, wxx
from tests.campaigns.importers.maps.test_text_mapper import MAP
from weather.climate import CODES
from weather.errors import InputError
from weather.grid import MAX_INDEX
from weather.terrain import HIGHEST_FT

TABLE = "hex,x,y,name,terrain,climate,elev,lat,hemisphere,mud\n0101,1,1,A,sea,ET,5,9,n,no\n"
KEYED = "hex;terrain;elevation\n1.01;hills;3,5\n0102;sea;1.200\n"
XML = worldographer_xml(
    numbering='numberFirstCol="1"',
    more='<features><feature><location viewLevel="WORLD" x="1" y="1"/><label>A</label></feature></features>'
    '<extraTerrain><mapLayer><terrainAndLocation name="Hills" location="0,0"/></mapLayer></extraTerrain>'
    '<shapes><shape type="Path" tags="road"><p type="m" x="1" y="1"/>'
    '<p type="c" x="400" y="300" cx1="5" cy1="5" cx2="9" cy2="9"/></shape></shapes>'
    '<notes><note title="A" viewLevel="WORLD" x="1" y="1">'
    "<notetext>&lt;p&gt;B&amp;#65;</notetext></note></notes>",
)
CELLS = geojson(cell(0, 0, 0, -3, size=1), cell(1, 0, 4, 50, size=1))
KEYS = [
    'Hex,Terrain,Road,Lair,Key\n0101,"sand, highway",trail,Owlbear,"A den\nof bones"\n0101,,yes,-,More\n',
    "0101\tA mill that has long been in ruins\n",
    "0412 Thornmoor: a ruined mill.\nRats.\n\n**04.13** - The Weir. Eels.\n",
    "# Key\n## Hex B7: The Weir\nEels.\n### Rooms\n- 1200 gp\n---\n## [0413]\nMud.\n",
    '0101 sand\n0303 hill\n0101-0303--01-02 road "Way"\n100.101-01.01 trail\n',
]
BOOK = workbook([["hex", "terrain"], [101, "sea"]])

AWKWARD = ["", "-1", "0", "1e999", "1e-320", "NaN", "9" * 5000, "²", "٣", "\0", '"', "\n", "{}", "[]", "null"]
awkward = st.sampled_from([*AWKWARD, "&#0;", "\\ud800", "x" * 200]) | st.text(max_size=5)


@st.composite
def damaged(draw, text):
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(draw(st.integers(1, 3))):
        pieces[draw(st.integers(0, len(pieces) - 1))] = draw(awkward)
    return "".join(pieces)


def assert_a_map_or_our_own_error(data, **choices):
    try:
        imported = read(data, **choices)
    except InputError as error:
        message = str(error)
    else:
        message = " ".join(imported.warnings)
        for each in imported.hexes:
            assert_storable(each.source)
            assert each.climate in CODES
    assert "\n" not in message
    assert len(message.encode()) < 3000


def assert_storable(found):
    assert 0 < len(found.label) <= LABEL_LENGTH
    assert len(found.name or "") <= NAME_LENGTH
    assert "\0" not in f"{found.label}{found.name}{found.region}{found.description}"
    assert len(found.description or "") <= DESCRIPTION_LENGTH
    assert max(map(abs, found.position)) <= MAX_INDEX
    assert abs(found.elevation_ft or 0) <= HIGHEST_FT


@given(st.sampled_from([b"", b"\x1f\x8b\x08", b"PK\x03\x04", b"\xff\xfe", b'{"', b"<map "]), st.binary())
def test_any_bytes(start, rest):
    assert_a_map_or_our_own_error(start + rest)


@settings(max_examples=400)
@given(st.sampled_from([TABLE, KEYED, "1,4,0104,swamp,Dfb\n", MAP, CELLS]).flatmap(damaged))
def test_damaged_text(text):
    assert_a_map_or_our_own_error(text)


@settings(max_examples=300)
@given(st.sampled_from(KEYS).flatmap(damaged), st.booleans())
def test_a_damaged_key_or_road(text, chosen):
    assert_a_map_or_our_own_error(text, titles_as_names=chosen, trails_as_roads=chosen)


@settings(max_examples=200)
@given(damaged(XML))
def test_a_damaged_worldographer_map(xml):
    assert_a_map_or_our_own_error(wxx(xml))


json_values = st.recursive(
    st.none() | st.integers(-3, 3) | st.floats() | st.text(max_size=2), st.lists, max_leaves=12
)


@given(json_values, json_values)
def test_cells_of_any_shape(outline, height):
    feature = {"geometry": {"coordinates": [outline]}, "properties": {"biome": 1, "height": height}}
    assert_a_map_or_our_own_error(json.dumps({"features": [feature]}))


@settings(max_examples=40)
@given(st.sampled_from(["xl/worksheets/sheet1.xml", "xl/workbook.xml"]), st.data())
def test_a_damaged_workbook(part, data):
    rebuilt = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(BOOK)) as old, zipfile.ZipFile(rebuilt, "w") as new:
        for name in old.namelist():
            text = old.read(name).decode()
            new.writestr(name, data.draw(damaged(text)) if name == part else text)
    assert_a_map_or_our_own_error(rebuilt.getvalue())

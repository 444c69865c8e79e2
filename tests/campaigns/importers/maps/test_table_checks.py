"""Which tables are maps, and where their hexes lie."""

from itertools import combinations

import pytest

from tests.campaigns.importers.maps.files import read, terrains, warned, workbook
from weather.errors import InputError
from weather.grid import Layout


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("id,name\n1,Brann\n2,Ysolde", "only count its rows"),
        ("id,name,terrain\n1000,Troll,swamp\n1001,Elk,forest\n1002,Roc,hills", "only count its rows"),
        ("id,name,type\n120,Sword,weapon\n340,Rope,gear", "no terrains or climates"),
        ("Name,Region,Year\nOsric,Vale,1204\nMaud,Fens,1231", "no terrains or climates"),
        ("d6,Encounter\n1-2,Forest troll\n3-4,Hill giant\n5-6,Bog hag", "rolls of dice"),
        ("Day,Temp,Weather\n1,30,snow\n2,28,snow", "days and their weather"),
        ("Month,Day,Weather\nThaw,1,Cold", "days and their weather"),
        ("party,hex,date,climate,sky\nRed,0101,1 May,Cfb,clear", "days and their weather"),
        ("name,x,y\nAsh,512,300\nElm,90,777\nOak,1400,65", "points on a picture"),
        ("Name,Hex\nRed,#FF0000\nGreen,#008000\nSky,#87CEEB\nTan,#D2B48C\nGold,#FFD700", "3 of its rows"),
    ],
)
def test_a_table_of_something_else_is_refused(table, cause):
    with pytest.raises(InputError, match=f"does not seem to list hexes.*{cause}"):
        read(table)


@pytest.mark.parametrize(
    "table",
    [
        "id,terrain\n101,sea\n102,sea\n201,sea",
        "location,name\n0101,Ash\n0102,Elm\n0103,Oak",
        "hex,terrain,weather\n101,sea,foggy\n102,sea,\n103,sea,",
        "key,terrain\n1-1,sea\n1-2,sea\n2-1,sea",
        "x,y,z,terrain\n1,1,0,sea\n1,2,0,sea\n2,1,0,sea",
    ],
)
def test_a_map_under_vague_headings_is_read(table):
    assert list(terrains(read(table)))[:2] == ["0101", "0102"]


def test_a_workbooks_map_may_follow_a_sheet_of_people():
    book = workbook([["Id", "Name"], [1, "Brann"]], [["Hex", "Terrain"], ["0404", "sea"]])
    assert terrains(read(book)) == {"0404": "sea"}


def test_hexes_numbered_in_one_run_are_warned_of():
    assert warned(read("hex,terrain\n1,sea\n2,sea\n3,sea"), "one column")


@pytest.mark.parametrize("layout", [None, *Layout])
@pytest.mark.parametrize(
    ("heading", "line"),
    [("id,q,r", "{id},{q},{r}"), ("q,r,s", "{q},{r},{s}"), ("id,x,y,z", "{id},{q},{s},{r}")],
)
def test_axial_and_cube_coordinates_keep_every_distance(heading, line, layout):
    axial = {f"{q} {r}": (q, r, -q - r) for q in range(-2, 3) for r in range(-2, 3)}
    rows = [
        f"{line.format(id=number, q=q, r=r, s=s)},{name},sea"
        for number, (name, (q, r, s)) in enumerate(axial.items(), start=1000)
    ]
    imported = read("\n".join([f"{heading},name,terrain", *rows]), layout=layout)
    places = {each.source.name: each.source.position for each in imported.hexes}
    for a, b in combinations(axial, 2):
        distance = max(abs(one - other) for one, other in zip(axial[a], axial[b], strict=True))
        assert imported.layout.distance(places[a], places[b]) == distance
    assert "1000" not in terrains(imported)
    assert warned(imported, "axial")


@pytest.mark.parametrize(
    "table",
    [
        "| Hex | Terrain |\n|---|---|\n| 0101 | crags |\n| 0102 | river/wolds |",
        "# The Vale\n\nHex | Terrain\n:-- | --:\n**0101** | Downs\n`0102` | *ridges*",
        '|Hex|Note|Terrain|\n|-|-|-|\n|0101|"Tall, \\| old|craggy|\n|0102||tors|',
    ],
)
def test_a_markdown_table_reads_like_any_other(table):
    imported = read(table)
    assert terrains(imported) == {"0101": "hills", "0102": "hills"}
    assert not warned(imported, "Skipped")


def test_a_stray_control_character_does_not_spoil_a_table():
    note = "A mill by the weir. " * 10
    assert terrains(read(f'Hex,Terrain,Note\n0101,forest,"{note}\x1d"')) == {"0101": "forest"}


def test_a_hex_with_two_names_is_warned_of():
    assert warned(read("hex,name\n0101,Ash\n0101,Elm"), "two names")


def test_a_row_of_totals_is_no_hex():
    assert terrains(read("name,x,y,terrain\nAsh,1,1,sea\nElm,1,2,sea\nTotal,2,3,")).keys() == {"0101", "0102"}


def test_a_missing_coordinate_is_named():
    with pytest.raises(InputError, match="Line 3: “” and “2” do not place a hex"):
        read("q,r,terrain\n1,1,sea\n,2,sea")

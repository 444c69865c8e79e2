import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns.importers.maps.table_writer import write_csv
from campaigns.importers.maps.values import FileHex
from campaigns.importers.tables import read_sheets
from campaigns.importers.text import decode, tidy
from tests.campaigns.importers.maps.files import climates, read, terrains, warned, workbook
from weather.errors import InputError
from weather.grid import Layout, Position, label_for

CLEAN = "hex,name,climate,terrain,elevation (ft)\n0101,Mühle,Cfb,forest,1200\n0110,,BWh,desert,-30\n"


def summary(imported):
    return [_summary(each.source, each) for each in imported.hexes]


def _summary(source, settled):
    return (
        *source.position,
        source.label,
        source.name,
        settled.climate,
        settled.terrain,
        source.elevation_ft,
    )


def test_a_clean_table_is_read_without_a_warning():
    imported = read(CLEAN)
    assert summary(imported) == [
        (1, 1, "0101", "Mühle", "Cfb", "forest", 1200),
        (1, 10, "0110", "", "BWh", "desert", -30),
    ]
    assert imported.warnings == []


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",", ";").replace("1200", "1.200,2").replace("\n", "\r\n").encode("cp1252"),
        CLEAN.upper().replace("MÜHLE", "Mühle"),
        "Hex map, terrain by Ann\n\n" + CLEAN.replace("\n", "\n,,,,\n"),
        CLEAN.replace("0101", "101").replace("0110", "110"),
        CLEAN.replace("0101", "101.0").replace("0110", "110.0"),
        CLEAN.replace("0101", "01.01").replace("0110", "01.10"),
        CLEAN.replace("0101", "1.01").replace("0110", "1.1"),
        CLEAN.replace("0101", "01-01").replace("0110", "01-10"),
        CLEAN.replace("0101", '="0101"').replace("0110", "'0110"),
        CLEAN.replace("hex,", "x,y,").replace("0101", "1,1").replace("0110", "1,10"),
        CLEAN.replace("hex,", "Feld,").replace("climate,terrain", "Klima,Gelände"),
        CLEAN.replace("(ft)", "in m").replace("1200", "365.8").replace("-30", "−9.1"),
        CLEAN.replace(" (ft)", "\n,,,,m").replace("1200", "365.8").replace("-30", "-9.1"),
        CLEAN.replace(" (ft)", "").replace("1200", "365.8 m").replace("-30", "-30'"),
        CLEAN.replace("1200", '"1,200"'),
        CLEAN + CLEAN,
        workbook(
            [["Read me first"]],
            [
                ["Hex #", "Name", "Köppen", "Terrain", "Elevation"],
                [101, "Mühle", "cfb", "Forest", 1200.125],
                [110, None, "BWh (hot desert)", "Desert", -30],
            ],
        ),
    ],
    ids=lambda _: "",
)
def test_a_table_as_people_save_it_gives_the_same_map(saved):
    assert summary(read(saved)) == summary(read(CLEAN))


@pytest.mark.parametrize(
    "rows",
    ["0104\tMill\tswamp\tDfb", "1,4,,0104,swamp,dfb", "1;4;swamp;Dfb;1200", "My map\n104,Dfb,Swamp,1200"],
)
def test_without_headings_columns_are_known_by_their_contents(rows):
    imported = read(rows)
    assert (terrains(imported), climates(imported)) == ({"0104": "swamp"}, {"0104": "Dfb"})
    assert warned(imported, "no headings")


@pytest.mark.parametrize(
    ("keys", "positions"),
    [
        (["B7", "AA1"], [(2, 7), (27, 1)]),
        (["1001", "10001", "100101"], [(1, 1), (10, 1), (100, 101)]),
        (["101", "1,001"], [(1, 1), (10, 1)]),
        (["1.1", "1.10"], [(1, 1), (1, 10)]),
        (["12", "-01-02"], [(-1, -2), (0, 12)]),
    ],
)
def test_the_gms_own_numbering_is_understood(keys, positions):
    imported = read("hex;terrain\n" + "".join(f"{key};sea\n" for key in keys))
    assert [each.source.position for each in imported.hexes] == positions


def test_a_hexs_rows_are_merged_and_its_first_terrain_counts():
    imported = read("hex,terrain,name\n0101,,Oakley\n0101,swamp,\n0101,plain,Elm\n,,a note")
    assert (terrains(imported), imported.hexes[0].source.name) == ({"0101": "swamp"}, "Oakley")
    assert warned(imported, "0101 (swamp, not plain)")
    assert warned(imported, "line 5")


def test_a_guess_about_a_number_is_said():
    imported = read('hex,terrain,elevation\n0101,hills,"1,200"')
    assert warned(imported, "read as thousands")
    assert warned(imported, "read as feet")


def test_a_column_that_is_not_read_is_named():
    assert warned(read("hex,terrain,Höhe\n0101,hills,300"), "“Höhe”")


def test_a_long_name_is_cut_with_a_warning():
    imported = read(f"hex,terrain,name\n0101,sea,{'x' * 500}")
    assert len(imported.hexes[0].source.name) == 80
    assert warned(imported, "cut to 80")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("0110", "01x0"), "Line 3: “01x0” is not a hex number"),
        (CLEAN.replace("0110", "10010"), "Line 3: “10010” is not a hex number"),
        (CLEAN.replace("-30", "high"), "Line 3: “high” is not a number"),
        (CLEAN.replace("-30", "90000"), "Line 3: .* 40,000 feet"),
        ("hex,paved road\n0101,perhaps", "Line 2: .* yes or no"),
        ("hex,latitude\n0101,95 N", "Line 2: There is no latitude 95"),
        ("x,y,terrain\n1,10000,sea", "Line 2: .* 9,999"),
        ("hex,x,y\nCamp,1,1\nCamp,1,2", "labelled Camp"),
        ("hex,terrain\n", "no hexes"),
        ("fruit,price\npear,3", "headings Hex and Terrain"),
        (" \n", "empty"),
    ],
)
def test_a_broken_table_is_refused_with_the_line_or_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_a_table_past_the_limit_is_refused_with_the_limit():
    with pytest.raises(InputError, match="40,000 hexes"):
        read("x,y\n" + "".join(f"{n // 200},{n % 200}\n" for n in range(40_001)))


typed = st.text("=+-@'\",;\t|.01aZé #", max_size=8).map(tidy)
indexes = st.integers(-120, 120)


@st.composite
def stored_hexes(draw):
    position = draw(st.builds(Position, indexes, indexes))
    return FileHex(
        position,
        draw(typed) or label_for(position),
        word="sea",
        name=draw(typed),
        region=draw(typed),
        climate=draw(st.sampled_from(["Cfb", "ET", "Na"])),
        climate_from_land=draw(st.booleans()),
        elevation_ft=draw(st.integers(-40_000, 40_000)),
        southern=draw(st.booleans()),
        mud_prone=draw(st.sampled_from([True, False, "by terrain"])),
        paved_road=draw(st.booleans()),
        revealed=draw(st.booleans()),
        description=draw(st.text("=+-'\",;\t|#01 aé\n", max_size=30)).strip() or None,
    )


@given(
    st.sampled_from(Layout),
    st.lists(stored_hexes(), min_size=1, max_size=4, unique_by=(lambda h: h.label, lambda h: h.position)),
)
def test_a_written_table_reads_back_the_same_and_holds_no_formula(layout, hexes):
    data = write_csv(layout, hexes)
    imported = read(data, own_climates=frozenset({"Na"}))
    assert {each.source for each in imported.hexes} == set(hexes)
    assert (imported.layout, imported.warnings) == (layout, [])
    texts = [row.cell(column) for row in read_sheets(data)[0] for column in (0, 3, 7, 14)]
    assert not any(text.startswith(tuple("=+-@")) for text in texts)


def test_labels_survive_a_spreadsheet_that_takes_them_for_numbers():
    hexes = [FileHex(Position(1, 1), "0101", "sea"), FileHex(Position(100, 10), "100.10", "sea")]
    text = decode(write_csv(Layout.FLAT_ODD, hexes)).replace("0101", "101").replace("100.10", "100.1")
    assert list(terrains(read(text))) == ["0101", "100.10"]

"""Descriptions, from tables, keys kept as text, and Worldographer's notes."""

import pytest

from campaigns.importers.maps.table_writer import HEADINGS
from campaigns.importers.maps.values import Remembered
from campaigns.lengths import DESCRIPTION_LENGTH
from tests.campaigns.importers.maps.files import read, terrains, warned, workbook, worldographer_xml, wxx


def descriptions(data, **choices):
    return {each.label: each.description for each in read(data, **choices).described}


@pytest.mark.parametrize("heading", ["Description", "notes", "Key", "GM Notes", "DM's notes", "Hex contents"])
@pytest.mark.parametrize(
    "table", ['Hex,{}\n0101,"Forest shrine\nRats"', '{},Hex\n"Forest shrine\nRats",0101']
)
def test_a_key_needs_only_numbers_and_descriptions(heading, table):
    imported = read(table.format(heading))
    [hex] = imported.hexes
    assert (hex.source.description, hex.terrain_known) == ("Forest shrine\nRats", False)
    assert (imported.is_key, imported.warnings) == (True, [])


def test_several_columns_and_rows_make_one_description():
    table = (
        "Hex,Terrain,Feature,Lair,Encounter 1,Notes\n"
        "0101,hills,Mill,no,-,Burnt.\n0101,,,Owlbear,,\n0101,,,Owlbear,,\n0102,sea,,,,"
    )
    assert descriptions(table) == {"0101": "Feature: Mill\nBurnt.\n\nLair: Owlbear"}


@pytest.mark.parametrize(
    "table",
    [
        "0101\tA ruined mill in the forest\n0102\tHill giant",
        "1,1,swamp,A ruined mill in the forest\n1,2,sea,Hill giant",
        "Hex,Terrain,Text\n0101,sea,A ruined mill in the forest\n0102,sea,Hill giant",
        "x,y,Key\n1,1,A ruined mill in the forest\n1,2,Hill giant",
        "Location,Key\n0101,A ruined mill in the forest\n0102,Hill giant",
        "Key,Description\n0101,A ruined mill in the forest\n0102,Hill giant",
        "Hex key, notes by Ann\nHex,Notes\n0101,A ruined mill in the forest\n0102,Hill giant",
        "| Hex | Notes |\n|--|--|\n| 0101 | A ruined mill in the forest |\n| 0102 | Hill giant |",
        workbook([["Hex", "Notes"], [101, "A ruined mill in the forest"], [102, "Hill giant"]]),
    ],
    ids=lambda _: "",
)
def test_prose_is_found_wherever_it_is_and_is_never_terrain(table):
    assert descriptions(table) == {"0101": "A ruined mill in the forest", "0102": "Hill giant"}
    assert not {"forest", "hills"} & {*terrains(read(table)).values()}


def test_sentences_under_an_unknown_heading_are_kept():
    assert descriptions("Hex,Terrain,Was ist da\n0101,sea,Ein Wrack voller alter Fässer") == {
        "0101": "Was ist da: Ein Wrack voller alter Fässer"
    }


def test_a_description_column_of_bare_terrains_gives_terrain():
    imported = read("Hex,Description\n0101,forest\n0102,rolling hills")
    assert (terrains(imported), imported.described) == ({"0101": "forest", "0102": "hills"}, [])


def test_long_cells_do_not_decide_the_format_or_the_separator():
    text = "\n".join(f"010{n} is near; go there; or not" for n in range(9))
    assert descriptions(f'Hex,Terrain,Notes\n0101,sea,"{text}"') == {"0101": text}


def test_a_long_description_is_cut_with_a_warning():
    imported = read(f"Hex,Notes\n0101,{'x' * 30_000}")
    assert len(imported.described[0].description) == DESCRIPTION_LENGTH
    assert warned(imported, "cut to 20,000 characters in 0101")


def test_an_export_from_before_descriptions_is_still_an_export():
    old = ",".join(HEADINGS[:-1]) + "\n0101,1,1,,forest,Cfb,0,Homeland,north,yes,,no,no,flat-even"
    imported = read(old, earlier=Remembered({"forest": "jungle"}))
    assert (terrains(imported), imported.has_every_description) == ({"0101": "forest"}, False)


MILL = "Thornmoor: a ruined mill.\nRats, and\n1200 gp under the floor."
WEIR = "The Weir\nEels."


@pytest.mark.parametrize(
    "key",
    [
        f"0412 {MILL}\n0413 {WEIR}",
        f"The Marches\n\n0412. {MILL}\n\n0413. {WEIR}\n",
        f"04.12 – {MILL}\n\n---\n\n04.13 – {WEIR}",
        f"Hex 0412: {MILL}\r\n\r\nHex #0413: {WEIR}",
        f"# Key\n\n## 0412 {MILL}\n\n## Hex 0413 - {WEIR}\n\n## Appendix\nPrices.",
        f"**0412** {MILL}\n\n**0413: The Weir**\nEels.",
        f"- 0412: {MILL}\n- 0413: {WEIR}",
        f"0412 {MILL}\n0413 {WEIR}".replace(" ", "\u00a0"),
        f"[0412] {MILL}\n(0413) {WEIR}",
    ],
    ids=lambda _: "",
)
def test_a_key_as_people_write_it(key):
    assert descriptions(key) == {"0412": MILL, "0413": WEIR}
    assert not any(each.terrain_known or each.source.name for each in read(key).hexes)


def test_titles_become_names_only_if_asked():
    hexes = read(f"0412 {MILL}\n0413 {WEIR}\n0414 Nothing but wind, all day.", titles_as_names=True).hexes
    assert [(each.source.name, each.source.description[:14]) for each in hexes] == [
        ("Thornmoor", "a ruined mill."),
        ("The Weir", "Eels."),
        (None, "Nothing but wi"),
    ]


def test_under_headings_a_line_may_start_with_another_hex():
    key = "## B7\n0413 is two days off.\n### Cellar\nDamp.\n## B8\nMud."
    assert descriptions(key) == {"B7": "0413 is two days off.\n### Cellar\nDamp.", "B8": "Mud."}


def test_text_that_belongs_to_no_hex_is_named():
    assert warned(read("By Ann.\n0412 A ruined mill."), "line 1")


@pytest.mark.parametrize(
    "text",
    [
        '0101 forest "The Mill, of old"\n0102 Dark Forest',
        "# 0201 swamp\n# 0202 swamp\n0101 forest\n0102 forest",
        "0101 forest, hills\n0102 - forest",
        '0101 forest\n0102 forest # a note: of sorts\ntext font-size="12pt", dy="15px"',
    ],
)
def test_a_list_of_terrains_is_no_key(text):
    assert terrains(read(text)) == {"0101": "forest", "0102": "forest"}


def test_worldographers_notes_and_gm_only_labels_are_descriptions_and_never_names():
    def at(x, y, level="WORLD"):
        return f'<location viewLevel="{level}" x="{x}" y="{y}"/>'

    html = '<html><head></head><body contenteditable="true"><p>Eels &amp;\n toads.</p><ul><li>Toll</li></ul>'
    more = (
        f'<features><feature isGMOnly="true">{at(150, 150)}<label>Lair</label></feature>'
        f'<feature type="Classic/Dungeon" isGMOnly="true">{at(150, 450)}</feature></features>'
        f'<labels><label isGMOnly="true">{at(375, 300)}Ambush</label>'
        f"<label>{at(375, 600)}Sea</label></labels>"
        f'<notes><note title="Weir"><notetext><![CDATA[{html}]]></notetext>{at(150, 150)}</note>'
        '<note title="Old" viewLevel="WORLD" x="375" y="300"/>'
        f'<note title="Inn">{at(1, 1, "KINGDOM")}</note></notes>'
    )
    imported = read(wxx(worldographer_xml(more=more)))
    assert {each.label: each.description for each in imported.described} == {
        "0000": "Lair\n\nWeir\nEels & toads.\n- Toll",
        "0001": "Dungeon",
        "0100": "Ambush\n\nOld",
    }
    assert not imported.some_names
    assert warned(imported, "another zoom level were skipped: “Inn”")

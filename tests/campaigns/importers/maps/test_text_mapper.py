import pytest

from tests.campaigns.importers.maps.files import read, terrains, warned
from weather.errors import InputError
from weather.grid import Layout

MAP = """\
# Hex, terrain
include https://maps.invalid/icons.txt
tree attributes fill="#0f0", stroke="#000"
<g id="tree"><path d="M 0,0 L 1,1"/></g>
0101 light-green fir-forest thorp "Desert Gate" 20
0102 sand bushes “Sea View”
0103 grey hill water_1 water_2 name="Ford"
-01-02 water
100.101 coast lighthouse
0101-0102-0203 river "The Long, Slow"
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_only_hex_lines_are_hexes_and_only_layers_are_terrain(line_end):
    imported = read(MAP.replace("\n", line_end))
    assert [(*each.source.position, each.terrain, each.source.name) for each in imported.hexes] == [
        (-1, -2, "sea", None),
        (1, 1, "forest", "Desert Gate"),
        (1, 2, "scrubland", "Sea View"),
        (1, 3, "hills", "Ford"),
        (100, 101, "sea", None),
    ]
    assert imported.layout is Layout.FLAT_EVEN
    assert not warned(imported, "Skipped")


@pytest.mark.parametrize("lines", [40_001, 250_000])
def test_a_map_past_the_limit_is_refused_with_the_limit(lines):
    with pytest.raises(InputError, match="40,000 hexes"):
        read("".join(f"{n // 500}.{n % 500} sea\n" for n in range(lines)))


def test_a_line_that_is_nothing_known_is_named():
    assert warned(read("0101 forest\n01o2 swamp"), "line 2")


def test_a_colour_alone_is_a_guess_and_a_town_alone_is_unknown():
    imported = read("0101 dark-green\n0102 town")
    assert terrains(imported) == {"0101": "forest", "0102": "grassland"}
    assert warned(imported, "“dark-green” as forest")
    assert warned(imported, "“town”")


def test_other_levels_are_left_out_with_a_warning():
    imported = read("010100 forest\n010101 rock\n010201 rock")
    assert terrains(imported) == {"0101": "forest"}
    assert warned(imported, "level 1")


@pytest.mark.parametrize(
    ("options", "layout"),
    [
        ("option horizontal", Layout.POINTY_EVEN),
        ("option swap-even-odd", Layout.FLAT_ODD),
        ("option horizontal\noption swap-even-odd", Layout.POINTY_ODD),
    ],
)
def test_an_obsidian_note_gives_its_fenced_map_and_layout(options, layout):
    imported = read(f"1066 and all that\n```text-mapper\n{options}\n0101 swamp\n```\n1492 sea voyage")
    assert (terrains(imported), imported.layout) == ({"0101": "swamp"}, layout)


@pytest.mark.parametrize(
    "prose", ['Hills, the "Red Hand" hides here', 'Hills "Red Hand" cult', '"Hand" lairs in hills']
)
def test_words_quoted_in_a_line_of_prose_are_no_name_for_players_to_see(prose):
    lines = [f"0411 {prose}", '0412 forest, "Elderholt"', "0413 Swamp", "0414 Forest"]
    imported = read("\n".join(lines))
    assert [each.source.name for each in imported.hexes] == [None, "Elderholt", None, None]
    assert terrains(imported)["0411"] == "hills"
    assert warned(imported, "no name or description: line 1.")


@pytest.mark.parametrize(
    "text", ['0101 "Elderholt" 20 fir-forest', 'include icons.txt\n0101 forest "Elderholt" shrine']
)
def test_layers_may_follow_a_label(text):
    assert read(text).hexes[0].source.name == "Elderholt"

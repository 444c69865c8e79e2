"""Roads, from tables, Text Mapper's paths and Worldographer's shapes."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns.importers.maps import collecting
from tests.campaigns.importers.maps.files import read, terrains, warned, worldographer_xml, wxx
from weather.grid import Layout, Position, label_for

FIELD = "".join(f"{column:02}{row:02} grass\n" for column in range(1, 7) for row in range(1, 7))


def paved(data, **choices):
    return [each.source.label for each in read(data, **choices).hexes if each.source.paved_road]


@pytest.mark.parametrize(
    ("cell", "is_road", "with_trails"),
    [
        *((cell, True, True) for cell in ("yes", "X", "highway", "King's Road", "N-S", "paved track")),
        ("trail / Old Road", True, True),
        *((cell, False, True) for cell in ("trail", "Dirt road", "dirt", "game path")),
        *((cell, False, False) for cell in ("", "no", "-", "None", "no road", "river")),
    ],
)
def test_a_road_column(cell, is_road, with_trails):
    table = f"Hex,Terrain,Road\n0101,hills,{cell}"
    assert read(table).hexes[0].source.paved_road is is_road
    assert read(table, trails_as_roads=True).hexes[0].source.paved_road is with_trails


def test_a_terrain_may_name_a_road_and_says_nothing_of_roads_otherwise():
    imported = read('Hex,Terrain\n0101,"Sandy Desert, Highway"\n0102,broad forest\n0103,hills with trail')
    assert [each.source.paved_road for each in imported.hexes] == [True, None, None]
    assert list(terrains(imported).values()) == ["desert", "forest", "hills"]
    assert (imported.taken_as_roads, imported.not_taken_as_roads) == ("“highway” (1)", "“trail”")


def test_any_of_a_hexs_rows_may_give_its_road():
    assert paved("Hex,Paved road\n0101,\n0101,yes\n0102,highway\n0103,trail") == ["0101", "0102"]


@pytest.mark.parametrize(
    ("path", "labels"),
    [
        ("0101-0401", ["0101", "0201", "0301", "0401"]),
        ("01.01-04.01", ["0101", "0201", "0301", "0401"]),
        ("0101-0303-0306", ["0101", "0201", "0302", "0303", "0304", "0305", "0306"]),
        ("0103-0401", ["0103", "0202", "0302", "0401"]),
        ("0201--0101", ["0101", "0201"]),
        ("010101-040101", []),
    ],
)
def test_text_mappers_points_are_joined_as_it_draws_them(path, labels):
    assert paved(f'{FIELD}{path} road "The Trail"') == labels


points = st.builds(Position, st.integers(1, 6), st.integers(1, 6))


@given(points, points)
def test_a_road_leads_from_end_to_end(start, end):
    imported = read(f"{FIELD}{label_for(start)}-{label_for(end)} road")
    road = {each.source.position for each in imported.hexes if each.source.paved_road}
    walked = [start]
    for here in walked:
        walked += [near for near in Layout.FLAT_EVEN.neighbours(here) if near in road and near not in walked]
    assert {start, end} <= road == set(walked)


def test_trails_and_rivers_are_named_and_trails_can_be_counted():
    text = f"{FIELD}0101-0102 trail\n0301-0302 river"
    assert (paved(text), read(text).not_taken_as_roads) == ([], "“trail”, “river”")
    assert paved(text, trails_as_roads=True) == ["0101", "0102"]


def test_an_endless_road_is_followed_only_so_far(monkeypatch):
    monkeypatch.setattr(collecting, "MAX_LINE_STEPS", 50)
    assert warned(read(f"{FIELD}01.01-999999999.01 road"), "no further")


def shapes(*each):
    columns = [["1 0 0"] * 4] * 3
    return wxx(worldographer_xml(columns, more=f"<shapes>{''.join(each)}</shapes>"))


def shape(tags, *points, more=""):
    return f'<shape type="Path" tags="{tags}" {more}>{"".join(f"<p {point}/>" for point in points)}</shape>'


DOWN = ('type="m" x="150" y="150"', 'x="150" y="750"')


def test_worldographers_roads_are_the_shapes_tagged_so():
    lifted = shape("road", *DOWN, 'type="m" x="600" y="150"', 'x="600" y="450"')
    assert paved(shapes(lifted)) == ["0000", "0001", "0002", "0200", "0201"]
    others = shapes(
        shape("river", *DOWN),
        shape("", *DOWN),
        shape("road", *DOWN, more='isGMOnly="true"'),
        shape("road", *DOWN, more='currentShapeViewLevel="KINGDOM"'),
    )
    assert paved(others) == []
    assert read(others).not_taken_as_roads == "“river”, “shapes with no tag”, “gm-only road”"


def test_a_curved_road_follows_its_bend():
    bend = 'type="c" x="150" y="1050" cx1="750" cy1="150" cx2="750" cy2="1050"'
    road = paved(shapes(shape("road", DOWN[0], bend)))
    assert ("0202" in road, "0001" in road) == (True, False)

import pytest

from tests.campaigns.importers.maps.files import cell, climates, geojson, read, terrains, warned
from weather.errors import InputError
from weather.grid import Layout

QUARTERS = geojson(cell(0, 0, 0, -6), cell(2, 0, 7, 100), cell(0, -2, 1, 1000), cell(2, -2, 11, 3000))


@pytest.mark.parametrize("layout", Layout)
def test_each_hex_takes_the_cell_under_it_with_north_at_the_top(layout):
    imported = read(QUARTERS, columns=2, rows=2, layout=layout)
    assert terrains(imported) == {"0101": "sea", "0201": "jungle", "0102": "hills", "0202": "mountains"}
    assert [climates(imported)[label] for label in ("0201", "0102", "0202")] == ["Af", "BWh", "EF"]
    assert [each.southern for each in imported.hexes] == [False, True, False, True]


@pytest.mark.parametrize(("south", "last"), [(-2, (13, 12)), (58, (7, 12))])
def test_hexes_are_24_miles_across_at_the_middle_latitude(south, last):
    # Four degrees are 276 miles, or half that across at 60°. Columns are 20.8 miles apart.
    assert read(geojson(cell(0, south, 4, 10, size=4))).hexes[-1].source.position == last


def test_the_scale_is_said_to_be_a_guess_unless_the_gm_gives_the_size():
    assert warned(read(QUARTERS), "no scale. Its grid is 13 by 12, which makes 24-mile hexes")
    assert read(QUARTERS, columns=4).warnings == []


def test_a_planet_gets_a_grid_that_fits():
    planet = geojson(cell(-80, -80, 4, 5, size=160))
    imported = read(planet)
    assert imported.hexes[-1].source.position == (76, 66)
    assert warned(imported, "Its grid is 76 by 66, since")
    with pytest.raises(InputError, match="Ask for 213 columns or fewer"):
        read(planet, columns=400)


def test_cells_huddled_in_one_spot_keep_their_shape_and_are_warned_of():
    imported = read(geojson(*(cell(x / 10, 89 + y / 10, x * 4, 5, size=0.1) for x in (0, 1) for y in (0, 1))))
    assert terrains(imported) == {"0101": "sea", "0102": "sea", "0201": "grassland", "0202": "grassland"}
    assert warned(imported, "almost no ground")


def test_a_cell_without_an_area_is_warned_of():
    assert warned(read(geojson(cell(0, 0, 4, 5), cell(1, 1, 9, 5, size=0))), "no ground were passed over: 2")


def test_rings_one_level_too_shallow_read_the_same():
    assert read(QUARTERS.replace("[[[", "[[").replace("]]]", "]]")) == read(QUARTERS)


def test_one_side_of_the_grid_is_enough_to_size_it():
    assert read(QUARTERS, columns=30).hexes[-1].source.position == (30, 26)
    assert read(QUARTERS, rows=26).hexes[-1].source.position == (30, 26)


@pytest.mark.parametrize(("depth", "feet"), [(-6, 328), (-18, 100), (-1, 600)])
def test_the_depth_of_the_sea_gives_away_the_unit(depth, feet):
    imported = read(geojson(cell(0, 0, 0, depth), cell(2, 0, 4, 100)), columns=2, rows=1)
    assert [each.source.elevation_ft for each in imported.hexes] == [0, feet]


def test_without_a_sea_the_unit_is_asked_for():
    land = geojson(cell(0, 0, 4, 100))
    assert warned(read(land), "read as feet")
    assert read(land, height_unit="metres").hexes[0].source.elevation_ft == 328


def test_a_gap_between_cells_is_filled_and_a_users_biome_is_a_warning():
    imported = read(geojson(cell(0, 0, 13, 5), cell(4, 0, 13, 5)), columns=3, rows=1)
    assert len(imported.hexes) == 3
    assert warned(imported, "biome 13")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (geojson({"geometry": {"type": "LineString"}}), "rivers or routes.*“cells”"),
        ('{"months": []}', "not a map that Hexcast knows"),
        (QUARTERS[:-9], "broken at line 1"),
        (geojson({"properties": {"river": 1}}), "no cells with biomes"),
        (geojson(cell(0, 0, 4, 5), cell(0, 0, 4, None)), "Cell 2"),
        (geojson(cell(0, 0, 4, 5, size=0)), "no ground"),
        (geojson(*[cell(0, 0, 4, 5, size=20)] * 400), "overlap"),
        ("[" * 100_000, "cannot be read"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_cannot_be_sampled_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text)

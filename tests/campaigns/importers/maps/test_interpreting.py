import pytest

from campaigns.importers.maps.climates import Band
from campaigns.importers.maps.terrain_words import _MEANINGS
from campaigns.importers.maps.values import LEAVE_OUT
from tests.campaigns.importers.maps.files import climates, read, terrains, warned
from weather.climate import CODES
from weather.errors import InputError
from weather.terrain import Terrain


def column_of(*words):
    return "hex;terrain\n" + "".join(f"01{row:02};{word}\n" for row, word in enumerate(words, start=1))


@pytest.mark.parametrize(
    ("word", "terrain"),
    [
        *((terrain.value, terrain) for terrain in Terrain),
        ("Forested Mountains", "mountains"),
        ("Badlands / Hills", "barrens"),
        ("Highway, Sandy Desert", "desert"),
        ("river with marshes", "swamp"),
        ("Flat Forest Wetlands", "swamp"),
        ("Temperate rainforest", "forest"),
        ("Tropical rainforest", "jungle"),
        ("Water Kelp Forest", "sea"),
        ("Sea of Grass", "grassland"),
        ("dead_lands", "barrens"),
        ("swamp2", "swamp"),
    ],
)
def test_terrain_words_are_read_by_their_sense(word, terrain):
    [reading] = read(column_of(word)).words
    assert (reading.terrain, reading.is_guess) == (terrain, False)


def test_an_unknown_word_is_a_warning_that_a_correction_removes():
    table = column_of("Ooze", "OOZE", "forest")
    assert warned(read(table), "“ooze”")
    corrected = read(table, corrections={"ooze": Terrain.SWAMP})
    assert list(terrains(corrected).values()) == ["swamp", "swamp", "forest"]
    assert not warned(corrected, "ooze")


def test_a_words_hexes_can_be_left_out_but_not_all_of_them():
    assert terrains(read(column_of("", "sea"), corrections={"": LEAVE_OUT})) == {"0102": "sea"}
    with pytest.raises(InputError, match="Every hex"):
        read(column_of(""), corrections={"": LEAVE_OUT})


@pytest.mark.parametrize("band", Band)
def test_every_word_has_a_real_climate_in_every_band(band):
    table = "x;y;terrain\n" + "".join(f"1;{row};{word}\n" for row, word in enumerate([*_MEANINGS, *Terrain]))
    assert set(climates(read(table, band=band)).values()) <= set(CODES)


def test_climates_follow_the_terrain_and_the_band():
    table = column_of("forest", "desert", "glacier")
    assert list(climates(read(table)).values()) == ["Cfb", "BWk", "EF"]
    assert warned(read(table), "temperate")
    assert list(climates(read(table, band=Band.TROPICAL)).values()) == ["Am", "BWh", "EF"]


def test_climates_follow_the_latitudes_that_the_gm_gives():
    imported = read(column_of(*["plain"] * 5), latitudes=(70, -10))
    assert list(climates(imported).values()) == ["ET", "Cfb", "Cfa", "Aw", "Aw"]
    assert [each.southern for each in imported.hexes] == [False, False, False, False, True]


def test_a_table_may_give_a_code_a_band_or_a_latitude():
    table = "hex,terrain,climate,lat\n0101,plain,bsk,\n0102,plain,Polar,\n0103,plain,,12°S\n0104,plain,Xyz,"
    imported = read(table)
    assert list(climates(imported).values()) == ["BSk", "ET", "Aw", "Cfb"]
    assert warned(imported, "“Xyz” in 0104")


def test_the_sea_takes_the_nearest_lands_climate_unless_it_is_given_one():
    table = "hex,terrain,climate\n0101,desert,BWh\n0102,sea,\n0103,sea,Af\n0108,sea,\n0109,forest,Dfc"
    imported = read(table)
    assert list(climates(imported).values()) == ["BWh", "BWh", "Af", "Dfc", "Dfc"]
    assert [each.climate_from_land for each in imported.hexes[1:4]] == [True, False, True]

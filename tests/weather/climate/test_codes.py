import pytest

from tests.rules import printed_table
from weather.climate import CODES, builtin, parse_code
from weather.climate.catalog import source
from weather.climate.codes import KINDS
from weather.errors import InputError
from weather.terrain import Terrain


def test_the_codes_are_the_rules_thirty():
    assert list(CODES) == [row["code"] for row in printed_table("koppen")]


@pytest.mark.parametrize(("typed", "code"), [("cfb", "Cfb"), (" BWH ", "BWh"), ("et", "ET"), ("AS", "As")])
def test_a_code_is_read_in_any_letter_case(typed, code):
    assert parse_code(typed) == code


def test_a_campaigns_own_codes_can_be_read_too():
    assert parse_code("MISTMOOR", [*CODES, "Mistmoor"]) == "Mistmoor"
    assert parse_code("“dun”", [*CODES, "Dûn"]) == "Dûn"


def test_an_unknown_code_gets_one_short_line_with_the_choices():
    with pytest.raises(InputError, match=r"no climate “Cfbb”\. Did you mean Cfb\? Choose from Af, Am"):
        parse_code("Cfbb")
    with pytest.raises(InputError) as refusal:
        parse_code("x\n" * 100_000)
    assert len(str(refusal.value)) < 250
    assert "\n" not in str(refusal.value)


def test_every_land_terrain_suggests_a_climate():
    suggested = {terrain for code in CODES for terrain in builtin(code).terrains}
    assert suggested == set(Terrain) - {Terrain.SEA}


def test_borrowed_figures_are_marked_with_their_lender():
    assert source("Cwc") == (1, {"wet_share": "Cwb", "wind_mph": "Cwb"})
    assert source("Cfb") == (120, {})


def test_each_code_has_the_sources_biome():
    biomes = {row["code"]: row["biome"].capitalize() for row in printed_table("koppen")}
    assert {code: kind.biome for code, kind in KINDS.items()} == biomes

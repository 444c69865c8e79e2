import json

import pytest
from django.core.management import CommandError, call_command

from tests.campaigns.importers.maps.files import cell, geojson


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, *arguments):
        path = tmp_path / "map"
        path.write_text(text, encoding="utf-8")
        call_command("import_map", str(path), *arguments)
        return capsys.readouterr()

    return run


def test_check_describes_the_hexes_without_a_database(run):
    result = json.loads(
        run("Hex;Name;Terrain;Elevation (m)\n104;Öd;ooze;100", "--check", "--format=json").out
    )
    assert result["hexes"] == [
        {
            "label": "0104",
            "column": 1,
            "row": 4,
            "terrain": "grassland",
            "climate": "Cfb",
            "elevation_ft": 328,
            "name": "Öd",
            "description": "",
            "paved_road": False,
        }
    ]
    assert "“ooze”" in result["warnings"][0]


def test_the_summary_is_the_result_and_warnings_are_messages(run):
    output = run("0101 firs\n0102 firs\n0103 ooze", "--check")
    assert "2  forest     firs" in output.out
    assert "Warning: Unknown terrain" in output.err


def test_a_map_goes_into_the_campaign_with_the_gms_choices(run, campaign):
    choices = ["--terrain", "Ooze=Swamp", "--band=tropical", "--layout=pointy-odd", "--format=json"]
    output = run("0202 ooze", "--campaign", campaign.slug, *choices)
    campaign.refresh_from_db()
    hex = campaign.hexes.get(label="0202")
    assert (hex.terrain, hex.climate, campaign.layout) == ("swamp", "Af", "pointy-odd")
    assert [each["climate"] for each in json.loads(output.out)["hexes"]] == ["Af"]


def test_an_azgaar_grid_can_be_sized(run):
    assert "Hexes: 6." in run(geojson(cell(0, 0, 4, 9)), "--check", "--columns=3", "--rows=2").out


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--terrain=ooze", "Write WORD="),
        ("--columns=0", "--columns: .* 1"),
        ("--top-latitude=50", "--bottom-latitude: Give both"),
    ],
)
def test_a_wrong_option_is_named(run, option, message):
    with pytest.raises(CommandError, match=message):
        run("0101 sea", "--check", option)


def test_a_broken_file_saves_nothing(run, campaign):
    with pytest.raises(CommandError, match="Line 3"):
        run("hex,terrain\n0202,sea\n02x3,sea", "--campaign", campaign.slug)
    assert campaign.hexes.count() == 1


def test_a_check_against_a_campaign_names_what_it_would_overwrite(run, campaign):
    run("0101 firs\n0102 ooze", "--campaign", campaign.slug, "--terrain=ooze=swamp")
    output = run("0101 hills\n0102 ooze", "--campaign", campaign.slug, "--check", "--format=json")
    result = json.loads(output.out)
    assert result["overwritten"] == [{"label": "0101", "field": "terrain", "old": "forest", "new": "hills"}]
    assert [hex["terrain"] for hex in result["hexes"]] == ["hills", "swamp"]
    assert "overwrites: 0101." in output.err
    assert campaign.hexes.get(label="0101").terrain == "forest"


def test_a_correction_can_be_withdrawn(run, campaign):
    run("0101 firs", "--campaign", campaign.slug, "--terrain=firs=swamp")
    run("0101 firs", "--campaign", campaign.slug, "--terrain=firs=as-read")
    assert campaign.hexes.get().terrain == "forest"


def test_a_corrected_word_forgives_accents_and_a_wrong_one_is_named(run):
    output = run("0101 Forêt-Noire", "--check", "--terrain=foret-noire=forest", "--terrain=ooz=swamp")
    assert "forest     forêt-noire" in output.out
    assert "no such terrain word to correct: “ooz”" in output.err


def test_a_campaign_or_a_check_is_needed(run):
    with pytest.raises(CommandError, match="Give --campaign"):
        run("0101 sea")

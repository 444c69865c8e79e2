import json

import pytest

from tests.campaigns.importers.maps.files import read


@pytest.mark.parametrize("folder", ["csv", "textmapper", "worldographer"])
def test_real_maps_have_the_hexes_that_were_counted_in_them(shared, folder):
    samples = shared / "samples"
    everything = json.loads((samples / "expected.json").read_text(encoding="utf-8"))
    expectations = [each for each in everything if each["file"].startswith(f"maps/{folder}/")]
    assert expectations
    for expected in expectations:
        hexes = {
            each.source.label: each.source for each in read((samples / expected["file"]).read_bytes()).hexes
        }
        assert len(hexes) == expected["hexes"]
        for sample in expected["sample"]:
            found, word = hexes[sample["hex"]], sample["terrain_word"].removeprefix("Classic/")
            assert word in found.word or (word in ("Blank", "Border Only") and not found.word)
            assert found.elevation_ft == sample.get("elevation", found.elevation_ft)


def test_a_real_azgaar_map_is_sampled_in_metres(shared):
    imported = read((shared / "samples/maps/azgaar/mones-cells.geojson").read_bytes())
    assert imported.hexes[-1].source.position == (142, 83)
    assert max(each.source.elevation_ft for each in imported.hexes) == 22_060
    assert [warning[:23] for warning in imported.warnings] == ["The file gives no scale"]

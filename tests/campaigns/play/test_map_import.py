import pytest

from campaigns.backup.writing import write_backup
from campaigns.history.map_table import map_as_csv
from campaigns.importers.maps.climates import Band
from campaigns.importers.maps.values import LEAVE_OUT, Choices
from campaigns.models import WeatherDay
from campaigns.play import map_plan
from campaigns.play.map_import import import_map
from campaigns.play.map_plan import plan_import
from campaigns.play.restore import restore_campaign
from campaigns.play.revision import StaleError
from tests.campaigns.importers.maps.files import cell, geojson, warned, worldographer_xml, wxx
from tests.factories import add_hex, make_campaign, skip
from weather.errors import InputError
from weather.grid import Layout
from weather.terrain import Terrain


def load(campaign, data, replace_climates=False, **choices):
    data = data.encode() if isinstance(data, str) else data
    plan = plan_import(campaign, data, Choices(**choices), replace_climates=replace_climates)
    import_map(campaign=campaign, revision=campaign.revision, plan=plan)
    return plan


def stored(campaign, field):
    return dict(campaign.hexes.values_list("label", field))


def test_a_map_is_saved_with_its_layout(campaign):
    plan = load(campaign, wxx(worldographer_xml()))
    campaign.refresh_from_db()
    assert stored(campaign, "terrain") == {"0000": "sea", "0001": "hills", "0100": "grassland", "0101": "sea"}
    assert (campaign.grid, plan.tally) == (Layout.FLAT_ODD, "3 new, 1 updated, 0 unchanged")


def test_importing_again_updates_a_hex_and_keeps_its_history(campaign, party):
    skip(party, 5)
    before, key = list(WeatherDay.objects.order_by("day").values()), party.hex.key
    load(campaign, "hex,terrain,climate\n0101,desert,BWh")
    assert list(campaign.hexes.values_list("key", "terrain", "climate")) == [(key, "desert", "BWh")]
    assert list(WeatherDay.objects.order_by("day").values()) == before


def test_a_hex_keeps_what_the_file_does_not_state(campaign):
    add_hex(campaign, "Camp", "Dfb", name="Ash Ford", terrain="swamp", elevation_ft=70, revealed=True)
    before = list(campaign.hexes.order_by("pk").values())
    plan = load(campaign, "0201 tower")
    assert list(campaign.hexes.order_by("pk").values()) == before
    assert (len(plan.same), len(plan.absent)) == (1, 1)


def test_suggestions_replace_only_a_first_hexs_climate_unless_asked(campaign):
    table = "hex,terrain\n0101,plain\n0102,plain"
    load(campaign, table, band=Band.POLAR)
    load(campaign, table, band=Band.TROPICAL)
    assert stored(campaign, "climate") == {"0101": "ET", "0102": "ET"}
    load(campaign, table, band=Band.TROPICAL, replace_climates=True)
    assert stored(campaign, "climate") == {"0101": "Aw", "0102": "Aw"}


def test_a_new_sea_follows_the_land_that_is_already_there(campaign):
    add_hex(campaign, "0505", "BWh")
    load(campaign, "0506 ocean")
    assert stored(campaign, "climate")["0506"] == "BWh"


def test_the_south_gets_a_region_of_its_own_once(campaign):
    table = "hex,lat\n0101,5\n0102,-5\n0103,-6"
    load(campaign, table)
    load(campaign, table + "\n0104,-7")
    assert stored(campaign, "region__southern") == {"0101": False, "0102": True, "0103": True, "0104": True}
    assert campaign.regions.count() == 2


def test_regions_are_matched_by_name_in_any_letter_case(campaign):
    load(campaign, "hex,region\n0101,Fens\n0102,HOMELAND\n0103,fens")
    assert stored(campaign, "region__name") == {"0101": "Fens", "0102": "Homeland", "0103": "Fens"}


def test_two_hexes_can_swap_labels(campaign):
    load(campaign, "hex,x,y\nA,1,1\nB,1,2")
    load(campaign, "hex,x,y\nB,1,1\nA,1,2")
    assert stored(campaign, "row") == {"B": 1, "A": 2}


def test_the_export_imports_back_the_same_here_and_elsewhere(campaign):
    campaign.regions.update(southern=True)
    isles = campaign.regions.create(key=2, name="=Isles")
    add_hex(campaign, "-01-02", "Af", terrain="sea", climate_from_land=False, region=isles, revealed=True)
    add_hex(campaign, "100.10", terrain="sea", name='Ægir’s "Cup", east', elevation_ft=-30)
    add_hex(campaign, "Camp", "BSk", mud_prone=False, paved_road=True)
    campaign.layout = Layout.POINTY_ODD
    exported = map_as_csv(campaign)
    elsewhere = make_campaign(climate="ET")
    load(elsewhere, exported)
    assert map_as_csv(elsewhere) == exported
    assert load(campaign, exported).tally == "0 new, 0 updated, 4 unchanged"


def test_a_plan_made_before_another_write_saves_nothing(campaign):
    plan, revision = plan_import(campaign, b"0202 forest", Choices()), campaign.revision
    add_hex(campaign, "0303")
    with pytest.raises(StaleError):
        import_map(campaign=campaign, revision=revision, plan=plan)
    assert set(stored(campaign, "row")) == {"0101", "0303"}


def test_a_label_that_belongs_to_another_place_is_refused(campaign):
    add_hex(campaign, "Camp")
    with pytest.raises(InputError, match="CAMP in another place"):
        load(campaign, "hex,x,y\nCAMP,9,9")


def test_the_limits_count_what_the_campaign_already_has(campaign, monkeypatch):
    with pytest.raises(InputError, match="100 regions"):
        load(campaign, "x,y,region\n" + "".join(f"1,{n},r{n}\n" for n in range(100)))
    monkeypatch.setattr(map_plan, "MAX_HEXES", 2)
    add_hex(campaign, "0909")
    with pytest.raises(InputError, match="limit of 2 hexes"):
        load(campaign, "0202 sea")


OOZE = "0101 ooze\n0102 forest\n0103 void"
CORRECTIONS = {"ooze": Terrain.SWAMP, "forest": Terrain.JUNGLE, "void": LEAVE_OUT}


def test_corrections_count_again_until_they_are_withdrawn(campaign):
    load(campaign, OOZE, corrections=CORRECTIONS)
    load(campaign, "0909 hills")
    again = load(campaign, OOZE + "\n0104 ooze")
    assert again.tally == "1 new, 0 updated, 2 unchanged"
    assert stored(campaign, "terrain")["0104"] == "swamp"
    assert warned(again.imported, "earlier import: “ooze” as swamp, “forest” as jungle, “void” left out")
    load(campaign, OOZE, as_read=frozenset({"forest"}))
    load(campaign, OOZE)
    assert stored(campaign, "terrain") == {
        "0101": "swamp",
        "0102": "forest",
        "0104": "swamp",
        "0909": "hills",
    }


def test_a_backup_carries_the_corrections(campaign):
    load(campaign, OOZE, corrections=CORRECTIONS)
    restored = restore_campaign(data=write_backup(campaign), owner=campaign.owner)
    assert load(restored, OOZE).tally == "0 new, 0 updated, 2 unchanged"


def test_old_corrections_leave_an_export_and_a_list_of_names_alone(campaign):
    load(campaign, "hex,terrain\n0101,forest\n0102,", corrections={"forest": Terrain.JUNGLE, "": Terrain.SEA})
    campaign.hexes.update(terrain="forest")
    assert not load(campaign, map_as_csv(campaign), as_read=frozenset({"forest"})).changed
    assert list(load(campaign, "hex,name\n0101,Inn").changes) == ["name"]
    assert load(campaign, "0101 forest").changed[0].terrain == "jungle"


def test_old_corrections_never_leave_out_a_whole_file(campaign):
    load(campaign, OOZE, corrections=CORRECTIONS)
    assert len(load(campaign, "0505 void").new) == 1


def test_the_unit_and_band_count_again_where_the_file_is_silent(campaign):
    load(campaign, "hex,terrain,height\n0101,plain,100", height_unit="metres", band=Band.POLAR)
    load(campaign, "hex,terrain,height\n0101,plain,100\n0102,plain,100")
    load(campaign, "hex,terrain,height (ft),lat\n0103,plain,100,5")
    assert stored(campaign, "elevation_ft") == {"0101": 328, "0102": 328, "0103": 100}
    assert stored(campaign, "climate") == {"0101": "ET", "0102": "ET", "0103": "Aw"}


def test_a_sampled_map_keeps_its_grid(campaign):
    cells = geojson(cell(0, 0, 4, 5))
    load(campaign, cells, columns=3, rows=2)
    assert load(campaign, cells).tally == "0 new, 0 updated, 6 unchanged"


def test_a_plan_names_what_it_overwrites(campaign):
    load(campaign, "hex,terrain,name\n0101,sea,\n0102,hills,Tor")
    plan = plan_import(campaign, b"hex,terrain,name\n0101,sea,\n0102,forest,", Choices())
    assert plan.overwritten == {"0102": [("name", "Tor", ""), ("terrain", "hills", "forest")]}


REGIONS = "hex,region\n0101,Fens\n0102,Fens\n0103,Fens\n0201,Moors"


def test_a_region_renamed_since_the_export_keeps_its_hexes_and_settings(campaign):
    load(campaign, REGIONS)
    exported = map_as_csv(campaign)
    campaign.regions.filter(name="Fens").update(name="Marches", prevailing_wind="NW")
    before = list(campaign.regions.values())
    plan = load(campaign, exported)
    assert (plan.changed, list(campaign.regions.values())) == ([], before)
    assert warned(plan.imported, "“Fens” was taken to be Marches")


@pytest.mark.parametrize(
    "table", ["0101,Isle", "0101,Isle\n0102,Isle\n0103,Bank", "0101,Isle\n0102,Isle\n0103,Fens"]
)
def test_a_region_split_off_is_announced_and_takes_the_old_ones_settings(campaign, table):
    load(campaign, REGIONS)
    campaign.regions.filter(name="Fens").update(prevailing_wind="NW", southern=True)
    assert warned(load(campaign, f"hex,region\n{table}").imported, "New regions: Isle")
    assert campaign.regions.values_list("prevailing_wind", "southern").get(name="Isle") == ("NW", True)


def test_the_first_map_may_name_the_one_region_that_there_is(campaign):
    load(campaign, "hex,region\n0101,Fens")
    assert stored(campaign, "region__name") == {"0101": "Fens"}

"""Hexes and regions that are changed in their own forms, beside the painter's strokes."""

import pytest

from campaigns.models import Region
from campaigns.play import painting
from campaigns.play.hexes import delete_hex, save_hex
from campaigns.play.regions import delete_region, save_region
from campaigns.play.undo import redo, undo
from tests.campaigns.maps.worlds import labels_of, lay_grid, paint
from tests.campaigns.views.browsing import Browser
from tests.factories import add_hex, first_party, make_campaign, rule
from weather.errors import InputError


@pytest.fixture
def gm(campaign):
    return Browser(campaign.owner)


def step(campaign, way=undo):
    return painting.step_history(campaign=campaign, revision=campaign.revision, step=way).label


def edit(campaign, label, /, **fields):
    hex = campaign.hexes.get(label=label)
    for name, value in fields.items():
        setattr(hex, name, value)
    save_hex(hex=hex, revision=campaign.revision)


def add_region(campaign, name, **fields):
    region = Region(campaign=campaign, name=name, **fields)
    save_region(region=region, revision=campaign.revision)
    return region


def test_undo_takes_back_an_edit_by_name_before_the_stroke_under_it(campaign):
    lay_grid(campaign)
    paint(campaign, "0202", terrain="forest")
    edit(campaign, "0202", terrain="hills", name="Tor")
    assert (step(campaign), labels_of(campaign, terrain="forest")) == ("editing 0202", "0202")
    step(campaign, redo)
    assert labels_of(campaign, terrain="hills", name="Tor") == "0202"


def test_saving_a_hex_or_a_region_unchanged_adds_nothing_to_undo(campaign):
    edit(campaign, "0101")
    save_region(region=campaign.regions.get(), revision=campaign.revision)
    assert not campaign.actions.exists()


def test_a_deleted_hex_and_its_region_come_back_whole(campaign):
    region = add_region(campaign, "Fens", southern=True, supernatural_table="Frogs.")
    hex = add_hex(campaign, "0505", name="Mere", region=region, paved_road=True)
    before = list(campaign.regions.values()), list(campaign.hexes.order_by("pk").values())
    delete_hex(hex=hex, revision=campaign.revision)
    delete_region(region=region, revision=campaign.revision)
    add_region(campaign, "Fens")
    add_hex(campaign, "0505")
    assert [step(campaign) for _ in range(4)][2:] == ["deleting the region Fens", "deleting 0505 Mere"]
    assert (list(campaign.regions.values()), list(campaign.hexes.order_by("pk").values())) == before


def test_undo_does_not_take_a_region_from_under_its_rulings(campaign):
    hex = add_hex(campaign, "0505", region=add_region(campaign, "Fens"))
    rule(first_party(campaign), hex=hex, first_day=9, sky="rainy")
    step(campaign)
    with pytest.raises(InputError, match="Fens has rulings"):
        step(campaign)
    assert campaign.regions.count() == 2


def test_a_lettered_map_stays_lettered(campaign):
    edit(campaign, "0101", label="A1")
    add_hex(campaign, "B2")
    assert add_hex(campaign, "C2").position == (3, 2)
    lay_grid(campaign, 3, 2)
    assert labels_of(campaign) == "A1 A2 B1 B2 C1 C2"


def test_a_climate_chosen_for_a_sea_hex_is_kept_until_it_is_handed_back(campaign, gm):
    form = f"/c/{campaign.slug}/hexes/{add_hex(campaign, '0102', terrain='sea').pk}/edit/"
    gm.open(form).press("Save hex", climate="ET")
    assert labels_of(campaign, climate="ET") == "0102"
    assert "but not both" in gm.open(form).press("Save hex", climate="Af", climate_from_land=True).text
    assert "nearest land’s climate, Cfb" in gm.open(form).press("Save hex", climate_from_land=True).text


def test_a_grid_inside_the_map_is_refused_and_adds_nothing_to_undo(campaign, gm):
    lay_grid(campaign)
    page = gm.open(f"/c/{campaign.slug}/map/grid/").press("Lay out the grid", columns=2, rows=2)
    assert "use Erase" in page.text
    assert campaign.actions.count() == 1


def test_a_stroke_sent_to_the_history_undoes_nothing(campaign, gm_client):
    lay_grid(campaign)
    sent = {"revision": campaign.revision, "what": "terrain", "hexes": "0202"}
    assert gm_client.post(f"/c/{campaign.slug}/map/paint/history/", sent).status_code == 400
    assert campaign.hexes.count() == 25


@pytest.mark.parametrize(
    ("land", "cause"),
    [
        ({"terrain": "lava"}, "no terrain lava"),
        ({"climate": "Xyz"}, "no climate Xyz"),
        ({"elevation_ft": 99_999}, "height in feet"),
        ({"region": "another campaign's"}, "Choose a region of Thornmoor"),
    ],
)
@pytest.mark.parametrize("way", ["add", "edit", "grid", "paint"])
def test_a_script_is_refused_impossible_land_as_a_form_is(campaign, way, land, cause):
    if "region" in land:
        land = {"region": make_campaign(name="Elsewhere").regions.get()}
    ways = {
        "add": lambda: add_hex(campaign, "0202", **land),
        "edit": lambda: edit(campaign, "0101", **land),
        "grid": lambda: lay_grid(campaign, **land),
        "paint": lambda: paint(campaign, "0101", **land),
    }
    before = list(campaign.hexes.values())
    with pytest.raises(InputError, match=cause):
        ways[way]()
    assert list(campaign.hexes.values()) == before


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (lambda campaign: add_hex(campaign, " "), "Give a label"),
        (lambda campaign: add_hex(campaign, "x" * 21), "20 characters"),
        (lambda campaign: add_hex(campaign, "0202", name="x" * 81), "80 characters"),
        (lambda campaign: lay_grid(campaign, 0, 5), "at least one column"),
        (lambda campaign: lay_grid(campaign, first=(-10_000, 1)), "numbered down to"),
        (lambda campaign: add_region(campaign, ""), "Give a name"),
        (lambda campaign: add_region(campaign, "Fens", prevailing_wind="up"), "A wind is from"),
        (lambda campaign: add_region(campaign, "Fens", base_elevation_ft=10**6), "height in feet"),
        (lambda campaign: add_region(campaign, "Fens", supernatural_table="x" * 20_001), "20,000"),
    ],
)
def test_a_script_meets_the_limits_of_labels_grids_and_regions(campaign, act, cause):
    with pytest.raises(InputError, match=cause):
        act(campaign)

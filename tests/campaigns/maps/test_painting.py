import pytest
from django.urls import reverse

from campaigns.history.actions import next_redo, next_undo
from campaigns.history.world import World
from campaigns.play import days, painting
from campaigns.play.undo import redo, undo
from tests.campaigns.maps.worlds import labels_of, lay_grid, paint
from tests.factories import act
from weather.errors import InputError
from weather.grid import Layout


def step(campaign, how):
    painting.step_history(campaign=campaign, revision=campaign.revision, step=how)


@pytest.fixture
def post(gm_client, campaign):
    def send(route="map-paint", **fields):
        campaign.refresh_from_db()
        data = {"revision": campaign.revision, "tool": "brush", **fields}
        return gm_client.post(reverse(route, args=[campaign.slug]), data, follow=True)

    return send


def test_a_grid_takes_the_gms_numbering_and_keeps_what_is_there(campaign, post):
    form = {"columns": 2, "rows": 2, "first_column": 0, "first_row": 1, "layout": "pointy-odd"}
    response = post("map-grid", terrain="sea", climate="ET", region=campaign.regions.get().pk, **form)
    campaign.refresh_from_db()
    assert "Added 3 hexes." in response.text
    assert (labels_of(campaign, terrain="sea"), campaign.layout) == ("0001 0002 0102", "pointy-odd")
    assert labels_of(campaign, climate="Cfb") == "0001 0002 0101 0102"


@pytest.mark.parametrize(
    ("size", "message"), [({"columns": 201, "rows": 200}, "40,000"), ({"first": (9998, 1)}, "9,999")]
)
def test_a_grid_past_a_limit_is_refused(campaign, size, message):
    with pytest.raises(InputError, match=message):
        lay_grid(campaign, **size)
    assert labels_of(campaign) == "0101"


def test_a_grid_and_its_layout_can_be_undone_and_redone(campaign):
    lay_grid(campaign, 2, 1, Layout.POINTY_ODD)
    step(campaign, undo)
    assert (labels_of(campaign), campaign.grid) == ("0101", Layout.FLAT_EVEN)
    step(campaign, redo)
    assert (labels_of(campaign), campaign.grid) == ("0101 0201", Layout.POINTY_ODD)


def test_undoing_a_grid_never_loses_a_played_hex(campaign, party):
    lay_grid(campaign, 3, 1)
    act(days.next_day, party, to=campaign.hexes.get(label="0201"))
    with pytest.raises(InputError, match="has since been"):
        step(campaign, undo)
    assert labels_of(campaign) == "0101 0201 0301"


def test_a_redo_onto_a_taken_place_is_refused(campaign, post):
    lay_grid(campaign, 2, 1)
    step(campaign, undo)
    # Hexes that 1.0.0 added by their form are on no stack.
    campaign.hexes.create(region=campaign.regions.get(), label="0201", column=2, row=1, climate="Cfb")
    assert "has since taken" in post("map-paint-history", step="redo").text


def test_undo_does_not_bring_back_a_deleted_climate(campaign):
    campaign.hexes.update(climate="Gone")
    paint(campaign, "0101", climate="ET")
    with pytest.raises(InputError, match="Gone"):
        step(campaign, undo)
    assert labels_of(campaign, climate="ET") == "0101"


def test_the_eraser_spares_played_hexes_and_can_be_undone(campaign, post):
    lay_grid(campaign, 3, 1)
    assert "Kept 1 hex" in post(what="erase", tool="fill", hexes="0301").text
    assert labels_of(campaign) == "0101"
    post("map-paint-history", step="undo")
    assert labels_of(campaign) == "0101 0201 0301"


def test_erasing_forgets_an_undone_journey_there(campaign, party, post):
    lay_grid(campaign, 2, 1)
    act(days.next_day, party, to=campaign.hexes.get(label="0201"))
    undo(campaign=campaign, revision=campaign.revision)
    post(what="erase", hexes="0201")
    assert next_redo(campaign) is None


def test_a_stroke_is_undone_without_undoing_a_day(campaign, party):
    paint(campaign, "0101", terrain="hills")
    act(days.next_day, party)
    step(campaign, undo)
    party.refresh_from_db()
    assert (party.hex.terrain, party.day) == ("grassland", 2)


def test_a_stroke_that_changes_nothing_leaves_nothing_to_undo(campaign):
    paint(campaign, "0101", terrain="grassland")
    assert next_undo(campaign, painting.STACK) is None


def test_a_fill_stops_at_other_terrain(campaign, post):
    lay_grid(campaign, 3, 2)
    post(what="terrain", terrain="hills", hexes="0201\r\n02.02")
    post(what="terrain", terrain="swamp", tool="fill", hexes="0301")
    assert labels_of(campaign, terrain="swamp") == "0301 0302"


def test_a_fill_stops_at_the_coast(campaign, post):
    lay_grid(campaign, 3, 1)
    paint(campaign, "0201", terrain="sea")
    post(what="elevation", elevation="1200", tool="fill", hexes="0101")
    assert labels_of(campaign, elevation_ft=1200) == "0101"


def test_regions_and_reveals_are_painted_too(campaign, post):
    lay_grid(campaign, 3, 1)
    south = campaign.regions.create(key=2, name="South")
    post(what="region", region=south.pk, hexes="0301")
    post(what="revealed", revealed="yes", hexes="0201\n0301")
    post(what="revealed", revealed="no", hexes="0301")
    assert (labels_of(campaign, region=south), labels_of(campaign, revealed=True)) == ("0301", "0201")


def test_the_sea_takes_the_nearest_lands_climate_unless_told_otherwise(campaign, post):
    lay_grid(campaign, 2, 1)
    paint(campaign, "0201", terrain="sea")
    paint(campaign, "0101 0201", climate="BWh")
    paint(campaign, "0101", climate="ET")
    assert labels_of(campaign, climate="ET") == "0101 0201"
    paint(campaign, "0201", climate="Af")
    assert labels_of(campaign, climate="Af") == "0201"
    post(what="climate", climate="~", hexes="0201")
    assert labels_of(campaign, climate="ET") == "0101 0201"


def test_undoing_a_flood_brings_back_the_lands_climate(campaign):
    lay_grid(campaign, 2, 1, climate="BWh")
    paint(campaign, "0201", terrain="sea")
    assert labels_of(campaign, climate="BWh") == ""
    step(campaign, undo)
    assert labels_of(campaign, climate="BWh", terrain="grassland") == "0201"


def test_paint_leaves_played_days_alone(campaign, party):
    before = party.hex.played_days.get().as_weather()
    paint(campaign, "0101", climate="EF")
    assert party.hex.played_days.get().as_weather() == before
    assert World(campaign).place_key(campaign.hexes.get()) == "1/EF"


@pytest.mark.parametrize(
    ("fields", "status", "message"),
    [
        ({"what": "terrain", "terrain": "hills", "hexes": "0101\n0909"}, 422, "no hex 0909"),
        ({"what": "elevation", "hexes": "0101"}, 422, "Say which elevation"),
        ({"what": "elevation", "elevation": "1e9", "hexes": "0101"}, 422, "40000"),
        ({"what": "terrain", "terrain": "lava", "hexes": "0101"}, 422, "lava"),
        ({"what": "label", "hexes": "0101"}, 422, "valid choice"),
        ({"what": "terrain", "terrain": "hills", "hexes": "0101", "revision": 99}, 409, "Nothing was done"),
    ],
)
def test_a_bad_stroke_says_why_and_paints_nothing(campaign, post, fields, status, message):
    response = post(**fields)
    assert (response.status_code, message in response.text) == (status, True)
    assert labels_of(campaign, terrain="grassland", elevation_ft=0) == "0101"

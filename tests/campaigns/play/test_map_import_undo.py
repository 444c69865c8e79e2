"""An import is one action on the map's undo stack, and a key adds to the map that is there."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.backup.writing import write_backup
from campaigns.history.map_table import map_as_csv
from campaigns.history.world import calendar_of
from campaigns.importers.maps.climates import Band
from campaigns.models import MapPicture, WeatherDay
from campaigns.play import painting
from campaigns.play.campaigns import change_settings
from campaigns.play.characters import add_character
from campaigns.play.days import next_day
from campaigns.play.start import start_in
from campaigns.play.undo import redo, undo
from tests.campaigns.importers.maps.files import warned, worldographer_xml, wxx
from tests.campaigns.logs.files import bring
from tests.campaigns.play.test_map_import import load, stored
from tests.campaigns.play.test_start import ISLAND
from tests.factories import act, add_hex, first_party, make_campaign, rule, skip, take_back
from weather.errors import InputError
from weather.grid import Layout

FILES = [
    ISLAND,
    "hex,terrain,region,hemisphere,notes\n0101,sea,Isles,south,A wreck\n0102,desert,Homeland,south,",
    "hex,x,y,terrain\nA,1,1,forest\nB,1,2,sea",
    "hex,x,y,road\nB,1,1,yes\nA,1,2,no",
    "0101 A mill, in ruins.\n0909 A cairn, far off.",
    "0101 sea\n0505 sea",
    wxx(worldographer_xml()),
]


def step(campaign, way):
    return painting.step_history(campaign=campaign, revision=campaign.revision, step=way)


@pytest.mark.django_db
@settings(max_examples=25, deadline=None)
@given(st.lists(st.sampled_from(FILES), min_size=1, max_size=3), st.sampled_from([None, *Layout]))
def test_undo_and_redo_put_everything_back_exactly(files, layout):
    campaign = make_campaign()
    # The first day then differs from what it would be if it were made again.
    change_settings(campaign=campaign, revision=campaign.revision, natural_temperatures=True)
    states = [write_backup(campaign)]
    for data in files:
        load(campaign, data, layout=layout, band=Band.POLAR)
        states.append(write_backup(campaign))
    for state in reversed(states[:-1]):
        step(campaign, undo)
        assert write_backup(campaign) == state
    for state in states[1:]:
        step(campaign, redo)
        assert write_backup(campaign) == state


def test_painting_from_before_an_import_can_still_be_undone(campaign):
    hexes = list(campaign.hexes.all())
    painting.paint(campaign=campaign, revision=campaign.revision, hexes=hexes, field="terrain", value="hills")
    load(campaign, "0101 swamp")
    assert [step(campaign, undo).label for _ in range(2)] == ["importing 1 hex", "painting 1 hex"]
    assert stored(campaign, "terrain") == {"0101": "grassland"}


@pytest.mark.parametrize(
    "play",
    [
        lambda party: skip(party, 2),
        lambda party: rule(party, totals=(2, 2, 2)),
        lambda party: act(add_character, party, name="Brann", health=11),
        lambda party: act(start_in, party, to=party.campaign.hexes.get(label="0505")),
    ],
    ids=["days", "a ruling", "a character", "another start"],
)
def test_a_first_map_stays_until_the_play_since_is_undone(campaign, play):
    at_first = write_backup(campaign)
    load(campaign, ISLAND)
    party = first_party(campaign)
    play(party)
    played = write_backup(campaign)
    with pytest.raises(InputError, match="play has moved on"):
        step(campaign, undo)
    campaign.refresh_from_db()
    assert write_backup(campaign) == played
    take_back(first_party(campaign))
    step(campaign, undo)
    assert write_backup(campaign) == at_first
    with pytest.raises(InputError, match="nothing to redo"):
        redo(campaign=campaign, revision=campaign.revision)


@pytest.mark.parametrize("data", [ISLAND, "hex,climate\n0101,BWh", "hex,terrain,climate\n0505,plain,Cfb"])
def test_redo_never_rewrites_or_moves_days_played_since_the_undo(campaign, data):
    load(campaign, data)
    step(campaign, undo)
    skip(first_party(campaign), 2)
    with pytest.raises(InputError, match="play has moved on"):
        step(campaign, redo)


def test_a_later_import_is_undone_round_the_days_played_since(campaign, party):
    skip(party, 1)
    load(campaign, "hex,terrain,climate\n0101,desert,BWh\n0102,sea,")
    party = first_party(campaign)
    skip(party, 2)
    days = list(WeatherDay.objects.order_by("day").values())
    step(campaign, undo)
    assert stored(campaign, "climate") == {"0101": "Cfb"}
    assert list(WeatherDay.objects.order_by("day").values()) == days
    take_back(party)
    assert first_party(campaign).day == 2


def test_an_import_stays_once_a_party_has_entered_one_of_its_hexes(campaign, party):
    skip(party, 1)
    load(campaign, "0102 hills")
    act(next_day, party, to=campaign.hexes.get(label="0102"))
    with pytest.raises(InputError, match="has since been there"):
        step(campaign, undo)


def log_from(campaign, first):
    dates = (calendar_of(campaign).label(day) for day in (first, first + 1))
    bring(first_party(campaign), "Date\tWeather\n" + "".join(f"{date}\tCold, rain\n" for date in dates))
    campaign.refresh_from_db()


@pytest.mark.parametrize("first", [-1, 2])
def test_a_log_that_came_after_the_first_map_is_undone_before_it(campaign, first):
    load(campaign, ISLAND)
    log_from(campaign, first)
    with pytest.raises(InputError, match="play has moved on"):
        step(campaign, undo)
    take_back(first_party(campaign))
    step(campaign, undo)
    assert first_party(campaign).hex.label == "0101"


@pytest.mark.parametrize("first", [-1, 2])
def test_the_first_map_takes_in_a_weather_log_that_came_before_it(campaign, first):
    log_from(campaign, first)
    days = list(campaign.weather_days.order_by("day").values())
    load(campaign, ISLAND)
    assert (first_party(campaign).hex.label, campaign.hexes.count()) == ("0507", 3)
    assert list(campaign.weather_days.order_by("day").values()) == days
    step(campaign, undo)
    assert first_party(campaign).hex.label == "0101"


@pytest.mark.parametrize("key", ["Hex,Notes\n0101,Hill giant", "0101 Hill giant, asleep."])
@pytest.mark.parametrize("others", [0, 1])
def test_a_key_changes_nothing_but_descriptions(key, others, db):
    campaign = make_campaign(climate="BWh", terrain="desert")
    for _ in range(others):
        add_hex(campaign, "0102")
    assert list(load(campaign, key).changes) == ["description"]
    assert campaign.hexes.values_list("terrain", "climate").get(label="0101") == ("desert", "BWh")


def test_a_keys_numbers_are_the_maps_labels(campaign):
    load(campaign, "hex,x,y\n0101,1,1\n0201,1,2\n0301,1,3\n0102,2,1")
    plan = load(campaign, "0201 A mill, in ruins.\n0401 A cairn, far off.")
    assert list(campaign.hexes.exclude(description="").order_by("row").values_list("column", "row")) == [
        (1, 2),
        (1, 4),
    ]
    assert warned(plan.imported, "added as grassland: 0401")


def test_a_map_after_its_key_keeps_it_and_says_that_climates_stay(campaign):
    load(campaign, "0101 A mill, in ruins.\n0102 A well, dry.")
    plan = load(campaign, "hex,terrain,notes\n0101,plain,\n0102,desert,")
    assert stored(campaign, "description") == {"0101": "A mill, in ruins.", "0102": "A well, dry."}
    assert warned(plan.imported, "keep their climate: 0102")


def test_an_export_puts_descriptions_back_as_they_were(campaign):
    add_hex(campaign, "0102", description='- "Rats";\n\n  =and more')
    exported, before = map_as_csv(campaign), stored(campaign, "description")
    campaign.hexes.update(description="Changed")
    load(campaign, exported)
    assert stored(campaign, "description") == before


def test_a_layout_that_would_unseat_the_picture_is_warned_of(campaign):
    file = campaign.picture_files.create(width=1, height=1, png=b"")
    edges = {"left": 0, "top": 0, "right": 1, "bottom": 1}
    MapPicture.objects.create(campaign=campaign, file=file, layout=campaign.layout, **edges)
    assert not warned(load(campaign, ISLAND).imported, "picture")
    assert warned(load(campaign, ISLAND, layout=Layout.POINTY_ODD).imported, "picture")


def test_the_starting_hexs_description_goes_with_it(campaign):
    campaign.hexes.update(description="Home")
    load(campaign, "hex,terrain,notes\n0505,hills,\n0506,hills,Lair\n0507,hills,Den")
    assert stored(campaign, "description") == {"0505": "Home", "0506": "Lair", "0507": "Den"}

import re

import pytest
from django.db import connection
from django.db.models import Model
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.history import maps
from campaigns.history.days import hex_day
from campaigns.history.world import World
from campaigns.maps.layers import LAYERS
from campaigns.maps.tiles import Conditions
from campaigns.play import days
from tests.campaigns.maps.worlds import lay_grid, paint
from tests.factories import UserFactory, act, first_party, make_campaign, skip
from weather.grid import Layout
from weather.units import Units


def travel(party, labels):
    for label in labels.split():
        act(days.next_day, party, to=party.campaign.hexes.get(label=label))


def chart(party, day, layer="travel"):
    world = World(party.campaign)
    return maps.chart(world, party.campaign.hexes.all(), [party], LAYERS[layer], day, Units.IMPERIAL)


def gm_map(client, campaign, **query):
    return client.get(reverse("map", args=[campaign.slug]), query)


def player_map(party, headers=None, **query):
    return Client().get(reverse("player-map", args=[party.token]), query, headers=headers)


@pytest.mark.django_db
@pytest.mark.parametrize("systems", [False, True])
def test_the_map_shows_what_a_party_finds(systems):
    campaign = make_campaign(climate="Dfb", weather_systems=systems, altitude_cooling=systems)
    party = first_party(campaign)
    lay_grid(campaign, 4, 3, climate="Dfb")
    paint(campaign, "0401 0402", terrain="sea")
    paint(campaign, "0102 0103", climate="BSk", elevation_ft=300)
    paint(campaign, "0302", elevation_ft=11_000)
    paint(campaign, "0303", paved_road=True)
    paint(campaign, "0203", mud_prone=False)
    campaign.rulings.create(
        first_day=70, last_day=80, hex_keys=[campaign.hexes.get(label="0301").key], wind_mph=50
    )
    travel(party, "0201 0202")
    skip(party, 70)
    for hex in campaign.hexes.all():
        day, world = party.day + 1, World(campaign)
        drawn = chart(party, day)
        shown = {tile.label: one for tile, one in zip(drawn.tiles, drawn.conditions, strict=True)}
        plain = {one.label: hex_day(world, one, day).weather for one in campaign.hexes.all()}
        assert shown == {label: Conditions.of(weather, on_road=True) for label, weather in plain.items()}
        assert chart(party, day, "sky").conditions == [
            Conditions.of_the_air(plain[tile.label]) for tile in drawn.tiles
        ]
        travel(party, hex.label)
        assert Conditions.of(party.days.get(day=day).weather.as_weather(), on_road=True) == shown[hex.label]


def test_a_trail_ends_where_the_party_was_that_morning(campaign, party):
    lay_grid(campaign)
    travel(party, "0102 0102 0103")
    rows = [[at.row for at in chart(party, day).trails[0].positions] for day in (1, 3, 4, 400)]
    assert rows == [[1], [1, 2], [1, 2, 3], [1, 2, 3]]
    assert chart(party, 0).trails == []


@pytest.mark.parametrize("layer", LAYERS)
def test_every_layer_has_a_legend_and_looking_writes_nothing(gm_client, campaign, layer):
    lay_grid(campaign, 2, 2, terrain="sea")
    with CaptureQueriesContext(connection) as queries:
        page = gm_map(gm_client, campaign, layer=layer, date="+40").text
    assert f'<span class="label">{LAYERS[layer].title}</span>' in page
    assert "map-swatch" in page
    assert all(query["sql"].startswith("SELECT") for query in queries)


def test_the_queries_do_not_grow_with_the_map_or_its_age(gm_client, campaign, party):
    def count():
        with CaptureQueriesContext(connection) as queries:
            gm_map(gm_client, campaign)
        return len(queries)

    skip(party, 1)
    small = count()
    lay_grid(campaign, 25, 25)
    travel(party, "0102 0103 0104")
    skip(party, 400)
    assert count() == small


def test_days_are_stepped_from_the_date_shown(gm_client, campaign):
    label = World(campaign).calendar.label
    for step, day in {"on": 11, "back": 9, "today": 1, "": 10}.items():
        assert gm_map(gm_client, campaign, date=label(10), step=step).context["date"] == label(day)


def test_a_mistyped_date_or_hex_is_named(gm_client, campaign):
    page = gm_map(gm_client, campaign, date="Smarch", hex="9999", layer="nothing")
    assert "no hex 9999" in page.text
    assert [message.level_tag for message in page.context["messages"]] == ["error"]


@pytest.mark.parametrize("route", ["map", "map-grid", "map-paint"])
def test_only_the_campaigns_gms_may_look(client, campaign, route):
    address, visitor = reverse(route, args=[campaign.slug]), UserFactory()
    assert client.get(address).status_code == 302
    client.force_login(visitor)
    assert client.get(address).status_code == 404
    campaign.co_gms.add(visitor)
    assert client.get(address).status_code == 200


@pytest.mark.parametrize("layer", LAYERS)
def test_players_see_nothing_of_unseen_hexes_or_the_future(campaign, party, layer):
    lay_grid(campaign, 3, 3)
    travel(party, "0102")
    paint(campaign, "0303", revealed=True)
    campaign.rulings.create(first_day=3, last_day=9, place_key="1/Cfb", wind_mph=70, note="SECRET")
    pages = [player_map(party, layer=layer).text]

    hidden = campaign.hexes.exclude(label__in=["0101", "0102", "0303"])
    region = campaign.regions.create(key=2, name="SECRET")
    hidden.update(name="SECRET", terrain="sea", climate="EF", region=region)
    pages += [
        player_map(party, layer=layer, **query).text
        for query in ({"date": "+3"}, {"date": "day 2", "step": "on"})
    ]

    assert len({page.partition("<main")[2] for page in pages}) == 1
    assert re.findall(r"&quot;(0\d0\d)&quot;", pages[0]) == ["0101", "0102", "0303"]
    panel = player_map(party, {"HX-Request": "true", "HX-Target": "map-hex"}, hex="0202", date="+3").text
    assert "not on your map" in panel
    assert not re.search("SECRET|70 mph|0202", panel + pages[0])


def test_the_players_page_is_given_no_model(party):
    context = player_map(party).context[0].flatten()
    assert [name for name, value in context.items() if isinstance(value, Model)] == []


def test_a_revoked_link_has_no_map(party):
    party.campaign.parties.update(token=None)
    assert player_map(party).status_code == 404


@pytest.mark.parametrize(
    ("layout", "clockwise"),
    [
        (Layout.FLAT_EVEN, "0203 0304 0305 0205 0105 0104"),
        (Layout.FLAT_ODD, "0203 0303 0304 0205 0104 0103"),
        (Layout.POINTY_EVEN, "0303 0304 0305 0205 0104 0203"),
    ],
)
def test_keys_go_clockwise_to_the_layouts_neighbours(gm_client, campaign, party, layout, clockwise):
    lay_grid(campaign, 5, 7, layout)
    travel(party, "0204")
    keyed = re.findall(r'value="(\d+)"\s+data-key="(\d)"', gm_client.get(party.get_absolute_url()).text)
    assert keyed == list(zip(clockwise.split(), "123456", strict=True))


def test_a_lone_hex_gets_an_invitation_instead_of_a_small_map(gm_client, party):
    assert "Start a grid" in gm_client.get(party.get_absolute_url()).text

"""A map works out one hex of each likeness, so a likeness must hold all that the weather depends on."""

from itertools import product

import pytest

from campaigns.history.days import hex_day
from campaigns.history.lookalikes import likenesses, rows_of
from campaigns.history.maps import _shared_conditions
from campaigns.history.world import World
from campaigns.maps.tiles import Conditions
from campaigns.models import Campaign, Hex
from tests.factories import add_hex, rule

# A new field of a hex needs values here, which then show whether the map takes notice of it.
OTHER_VALUES = {
    "region": [None],
    "key": ["another"],
    "column": [3, 40],
    "row": [3, 40],
    "label": ["Elsewhere"],
    "name": ["Ford"],
    "climate": ["ET"],
    "climate_from_land": [False],
    "terrain": ["forest", "desert", "sea"],
    "elevation_ft": [-300, 900, 4_999, 5_000, 12_000],
    "mud_prone": [False, True],
    "paved_road": [True],
    "revealed": [True],
    "description": ["A lair."],
}
OPTIONS = [field.name for field in Campaign._meta.fields if field.get_internal_type() == "BooleanField"]


def test_every_field_of_a_hex_is_tried():
    assert {field.name for field in Hex._meta.fields} == {"id", "campaign", *OTHER_VALUES}


@pytest.mark.parametrize(
    "options", [[], OPTIONS, set(OPTIONS) - {"drifting_systems"}], ids=["none", "living", "patches"]
)
@pytest.mark.parametrize("field", OTHER_VALUES)
def test_a_hex_that_differs_in_one_field_has_its_own_weather_on_the_map(campaign, party, field, options):
    Campaign.objects.update(**{name: name in options for name in OPTIONS})
    campaign.refresh_from_db()
    usual, odd = add_hex(campaign, "0404"), add_hex(campaign, "0405")
    south = campaign.regions.create(key=2, name="South", southern=True)
    rule(party, first_day=3, days=5, sky="rainy", wind_mph=45)
    rule(party, hex=usual, first_day=8, high_f=100, radius=1)
    pair = Hex.objects.filter(pk__in=[usual.pk, odd.pk]).order_by("pk")
    for value, day in product(OTHER_VALUES[field], (6, 8)):
        pair.filter(pk=odd.pk).update(**{field: south if field == "region" else value})
        world = World(campaign)
        alone = [Conditions.of(hex_day(world, hex, day).weather, party.keeps_to_road) for hex in pair.all()]
        assert _shared_conditions(world, rows_of(pair), day, party, ground=True) == alone
        air = [Conditions.of_the_air(hex_day(world, hex, day).weather) for hex in pair.all()]
        assert _shared_conditions(world, rows_of(pair), day, party, ground=False) == air


def test_hexes_under_the_same_rulings_are_alike(campaign, party):
    near, other, far = (add_hex(campaign, label, name=label) for label in ("0404", "0405", "0409"))
    rule(party, hex=near, first_day=3, sky="rainy", radius=1)
    rows = rows_of(Hex.objects.filter(pk__in=[near.pk, other.pk, far.pk]).order_by("pk"))
    first, second, third = likenesses(World(campaign), rows, 5)
    assert first == second != third

import pytest

from campaigns.history.days import hex_day, hex_days, survey
from campaigns.history.world import World
from campaigns.play import days
from tests.factories import act, add_hex, first_party, make_campaign, skip


def test_a_stored_day_reads_back_as_it_was_computed(campaign, party):
    coming = [day.weather for day in hex_days(World(campaign), party.hex, 2, 40)]
    skip(party, 39)
    stored = party.hex.played_days.filter(day__gt=1).order_by("day")
    assert [row.as_weather() for row in stored] == coming


@pytest.mark.django_db
def test_an_unvisited_hex_lies_under_the_winters_snow():
    campaign = make_campaign(climate="ET")
    skip(first_party(campaign), 800)
    world, unvisited = World(campaign), add_hex(campaign, "0909", "ET")
    lived = [day.weather.ground for day in hex_days(world, first_party(campaign).hex, 1, 800)]
    assert "snow" * 60 in "".join(lived)
    assert [hex_day(world, unvisited, day).weather.ground for day in range(1, 800, 20)] == lived[::20]


def test_a_survey_costs_the_same_queries_however_many_hexes(campaign, party, django_assert_num_queries):
    for row in range(2, 8):
        act(days.next_day, party, to=add_hex(campaign, f"010{row}"))
    hexes = list(campaign.hexes.all())
    with django_assert_num_queries(4):
        survey(World(campaign), hexes, 30)


@pytest.mark.django_db
def test_neighbours_of_one_climate_share_their_weather():
    campaign = make_campaign()
    party, neighbour = first_party(campaign), add_hex(campaign, "0102")
    skip(party, 20)
    here, there = (hex_day(World(campaign), hex, 21).weather for hex in (party.hex, neighbour))
    assert here == there

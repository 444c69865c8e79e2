"""What the table costs, and that reading less shows the same."""

import re
import traceback
from pathlib import Path

import pytest
from django import template
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.history.days import hex_day
from campaigns.history.table import GROUND_HORIZON, MAX_DESTINATIONS, TableWorld, table
from campaigns.history.world import World
from campaigns.play.journeys import set_out
from campaigns.sample.story import make_sample
from tests.campaigns.maps.worlds import lay_grid
from tests.campaigns.views.test_table import FROM_THE_TABLE, next_day
from tests.factories import UserFactory, rule, weather_on
from weather.units import Units

# A feature that needs another query must save one: share a read, or make it only when its part is opened.
MOST_QUERIES = 25


@pytest.fixture
def sample(db, client):
    campaign = make_sample(owner=UserFactory(), seed="costs", days=20)
    client.force_login(campaign.owner)
    return campaign


def answers_through_a_wet_week(client, campaign):
    """Each party's next days, which end in a disease check, with the SQL that each took."""
    for party in campaign.parties.all():
        campaign.refresh_from_db()
        rule(party, first_day=party.day + 1, days=7, sky="rainy", radius=1)
        for _ in range(7):
            with CaptureQueriesContext(connection) as queries:
                answer = next_day(client, party, campaign.revision)
            campaign.refresh_from_db()
            assert answer.status_code == 200
            yield party, answer, [query["sql"] for query in queries]


def test_next_day_in_the_sample_keeps_to_its_queries(client, sample):
    checked = set()
    for party, answer, queries in answers_through_a_wet_week(client, sample):
        assert len(queries) <= MOST_QUERIES, "\n".join(queries)
        if "Disease check due" in answer.text:
            checked.add(party.name)
    assert checked == {"Red Company", "The scouts"}


def without_tokens(answer):
    return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", answer.text)


def test_next_day_answers_with_what_a_reload_would_show(client, sample):
    for party, answer, _ in answers_through_a_wet_week(client, sample):
        reloaded = client.get(party.get_absolute_url(), headers=FROM_THE_TABLE)
        assert without_tokens(answer) == without_tokens(reloaded)


def test_the_tables_templates_ask_the_database_nothing(client, sample):
    engine, asked = str(Path(template.__file__).parent), []

    def watch(execute, sql, *more):
        if any(frame.filename.startswith(engine) for frame in traceback.extract_stack()):
            asked.append(sql)
        return execute(sql, *more)

    with connection.execute_wrapper(watch):
        assert client.get(reverse("table", args=[sample.slug])).status_code == 200
    assert asked == []


@pytest.mark.parametrize("days_on", [-900, -300, 1, GROUND_HORIZON + 1, GROUND_HORIZON + 2])
def test_a_tables_world_knows_the_rulings_of_any_day(party, days_on):
    day = party.day + days_on
    rule(party, first_day=day, high_f=120)
    assert hex_day(TableWorld(party), party.hex, day).weather.high_f == weather_on(party, day).high_f == 120


def destinations(party):
    return [hex.label for hex in table(World(party.campaign), party, Units.IMPERIAL).known_hexes]


def test_every_other_hex_of_a_small_map_is_a_destination(campaign, party):
    lay_grid(campaign, MAX_DESTINATIONS, 1)
    assert destinations(party) == [f"{column:02}01" for column in range(2, MAX_DESTINATIONS + 1)]


def test_only_the_named_hexes_of_a_large_map_are_destinations(campaign, party):
    lay_grid(campaign, 12, 12)
    campaign.hexes.filter(label__in=["0102", "1212"]).update(name="Inn")
    assert destinations(party) == ["0102", "1212"]


def test_the_small_map_is_whole_among_many_named_hexes(campaign, party):
    lay_grid(campaign, 12, 12)
    campaign.hexes.filter(column__lt=6).update(name="Inn")
    party.hex = campaign.hexes.get(label="0909")
    shown = table(World(campaign), party, Units.IMPERIAL)
    assert (len(shown.nearby.stops), len(shown.known_hexes)) == (19, MAX_DESTINATIONS)


def test_a_journey_adds_only_the_queries_that_record_its_way(client, sample):
    for party in sample.parties.all():
        set_out(party=party, revision=sample.revision, to=sample.hexes.get(name="Three Cairns"))
    for party, answer, queries in answers_through_a_wet_week(client, sample):
        assert "miles left" in answer.text
        assert len(queries) <= MOST_QUERIES + 4, "\n".join(queries)
        assert without_tokens(answer) == without_tokens(
            client.get(party.get_absolute_url(), headers=FROM_THE_TABLE)
        )

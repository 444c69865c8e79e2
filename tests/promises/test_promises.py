"""The design's six promises, and undo, over random evenings of play."""

from unittest.mock import patch

import pytest
from django.db import connection
from django.db.models.signals import post_init
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from campaigns.history import stories
from campaigns.history.days import hex_day, hex_days, survey
from campaigns.history.players import players_view
from campaigns.history.table import GROUND_HORIZON
from campaigns.history.world import World
from campaigns.models import Campaign, PartyDay
from campaigns.play import days, journeys, notes, parties, undo
from campaigns.play.campaigns import change_settings
from campaigns.play.hexes import save_hex
from campaigns.play.revision import StaleError
from tests.factories import act, first_party, make_campaign, rule, skip, take_back
from tests.promises.evenings import (
    OPTIONS,
    a_world,
    evenings,
    everything_played,
    make_move,
    moves,
    pick,
    play,
    ruled_weather,
    settings_of_a_world,
)
from weather import place
from weather.calendar import PRESETS
from weather.overland.forecast import Quality
from weather.units import Units

pytestmark = pytest.mark.django_db
# Shrinking replays whole evenings for minutes; the evenings are short enough to read as they are.
a_few = settings(max_examples=12, phases=[Phase.generate])


def in_play(campaign):
    return pick(campaign.parties.filter(active=True), 0)


@a_few
@given(settings_of_a_world, evenings, st.integers(-400, 800))
def test_one_truth(options, evening, far):
    with a_world(options) as campaign:
        play(campaign, evening)
        hexes = list(campaign.hexes.all())
        for day in (far, in_play(campaign).day - 2, in_play(campaign).day + 3):
            alone = [hex_day(World(campaign), hex, day).weather for hex in hexes]
            assert survey(World(campaign), hexes, day) == alone
            assert [hex_days(World(campaign), hex, day - 40, day)[-1].weather for hex in hexes] == alone


@a_few
@given(settings_of_a_world, evenings, st.sampled_from(OPTIONS))
def test_played_is_played(options, evening, option):
    with a_world(options) as campaign:
        play(campaign, evening)
        before = everything_played()
        read = [row.as_weather() for row in campaign.weather_days.order_by("pk")]
        changes = {option: not options[option], "calendar": PRESETS["thirteen"].calendar.to_json()}
        change_settings(campaign=campaign, revision=campaign.revision, **changes)
        for hex in campaign.hexes.all():
            hex.climate, hex.terrain, hex.elevation_ft = "BWh", "desert", 12_000
            save_hex(hex=hex, revision=campaign.revision)
        assert everything_played() == before
        rows = campaign.weather_days.order_by("pk")
        assert [hex_day(World(campaign), row.hex, row.day).weather for row in rows] == read


@a_few
@given(settings_of_a_world, evenings, st.integers(0, 3))
def test_the_preview_is_the_future_by_single_days_by_a_skip_and_after_an_undo(options, evening, where):
    with a_world(options) as campaign:
        play(campaign, evening)
        party, hex = in_play(campaign), pick(campaign.hexes, where)
        start = party.day
        preview = [day.weather for day in hex_days(World(campaign), hex, start + 1, start + 10)]

        def lived():
            rows = party.days.filter(day__gt=start).order_by("day")
            return [row.weather.as_weather() for row in rows], [row.streaks for row in rows]

        for _ in range(10):
            act(days.next_day, party, to=hex)
        one_by_one = lived()
        take_back(party, 9)
        act(days.skip, party, days=9, in_camp=True)
        assert lived() == one_by_one
        assert one_by_one[0] == preview


@a_few
@given(settings_of_a_world, evenings, st.sampled_from([0, 340, 355]), st.integers(0, 3))
def test_what_was_planned_is_played_by_single_days_by_a_skip_and_by_advance(options, evening, age, wait):
    """Some journeys cross the start of a block of days, and all come back to a hex that they have left."""
    with a_world(options) as campaign:
        play(campaign, evening)
        party = in_play(campaign)
        act(
            parties.edit_party,
            party,
            name="Us",
            miles_a_day=30,
            wheels=False,
            keeps_to_road=True,
            boat_miles=40,
        )
        act(days.skip, party, days=age + 1, in_camp=True)
        home, forest, tundra, sea = campaign.hexes.order_by("pk")
        stops = {"to": forest, "via": [tundra, home, forest, sea, tundra]}
        planned = journeys.plan_journey(party, **stops).leaving_in(wait)
        act(journeys.set_out, party, wait=wait, **stops)
        mornings, count = (
            [*(day.morning for day in planned.days), planned.end],
            planned.end.day.day - party.day,
        )

        def lived():
            rows = party.days.filter(day__gte=planned.leaves).order_by("day")
            assert [(row.woke, row.weather.as_weather()) for row in rows][1:] == [
                (one.hex, one.day.weather) for one in mornings
            ][1:]
            assert campaign.parties.get(pk=party.pk).journey == {}
            return [(row.route, row.streaks) for row in rows]

        for _ in range(count):
            act(days.next_day, party)
        one_by_one = lived()
        take_back(party, count)
        skip(party, count)
        assert lived() == one_by_one
        take_back(party)
        days.advance_all(campaign=campaign, revision=campaign.revision, days=count)
        assert lived() == one_by_one


@a_few
@given(settings_of_a_world, evenings, ruled_weather, st.integers(1, 5), st.sampled_from(Quality))
def test_players_get_nothing_secret(options, evening, ruled, ahead, quality):
    """A secret that changes nothing that the players are sent cannot have leaked."""
    with a_world(options | {"forecast": quality}) as campaign:
        play(campaign, evening)
        party = in_play(campaign)
        before = players_view(party, Units.IMPERIAL)
        rule(party, first_day=party.day + ahead, note="SECRET", **ruled)
        act(notes.add_note, party, day=party.day, text="SECRET", secret=True)
        act(notes.add_note, party, day=party.day + ahead, text="SECRET until its day", secret=False)
        assert players_view(party, Units.IMPERIAL) == before
        assert "spare" not in repr(before)


@a_few
@given(settings_of_a_world, evenings, moves)
def test_once(options, evening, move):
    with a_world(options) as campaign:
        play(campaign, evening)
        other_tab, third_tab = (Campaign.objects.get(pk=campaign.pk) for _ in range(2))
        act(days.next_day, in_play(campaign))
        after_one = everything_played()
        make_move(other_tab, *move)
        with pytest.raises(StaleError):
            act(days.next_day, in_play(third_tab))
        assert everything_played() == after_one


@a_few
@given(settings_of_a_world, evenings)
def test_undo_and_redo_put_back_every_row(options, evening):
    with a_world(options) as campaign:
        states = [everything_played()]
        for move in evening:
            revision = campaign.revision
            make_move(campaign, *move)
            if campaign.revision == revision:
                assert everything_played() == states[-1]
            else:
                states.append(everything_played())
        for state in reversed(states[:-1]):
            undo.undo(campaign=campaign, revision=campaign.revision)
            assert everything_played() == state
        for state in states[1:]:
            undo.redo(campaign=campaign, revision=campaign.revision)
            assert everything_played() == state


@settings(a_few, max_examples=25)
@given(settings_of_a_world, evenings)
def test_ground_and_streaks_always_follow_from_the_day_before(options, evening):
    with a_world(options) as campaign:
        play(campaign, [("rule", 0, (0, {"sky": "rainy", "days": 20})), *evening])
        for row in campaign.weather_days.all():
            weather = row.as_weather()
            if not (weather.ruling and weather.ruling.ground):
                assert weather.dawn == hex_day(World(campaign), row.hex, row.day - 1).weather.next_dawn
        lived = list(PartyDay.objects.select_related("weather"))
        streaks = {(key, row.day): row.streak_of(key) for row in lived for key in row.streaks}
        assert len(streaks) == sum(len(row.streaks) for row in lived), "someone lived a day twice"
        for row in lived:
            sky = row.weather.as_weather().sky
            counts = sky.wet if row.any_wet_day else sky in ("rainy", "snowy")
            for key in row.streaks:
                today, yesterday = (
                    streaks[key, row.day],
                    streaks.get((row.inherits.get(key, key), row.day - 1)),
                )
                assert bool(today) == (counts and not row.sheltered and key not in row.sheltered_characters)
                if today:
                    assert today.days == 1 + (
                        yesterday.days if yesterday and yesterday.kind == today.kind else 0
                    )


def cost_of(request):
    """Queries made, rows loaded and days computed."""
    rows = []

    def loaded(instance, **_):
        rows.append(instance)

    post_init.connect(loaded)
    with (
        CaptureQueriesContext(connection) as queries,
        patch.object(place, "step", wraps=place.step) as step,
        patch.object(stories, "seen_by", wraps=stories.seen_by) as look_back,
    ):
        assert request().status_code == 200
    post_init.disconnect(loaded)
    # Whether a headline looks back, with one query of a fixed span, depends on the weather.
    assert look_back.call_count <= 1
    return len(queries) - look_back.call_count, len(rows), step.call_count


def everyday_costs(campaign):
    party, client = first_party(campaign), Client(headers={"HX-Request": "true", "HX-Target": "table"})
    client.force_login(campaign.owner)
    pages = [party.get_absolute_url(), party.player_path, reverse("hex", args=[campaign.slug, party.hex_id])]
    next_day = reverse("next-day", args=[campaign.slug, party.pk])
    return [
        *(cost_of(lambda page=page: client.get(page)) for page in pages),
        cost_of(lambda: client.post(next_day, {"revision": campaign.revision})),
    ]


@settings(a_few, max_examples=2)
@given(st.integers(400, 1500))
def test_age_is_free(age):
    costs = []
    for days_played in (20, age):
        campaign = make_campaign()
        skip(first_party(campaign), days_played)
        costs.append(everyday_costs(campaign))
    for young, old in zip(*costs, strict=True):
        assert young[:2] == old[:2]
        # How far ahead the ground is followed depends on the weather, up to a fixed horizon.
        assert old[2] <= GROUND_HORIZON + 2

"""The quick ways of reading rulings and maps, against the plain ones."""

from contextlib import suppress

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from campaigns.history import reach
from campaigns.history.days import hex_day, survey
from campaigns.history.lookalikes import likenesses, rows_of
from campaigns.history.world import World
from campaigns.models import Campaign
from campaigns.play import rulings, undo
from tests.campaigns.maps.worlds import lay_grid
from tests.factories import add_hex, first_party, make_campaign, rule, skip
from tests.promises.evenings import pick, ruled_weather, settings_of_a_world
from weather.errors import InputError
from weather.place import anchor

TODAY = 70
radii = st.sampled_from([None, 0, 1, 2])
changes = st.one_of(
    st.tuples(st.just("rule"), st.integers(0, 11), st.integers(-60, 1), radii, ruled_weather),
    st.tuples(st.sampled_from(["withdraw", "undo", "redo"]), st.integers(0, 11)),
)


def plain_fold(world, hex, day):
    played = {row.day: row.as_weather() for row in hex.played_days.filter(day__lte=day).order_by("-day")[:1]}
    return next(world.place(hex, world.rulings(anchor(day), day)).days(day, day, played))


def change(campaign, kind, number, *ruling):
    if kind == "rule":
        offset, radius, weather = ruling
        where = {"hex": pick(campaign.hexes, number), "first_day": TODAY + offset}
        rule(first_party(campaign), **weather | where | {"radius": radius})
    elif kind != "withdraw":
        with suppress(InputError):
            getattr(undo, kind)(campaign=campaign, revision=campaign.revision)
    elif withdrawn := pick(campaign.rulings, number):
        rulings.withdraw_ruling(ruling=withdrawn, revision=campaign.revision, confirmed=True)


@pytest.mark.django_db
@settings(max_examples=6, phases=[Phase.generate])
@given(settings_of_a_world, st.lists(changes, min_size=4, max_size=6))
def test_the_map_is_the_plain_fold_after_every_ruling_withdrawal_undo_and_redo(options, changes):
    """Writes tell the caches nothing, so this is also what a second server process would see."""
    with transaction.atomic():
        campaign = make_campaign(**options)
        lay_grid(campaign, 2, 5, climate=options["climate"])
        campaign.hexes.filter(label="0205").update(climate="ET")
        skip(first_party(campaign), TODAY - 1)
        hexes = list(campaign.hexes.order_by("pk"))
        for one in [("rule", 5, -9, 1, {"totals": (2, 12, 9), "days": 10}), *changes]:
            change(campaign, *one)
            world = World(Campaign.objects.get(pk=campaign.pk))
            plain = [plain_fold(world, hex, TODAY) for hex in hexes]
            assert survey(world, hexes, TODAY) == plain
            assert hex_day(world, hexes[5], TODAY).weather == plain[5]
            alike = likenesses(world, rows_of(campaign.hexes.order_by("pk")), TODAY)
            assert len(set(zip(alike, plain, strict=True))) == len(set(alike))
        transaction.set_rollback(True)


def test_a_rulings_list_of_hexes_is_read_once(campaign, party):
    hexes = [party.hex, add_hex(campaign, "0102")]
    rule(party, first_day=5, wind_mph=123, radius=1)
    for lists_read in (1, 0):
        with CaptureQueriesContext(connection) as queries:
            assert [day.wind_mph for day in survey(World(campaign), hexes, 5)] == [123, 123]
        assert sum("hex_keys" in query["sql"] for query in queries) == lists_read


def test_a_ruling_that_was_rolled_back_is_not_taken_for_the_next_with_its_id(campaign, party):
    hexes = [party.hex, add_hex(campaign, "0102")]
    for ruled in hexes:
        with transaction.atomic():
            rule(party, hex=ruled, first_day=5, wind_mph=123, radius=0)
            winds = [day.wind_mph for day in survey(World(campaign), hexes, 5)]
            assert [mph == 123 for mph in winds] == [hex == ruled for hex in hexes]
            transaction.set_rollback(True)
        campaign.refresh_from_db()


def test_a_world_that_is_kept_sees_a_new_ruling(campaign, party):
    world = World(campaign)
    assert hex_day(world, party.hex, 5).weather.wind_mph != 123
    rule(party, first_day=5, wind_mph=123)
    assert hex_day(world, party.hex, 5).weather.wind_mph == 123


def test_lists_are_forgotten_when_they_hold_too_much(monkeypatch):
    monkeypatch.setattr(reach, "_kept", {})
    idle, busy = reach.hex_lists("idle"), reach.hex_lists("busy")
    assert reach.hex_lists("idle") is idle
    busy.bytes_held = reach.MOST_BYTES_KEPT
    assert reach.hex_lists("busy") is busy
    assert list(reach._kept) == ["busy"]
    busy.bytes_held += 1
    reach.hex_lists("busy")
    assert reach.hex_lists("busy") is not busy

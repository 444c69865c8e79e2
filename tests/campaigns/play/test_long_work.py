"""Long work is done before its transaction, and no statement passes SQLite's limit on values."""

from functools import partial
from unittest.mock import patch

import pytest
from django.apps import apps
from django.db import OperationalError, connection

from campaigns.backup.writing import write_backup
from campaigns.models import Campaign, Hex
from campaigns.play import bulk, days, painting, parties, undo
from campaigns.play import patch as patches
from campaigns.play.campaigns import delete_campaign
from campaigns.play.restore import restore_campaign
from campaigns.play.revision import StaleError
from scripts.small_campaign import small_campaign
from tests.campaigns.journal.files import json_days
from tests.campaigns.play.test_parties import form
from tests.factories import UserFactory, act, add_hex, first_party, make_campaign, skip, take_back
from tests.settings import SQLITE_VARIABLES
from weather import place
from weather.grid import Position


@pytest.fixture
def work(db, monkeypatch):
    """For each day folded, batch made ready and batch read for Redo: was a write's transaction open?"""
    done, outside = [], len(connection.atomic_blocks)

    def watched(real, *args):
        done.append(len(connection.atomic_blocks) > outside)
        return real(*args)

    for module, name in [(place, "step"), (bulk, "_column"), (patches, "_read")]:
        monkeypatch.setattr(module, name, partial(watched, getattr(module, name)))
    return done


def test_no_long_work_is_done_while_the_database_is_locked(campaign, party, work):
    behind = form(campaign, party.hex, -600)
    for long_act in [
        lambda: act(parties.merge, behind, into=party, wait=True),
        lambda: skip(party, 600),
        lambda: days.advance_all(campaign=campaign, revision=campaign.revision, days=600),
        lambda: take_back(party),
        lambda: take_back(party, reverse=undo.redo),
        lambda: restore_campaign(data=write_backup(campaign), owner=campaign.owner),
    ]:
        work.clear()
        long_act()
        assert set(work) == {False}


def test_advancing_parties_together_plays_what_skipping_each_would(db):
    together, singly = make_campaign(), make_campaign()
    for campaign in (together, singly):
        home = first_party(campaign).hex
        for name, hex, day in [("B", home, -300), ("C", home, 400), ("D", add_hex(campaign, "0102"), 1)]:
            form(campaign, hex, day, name)
    days.advance_all(campaign=together, revision=together.revision, days=550)
    for party in singly.parties.all():
        skip(party, 550)
    assert json_days(together) == json_days(singly)
    before = write_backup(together)
    take_back(first_party(together))
    assert together.weather_days.count() == 4
    take_back(first_party(together), reverse=undo.redo)
    assert write_backup(together) == before


def test_days_worked_out_while_another_gm_plays_are_not_saved(campaign):
    def play_meanwhile(_):
        skip(first_party(Campaign.objects.get()), 1)

    with pytest.raises(StaleError):
        days.advance_all(campaign=campaign, revision=campaign.revision, days=30, progress=play_meanwhile)
    assert first_party(campaign).day == 2


def test_undo_and_redo_hold_one_batch_of_days_at_a_time(party):
    skip(party, 1100)
    with patch.object(patches, "write_chunk", wraps=patches.write_chunk) as write_chunk:
        take_back(party)
    assert max(sum(len(step.rows) for step in call.args[0]) for call in write_chunk.call_args_list) == 500


@pytest.mark.skipif(connection.vendor != "sqlite", reason="the limit is SQLite's")
def test_the_tests_run_at_sqlites_default_limit(db):
    with pytest.raises(OperationalError, match="too many SQL variables"):
        Hex.objects.filter(pk__in=range(SQLITE_VARIABLES + 1)).exists()


def test_a_campaign_of_more_hexes_than_that_limit_can_be_deleted(campaign, party):
    grid = {"first": Position(1, 1), "columns": 182, "rows": 181, "layout": campaign.grid}
    blank = {"region": party.hex.region, "climate": "Cfb"}
    painting.add_grid(campaign=campaign, revision=campaign.revision, **grid, **blank)
    assert campaign.hexes.count() > SQLITE_VARIABLES
    delete_campaign(campaign=campaign, revision=campaign.revision, typed_name=campaign.name)
    assert not Hex.objects.exists()


def test_deleting_a_campaign_removes_all_of_its_rows_and_none_of_anothers(played):
    def counts():
        models = apps.get_app_config("campaigns").get_models(include_auto_created=True)
        return {model: model.objects.count() for model in models}

    before = counts()
    doomed = small_campaign(played.owner)
    doomed.co_gms.add(UserFactory())
    doomed.refresh_from_db()
    delete_campaign(campaign=doomed, revision=doomed.revision, typed_name=doomed.name)
    assert counts() == before
    connection.check_constraints()

"""Undo then Redo changes nothing, whatever else the GM has done in between."""

from contextlib import suppress

import pytest
from hypothesis import Phase, example, given, settings

from campaigns.backup.writing import write_backup
from campaigns.history.exposure import parties_within
from campaigns.models import Action, Note
from campaigns.play import undo
from tests.promises.asides import do, evenings_of_parties, evenings_on_the_map, step
from tests.promises.evenings import a_world, settings_of_a_world
from weather.errors import InputError
from weather.matching import caseless

pytestmark = pytest.mark.django_db
a_few = settings(max_examples=8, phases=[Phase.explicit, Phase.generate])
# Few random evenings give one new party all of these before it is undone.
A_BUSY_SPLINTER = [(kind, 1, 2) for kind in ("split", "note", "battle", "link", "rename", "merge", "rename")]


def all_of(campaign):
    """The backup, and the links that it leaves out."""
    return write_backup(campaign).decode().splitlines(), list(campaign.parties.values_list("token"))


def assert_undo_then_redo_changes_nothing(campaign, stack, depth):
    before, undone = all_of(campaign), 0
    with suppress(InputError):
        while undone < depth:
            step(campaign, stack, undo.undo)
            undone += 1
            assert_parties_keep_what_is_theirs(campaign)
    campaign.refresh_from_db()
    for _ in range(undone):
        step(campaign, stack, undo.redo)
    assert all_of(campaign) == before


def assert_parties_keep_what_is_theirs(campaign):
    names = [caseless(party.name) for party in campaign.parties.filter(active=True)]
    assert len(names) == len(set(names))
    for note in Note.objects.filter(party__campaign=campaign, secret=False):
        assert note.text.removeprefix("For ").rstrip("!") in parties_within(note.party)


@a_few
@given(settings_of_a_world, evenings_of_parties)
@example({"climate": "Cfb"}, A_BUSY_SPLINTER)
def test_undo_then_redo_of_any_act_of_play_leaves_the_backup_as_it_was(options, evening):
    with a_world(options) as campaign:
        for move in evening:
            do(campaign, *move)
            assert_parties_keep_what_is_theirs(campaign)
            assert_undo_then_redo_changes_nothing(campaign, Action.Stack.PLAY, depth=1)
        assert_undo_then_redo_changes_nothing(campaign, Action.Stack.PLAY, depth=len(evening))


@a_few
@given(settings_of_a_world, evenings_on_the_map)
def test_undo_then_redo_of_any_act_on_the_map_leaves_the_backup_as_it_was(options, evening):
    with a_world(options) as campaign:
        campaign.actions.all().delete()
        for move in evening:
            do(campaign, *move)
            assert_undo_then_redo_changes_nothing(campaign, Action.Stack.MAP, depth=1)
        for stack in Action.Stack:
            assert_undo_then_redo_changes_nothing(campaign, stack, depth=len(evening))

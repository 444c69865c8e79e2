"""Undo and redo. Play is one stack for the whole campaign, so a day that a second party has played cannot
be taken away before that party's own day is."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Min
from django.db.models.functions import Greatest

from campaigns.history.actions import next_redo, next_undo, undone_actions
from campaigns.models import Action, Campaign, Note, Party
from campaigns.play import patch
from campaigns.play.patch import Change, Step
from campaigns.play.revision import writing
from weather.errors import InputError


@contextmanager
def undoable(
    campaign: Campaign, revision: int, label: str, party: Party | None = None, stack: str = Action.Stack.PLAY
) -> Iterator[Change]:
    """Like `writing`; what is written through the `Change` can be undone. `label` follows the word "Undo"."""
    with writing(campaign, revision):
        change = Change()
        yield change
        forget_redo(campaign, stack)
        campaign.actions.create(stack=stack, party=party, label=label, patch=patch.pack(change.steps))


def forget_redo(campaign: Campaign, stack: str) -> None:
    undone_actions(campaign, stack).delete()


def undo(*, campaign: Campaign, revision: int, stack: str = Action.Stack.PLAY) -> Action:
    with writing(campaign, revision):
        return _reverse(next_undo(campaign, stack), "undo")


def redo(*, campaign: Campaign, revision: int, stack: str = Action.Stack.PLAY) -> Action:
    with writing(campaign, revision):
        return _reverse(next_redo(campaign, stack), "redo")


def _reverse(action: Action | None, verb: str) -> Action:
    if action is None:
        raise InputError(f"There is nothing to {verb}.")
    steps = patch.unpack(action.patch)
    _rescue_notes(action, steps)
    action.patch = patch.pack(patch.apply(steps))
    action.undone = not action.undone
    action.save(update_fields=["patch", "undone"])
    return action


def _rescue_notes(action: Action, steps: list[Step]) -> None:
    """The notes of a party that is about to vanish go to the one that it came from, or else to the oldest."""
    for step in steps:
        if (step.verb, step.model) == ("delete", Party._meta.label):
            heir = action.party or action.campaign.parties.exclude(pk__in=step.rows)[0]
            first_day = heir.days.aggregate(first=Min("day"))["first"]
            Note.objects.filter(party__in=step.rows).update(party=heir, day=Greatest("day", first_day))

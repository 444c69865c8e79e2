"""Undo and redo.

Play has one stack for the whole campaign. So if two parties have played a day in one hex, the second's day is
always undone before the first's, which stored the weather.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from campaigns.history.actions import next_redo, next_undo, undone_actions
from campaigns.models import Action, Campaign, Party, PartyDay, WorldClock
from campaigns.play import handover, patch
from campaigns.play.patch import Change, ReadyPatch, chunks_of
from campaigns.play.patch_format import join_chunks
from campaigns.play.revision import writing
from weather.errors import InputError

BY_THE_CLOCK = "The world clock: on to "


class UndoableChange(Change):
    """`action` is its entry on the undo stack, which is saved last."""

    def __init__(self, action: Action) -> None:
        super().__init__()
        self.action = action


@contextmanager
def undoable(
    campaign: Campaign, revision: int, label: str, party: Party | None = None, stack: str = Action.Stack.PLAY
) -> Iterator[UndoableChange]:
    """Like `writing`; what is written through the `Change` can be undone. `label` follows the word "Undo"."""
    with writing(campaign, revision):
        change = UndoableChange(Action(campaign=campaign, stack=stack, party=party, label=label))
        yield change
        forget_redo(campaign, stack)
        change.action.patch = patch.pack(change.steps)
        change.action.save()


def forget_redo(campaign: Campaign, stack: str) -> None:
    undone_actions(campaign, stack).delete()


def undo(*, campaign: Campaign, revision: int, stack: str = Action.Stack.PLAY) -> Action:
    return _reverse(campaign, revision, next_undo(campaign, stack), "undo")


def redo(*, campaign: Campaign, revision: int, stack: str = Action.Stack.PLAY) -> Action:
    return _reverse(campaign, revision, next_redo(campaign, stack), "redo")


def _reverse(campaign: Campaign, revision: int, action: Action | None, verb: str) -> Action:
    stored = action and campaign.actions.filter(pk=action.pk).values_list("patch", flat=True).first()
    ready = ReadyPatch(stored) if stored else None
    with writing(campaign, revision):
        if action is None or ready is None:
            raise InputError(f"There is nothing to {verb}.")
        was_active = dict(campaign.parties.values_list("pk", "active"))
        before = _keep_notes(action, ready.deletes[Party])
        chunks = ready.apply()
        after = _settle_parties(action, was_active)
        if ready.deletes[PartyDay] and action.party:
            handover.keep_early_notes(after, action.party)
        action.patch = join_chunks([*chunks_of(before.steps), *chunks, *chunks_of(after.steps)])
        action.undone = not action.undone
        action.save(update_fields=["patch", "undone"])
        if action.undone and is_the_clocks(action):
            running = WorldClock.objects.filter(campaign=campaign).exclude(due_on=None)
            running.update(due_on=None, paused_because="Undo was used on one of its days.")
    return action


def is_the_clocks(action: Action) -> bool:
    return action.party_id is None and action.label.startswith(BY_THE_CLOCK)


def _keep_notes(action: Action, vanishing: list[int]) -> Change:
    """Gives the notes of each vanishing party to the party that it came from, or else to the oldest."""
    change, parties = Change(), action.campaign.parties
    for party in parties.filter(pk__in=vanishing):
        keeper = action.party or parties.filter(active=True).exclude(pk__in=vanishing)[0]
        handover.keep_notes(change, party, keeper)
    return change


def _settle_parties(action: Action, was_active: dict[int, bool]) -> Change:
    """Hands over for parties that the patch has brought back into play, or merged.

    A retirement has no `action.party`, which tells it from a merge.
    """
    change, parties = Change(), list(action.campaign.parties.all())
    for party in parties:
        if party.active and not was_active.get(party.pk):
            others = [other for other in parties if other.active and other != party]
            handover.keep_names_apart(change, party, others, was_retired=party.pk in was_active)
        elif not party.active and was_active.get(party.pk) and action.party:
            handover.follow_merge(change, party, action.party)
    return change

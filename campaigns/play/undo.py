"""Undo and redo. Play is one stack for the whole campaign, so a day that a second party has played cannot
be taken away before that party's own day is."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaigns.history.actions import next_redo, next_undo, undone_actions
from campaigns.models import Action, Campaign, Party
from campaigns.play import handover, patch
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
    steps, change = patch.unpack(action.patch), Change()
    before = {party.pk: party.active for party in action.campaign.parties.all()}
    _keep_notes(change, action, steps)
    change.steps += patch.apply(steps)
    _settle_parties(change, action, before)
    action.patch = patch.pack(change.steps)
    action.undone = not action.undone
    action.save(update_fields=["patch", "undone"])
    return action


def _keep_notes(change: Change, action: Action, steps: list[Step]) -> None:
    """A party that is about to vanish leaves them with the one that it came from, or else with the oldest."""
    parties = action.campaign.parties
    for step in steps:
        if (step.verb, step.model) == ("delete", Party._meta.label):
            keeper = action.party or parties.filter(active=True).exclude(pk__in=step.rows)[0]
            for party in parties.filter(pk__in=step.rows):
                handover.keep_notes(change, party, keeper)


def _settle_parties(change: Change, action: Action, was_active: dict[int, bool]) -> None:
    """For those that the patch has just brought into play, or merged. A retirement is no party's action."""
    parties = list(action.campaign.parties.all())
    for party in parties:
        if party.active and not was_active.get(party.pk):
            others = [other for other in parties if other.active and other != party]
            handover.keep_names_apart(change, party, others, was_retired=party.pk in was_active)
        elif not party.active and was_active.get(party.pk) and action.party:
            handover.follow_merge(change, party, action.party)

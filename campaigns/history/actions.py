"""Reads the undo stacks: what Undo and Redo would do next."""

from django.db.models import QuerySet

from campaigns.models import Action, Campaign


def _stack(campaign: Campaign, stack: str, undone: bool) -> QuerySet[Action]:
    # `undone__in` reaches SQLite as a comparison, which can use the index; a plain boolean test cannot.
    return campaign.actions.filter(stack=stack, undone__in=[undone]).defer("patch")


def next_undo(campaign: Campaign, stack: str = Action.Stack.PLAY) -> Action | None:
    return _stack(campaign, stack, undone=False).last()


def next_redo(campaign: Campaign, stack: str = Action.Stack.PLAY) -> Action | None:
    return undone_actions(campaign, stack).first()


def undone_actions(campaign: Campaign, stack: str) -> QuerySet[Action]:
    return _stack(campaign, stack, undone=True)


def next_steps(campaign: Campaign, stack: str) -> dict[str, Action | None]:
    return {"undo": next_undo(campaign, stack), "redo": next_redo(campaign, stack)}

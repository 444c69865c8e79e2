"""Moves a party's notes and battles, and keeps its name unique, when it merges or Undo or Redo affects it.

Notes, battles and names are edited outside the undo stack, so an action's stored patch does not cover them.
They are moved as they are at that moment, and the steps that move them back are added to the patch.
"""

from collections.abc import Iterable

from django.db.models import Min

from campaigns.models import Party
from campaigns.play.names import free_name
from campaigns.play.patch import Change


def follow_merge(change: Change, party: Party, into: Party) -> None:
    """Moves notes and battles dated after the party's last day to the party that it joins."""
    change.update_editable(*party.notes.filter(day__gt=party.day), party_id=into.pk)
    change.update_editable(*party.battles.filter(day__gt=party.day), party_id=into.pk)


def keep_notes(change: Change, party: Party, keeper: Party) -> None:
    """Gives a vanishing party's notes to `keeper`, as secrets, since the keeper's players are others."""
    first_day = keeper.days.aggregate(first=Min("day"))["first"]
    change.update_editable(*party.notes.filter(secret=False), unless_edited=["text", "party_id"], secret=True)
    change.update_editable(*party.notes.filter(day__lt=first_day), day=first_day)
    change.update_editable(*party.notes.all(), party_id=keeper.pk)


def keep_early_notes(change: Change, party: Party) -> None:
    """Moves notes to the party's first day, if the imported days that they were written on are gone."""
    if first_day := party.days.order_by("day").values_list("day", flat=True)[:1]:
        change.update_editable(*party.notes.filter(day__lt=first_day[0]), day=first_day[0])


def keep_names_apart(change: Change, party: Party, others: Iterable[Party], *, was_retired: bool) -> None:
    """Numbers the name of a party that is back in play, if another has taken the name meanwhile."""
    name = free_name(party.name, [other.name for other in others])
    if name == party.name:
        return
    if was_retired:
        change.update_editable(party, name=name)
    else:
        # No step is needed to restore the name: reversing this again deletes the party.
        party.name = name
        party.save(update_fields=["name"])

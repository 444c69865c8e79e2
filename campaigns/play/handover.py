"""What becomes of a party's notes, battles and name when it merges, or when Undo or Redo moves it.

They are not on the undo stack, so no stored patch knows of them. They are handed over as they are at that
moment, and the same patch hands them back.
"""

from collections.abc import Iterable

from django.db.models import Min

from campaigns.models import Party
from campaigns.play.names import free_name
from campaigns.play.patch import Change


def follow_merge(change: Change, party: Party, into: Party) -> None:
    """What is dated after the party's last day goes with it. The rest stays in its own journal."""
    change.lend(*party.notes.filter(day__gt=party.day), party_id=into.pk)
    change.lend(*party.battles.filter(day__gt=party.day), party_id=into.pk)


def keep_notes(change: Change, party: Party, keeper: Party) -> None:
    """The party is about to vanish. Its notes become secret, since the keeper's players are other people."""
    first_day = keeper.days.aggregate(first=Min("day"))["first"]
    change.lend(*party.notes.filter(secret=False), unless_edited=["text", "party_id"], secret=True)
    change.lend(*party.notes.filter(day__lt=first_day), day=first_day)
    change.lend(*party.notes.all(), party_id=keeper.pk)


def keep_names_apart(change: Change, party: Party, others: Iterable[Party], *, was_retired: bool) -> None:
    """The party is back in play, and another may have taken its name meanwhile."""
    name = free_name(party.name, [other.name for other in others])
    if name == party.name:
        return
    if was_retired:
        change.lend(party, name=name)
    else:
        # It has no other state to go back to: the next Undo removes it, with whatever name it then has.
        party.name = name
        party.save(update_fields=["name"])

"""Shelter for some of a party's characters, and keeping it with them when they change parties."""

from collections.abc import Collection, Sequence

from campaigns.history.exposure import days_shared_today, travellers_of
from campaigns.models import Character, Party
from campaigns.play.days import require_active
from campaigns.play.exposure import recount
from campaigns.play.patch import Change
from campaigns.play.undo import undoable
from campaigns.play.validation import require_in_party


def shelter_some(
    *, party: Party, revision: int, characters: Sequence[Character], until_further_notice: bool
) -> None:
    """These are sheltered, and the rest of the party is not."""
    require_active(party)
    with undoable(party.campaign, revision, f"{party}: shelter for some", party) as change:
        require_in_party(party, characters, "characters")
        keys = list(dict.fromkeys(one.key for one in characters))
        change.update(party, sheltered=False, sheltered_characters=keys if until_further_notice else [])
        shelter_today(change, party, everyone=False, keys=keys)


def shelter_today(change: Change, party: Party, *, everyone: bool, keys: Sequence[str]) -> None:
    """A character who joined today still has their streak on their old party's day, so is sheltered there."""
    ours = [traveller.key for traveller in travellers_of(party)]
    for lived in days_shared_today(party):
        others = [key for key in lived.sheltered_characters if key not in ours]
        if lived.party_id == party.pk or not lived.party.active:
            change.update(lived, sheltered=everyone, sheltered_characters=[*others, *keys])
        else:
            movers = [key for key in (ours if everyone else keys) if key in lived.streaks]
            change.update(lived, sheltered_characters=[*others, *movers])
    recount(change, party.campaign, party.day, party.day)


def hand_over_shelter(change: Change, party: Party, into: Party, keys: Collection[str]) -> None:
    """Those of these characters who have shelter of their own keep it in their new party."""
    if lasting := [key for key in party.sheltered_characters if key in keys]:
        change.update(
            party, sheltered_characters=[key for key in party.sheltered_characters if key not in keys]
        )
        change.update(into, sheltered_characters=[*into.sheltered_characters, *lasting])
    old, new = (one.days.get(day=one.day) for one in (party, into))
    today = [key for key in new.sheltered_characters if key not in keys or key in new.streaks]
    today += [key for key in old.sheltered_characters if key in keys and key not in today]
    if today != new.sheltered_characters:
        change.update(new, sheltered_characters=today)

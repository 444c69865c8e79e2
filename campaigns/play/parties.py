"""Parties: forming, splitting, merging and retiring them, and their players' links."""

from collections.abc import Sequence

from campaigns.history.exposure import party_days_on
from campaigns.history.world import World
from campaigns.models import Campaign, Character, DiseaseCheck, Hex, Party, PartyDay, Visit
from campaigns.models.keys import new_token
from campaigns.play.campaigns import start_party
from campaigns.play.days import LONGEST_SKIP, count_days, live, plan_days, require_active
from campaigns.play.exposure import set_travellers
from campaigns.play.patch import Change
from campaigns.play.revision import writing
from campaigns.play.undo import undoable
from weather.errors import InputError

MAX_PARTIES = 50
_KEPT_IN_A_SPLIT = ("hex", "day", "sheltered", "miles_a_day", "wheels", "keeps_to_road")
_SHARED_ON_THE_DAY = ("day", "woke", "weather", "route", "sheltered", "on_road", "any_wet_day")


def form_party(*, campaign: Campaign, revision: int, name: str, hex: Hex, day: int) -> Party:
    with undoable(campaign, revision, f"Forming {name}") as change:
        _require_room(campaign, name)
        return start_party(change, campaign, name, hex, day)


def split(*, party: Party, revision: int, name: str, leaving: Sequence[Character] = ()) -> Party:
    """Those who leave take today with them, and their streaks."""
    require_active(party)
    with undoable(party.campaign, revision, f"{party}: splitting off {name}", party) as change:
        _require_room(party.campaign, name)
        listed = party.characters.count()
        if listed and not 0 < len(leaving) < listed:
            raise InputError(
                "Choose at least one who leaves, and leave at least one behind.", field="leaving"
            )
        new = Party(
            campaign=party.campaign, name=name, **{key: getattr(party, key) for key in _KEPT_IN_A_SPLIT}
        )
        change.create(new)
        change.update(*leaving, party=new)
        _share_today(change, party, new, [character.key for character in leaving])
        _share_visits(change, party, new)
    return new


def _share_today(change: Change, party: Party, new: Party, leavers: list[str]) -> None:
    today = party.days.get(day=party.day)
    inherits = {new.key: today.inherits.get(party.key, party.key)}
    for lived in party_days_on(party.campaign, party.day):
        if any(key in lived.streaks for key in leavers):
            inherits |= {key: source for key, source in lived.inherits.items() if key in leavers}
            set_travellers(change, lived, [key for key in lived.streaks if key not in leavers])
    theirs = PartyDay(
        party=new, inherits=inherits, **{key: getattr(today, key) for key in _SHARED_ON_THE_DAY}
    )
    change.create(theirs)
    set_travellers(change, theirs, leavers or [new.key])
    rolled = DiseaseCheck.objects.filter(
        party_day__party__campaign=party.campaign, party_day__day=party.day, traveller__in=leavers
    )
    change.update(*rolled, party_day=theirs)


def _share_visits(change: Change, source: Party, target: Party) -> None:
    unseen = source.visits.exclude(hex__in=target.visits.values("hex")).order_by("pk")
    change.create(*(Visit(party=target, hex_id=visit.hex_id) for visit in unseen))


def merge(*, party: Party, revision: int, into: Party, wait: bool = False) -> None:
    """`party` joins `into`, wherever that is. Nobody lives a day twice, so the earlier must wait."""
    require_active(party)
    require_active(into)
    if party == into:
        raise InputError("Choose another party to join.", field="into")
    earlier, later = sorted((party, into), key=lambda one: one.day)
    gap = later.day - earlier.day
    if gap > LONGEST_SKIP:
        raise InputError(f"{earlier} is over 100 years behind {later}. Skip it forward first.", field="into")
    if gap and not wait:
        raise InputError(
            f"{earlier} is {count_days(gap)} behind {later}. Tick this to let it wait.", field="wait"
        )
    waited = plan_days(World(party.campaign), earlier, earlier.hex, earlier.day + 1, gap) if gap else []
    with undoable(party.campaign, revision, f"{party}: joining {into}", into) as change:
        if waited:
            live(change, earlier, waited)
        change.update(*party.characters.all(), party=into)
        _share_visits(change, party, into)
        change.update(party, active=False)


def retire(*, party: Party, revision: int) -> None:
    require_active(party)
    with undoable(party.campaign, revision, f"Retiring {party}") as change:
        if not party.campaign.parties.filter(active=True).exclude(pk=party.pk).exists():
            raise InputError("A campaign needs one party in play. Form another before this one retires.")
        change.update(party, active=False)


def edit_party(
    *, party: Party, revision: int, name: str, miles_a_day: float, wheels: bool, keeps_to_road: bool
) -> None:
    with writing(party.campaign, revision):
        _require_free_name(party.campaign, name, party)
        party.name, party.miles_a_day, party.wheels, party.keeps_to_road = (
            name,
            miles_a_day,
            wheels,
            keeps_to_road,
        )
        party.save()
        party.days.filter(day=party.day).update(on_road=keeps_to_road)


def set_link(*, party: Party, revision: int, shared: bool) -> None:
    """Either way, the old link stops working."""
    with writing(party.campaign, revision):
        party.token = new_token() if shared else None
        party.save(update_fields=["token"])


def _require_room(campaign: Campaign, name: str) -> None:
    _require_free_name(campaign, name, None)
    if campaign.parties.filter(active=True).count() >= MAX_PARTIES:
        raise InputError(f"At most {MAX_PARTIES} parties can be in play. Merge or retire one first.")


def _require_free_name(campaign: Campaign, name: str, party: Party | None) -> None:
    if any(other != party for other in campaign.parties.filter(active=True, name__iexact=name)):
        raise InputError(f"There is already a party called {name}. Choose another name.", field="name")

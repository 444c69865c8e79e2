"""Parties: forming, splitting, merging and retiring them, moving a character, and their players' links."""

from collections.abc import Sequence

from campaigns.history.exposure import party_days_on
from campaigns.history.world import World
from campaigns.models import Action, Campaign, Character, DiseaseCheck, Hex, Party, PartyDay, Visit
from campaigns.models.hazard_rolls import stored_rolls
from campaigns.models.keys import new_token
from campaigns.play.campaigns import start_party
from campaigns.play.characters import require_room_for
from campaigns.play.days import LONGEST_SKIP, Passage, count_days, require_active
from campaigns.play.exposure import set_travellers
from campaigns.play.handover import follow_merge
from campaigns.play.hazards import hand_over_rolls, rolls_for_both_parts
from campaigns.play.patch import Change
from campaigns.play.revision import writing
from campaigns.play.shelter import hand_over_shelter
from campaigns.play.undo import undoable
from campaigns.play.validation import require_day, require_in_party, require_name, require_on_the_map
from weather.errors import InputError
from weather.matching import caseless

MAX_PARTIES = 50
_MOVING_TO = ": moving to "
MILES_A_DAY = (1, 2000)
_KEPT_IN_A_SPLIT = ("hex", "day", "sheltered", "miles_a_day", "wheels", "keeps_to_road", "boat_miles")
_SHARED_ON_THE_DAY = ("day", "woke", "weather", "route", "sheltered", "on_road", "any_wet_day")


def form_party(*, campaign: Campaign, revision: int, name: str, hex: Hex, day: int) -> Party:
    require_name(name)
    require_on_the_map(campaign, [hex], "hex")
    require_day(day)
    with undoable(campaign, revision, f"Forming {name}") as change:
        _require_room(campaign, name)
        return start_party(change, campaign, name, hex, day)


def split(
    *,
    party: Party,
    revision: int,
    name: str,
    leaving: Sequence[Character] = (),
    leave_the_journey: bool = False,
) -> Party:
    """Makes a new party of those who leave. It shares today's weather, and they keep their streaks."""
    require_active(party)
    require_name(name)
    leaving = list(dict.fromkeys(leaving))
    with undoable(party.campaign, revision, f"{party}: splitting off {name}", party) as change:
        _require_room(party.campaign, name)
        require_in_party(party, leaving, "leaving")
        if (listed := party.characters.count()) and not 0 < len(leaving) < listed:
            raise InputError(
                "Choose at least one who leaves, and leave at least one behind.", field="leaving"
            )
        new = Party(
            campaign=party.campaign, name=name, **{key: getattr(party, key) for key in _KEPT_IN_A_SPLIT}
        )
        new.journey = {} if leave_the_journey else party.journey
        change.create(new)
        change.update(*leaving, party=new)
        _share_today(change, party, new, [character.key for character in leaving])
        _hand_over(change, party, new, [character.key for character in leaving])
        _share_visits(change, party, new)
    return new


def _share_today(change: Change, party: Party, new: Party, leavers: list[str]) -> None:
    today = party.days.get(day=party.day)
    sources = [lived for lived in party_days_on(party.campaign, party.day) if lived.streaks.keys() & leavers]
    # Those who joined today and leave again together keep the day that they lived.
    shared = sources[0] if len(sources) == 1 else today
    theirs = PartyDay(party=new, **{key: getattr(shared, key) for key in _SHARED_ON_THE_DAY})
    if (shared.route or [shared.woke.key])[-1] != party.hex.key:
        theirs.route = [*shared.route, party.hex.key]
    theirs.inherits = {new.key: shared.source_of(shared.party.key)} | {
        key: source for lived in sources for key, source in lived.inherits.items() if key in leavers
    }
    theirs.sheltered_characters = [
        key for lived in sources for key in lived.sheltered_characters if key in leavers
    ]
    theirs.hazard_rolls = stored_rolls(rolls_for_both_parts(today, new))
    change.create(theirs)
    set_travellers(change, theirs, leavers or [new.key])
    _share_checks(change, sources or [today], theirs, leavers or [party.key])
    for lived in sources:
        set_travellers(change, lived, [key for key in lived.streaks if key not in leavers])


def _share_checks(change: Change, sources: list[PartyDay], theirs: PartyDay, travellers: list[str]) -> None:
    """A character's roll moves with them. One that was made for the whole party counts for both parts."""
    rolled = DiseaseCheck.objects.filter(party_day__in=sources).select_related("party_day")
    own = [check for check in rolled if check.traveller in theirs.streaks]
    for_all = [check for check in rolled if check not in own and {*check.rolled_for} & {*travellers}]
    change.update(*own, party_day=theirs)
    change.create(
        *(
            DiseaseCheck(
                party_day=theirs,
                traveller=theirs.party.key,
                name=one.name,
                health=one.health,
                roll=one.roll,
                game=one.game,
            )
            for one in for_all[:1]
        )
    )


def _share_visits(change: Change, source: Party, target: Party) -> None:
    unseen = source.visits.exclude(hex__in=target.visits.values("hex")).order_by("pk")
    change.create(*(Visit(party=target, hex_id=visit.hex_id) for visit in unseen))


def merge(*, party: Party, revision: int, into: Party, wait: bool = False) -> None:
    """`party` joins `into` where that is, and its journey. Nobody lives a day twice, so the earlier camps."""
    joining = list(party.characters.all())
    waited = _ready_to_join(party, into, len(joining), wait)
    with undoable(party.campaign, revision, f"{party}: joining {into}", into) as change:
        if waited:
            waited.save(change)
        change.update(*joining, party=into)
        last = party.days.get(day=party.day)
        change.update(last, inherits=last.inherits | {into.key: party.key})
        hand_over_shelter(change, party, into, [character.key for character in joining])
        follow_merge(change, party, into)
        _share_visits(change, party, into)
        change.update(party, active=False)


def move_character(*, character: Character, revision: int, into: Party, wait: bool = False) -> None:
    """As in a merge, the earlier party camps until the dates agree, and today's streak stays as lived."""
    party = character.party
    waited = _ready_to_join(party, into, 1, wait)
    with undoable(party.campaign, revision, f"{character}{_MOVING_TO}{into}", into) as change:
        if waited:
            waited.save(change)
        change.update(character, party=into)
        _hand_over(change, party, into, [character.key])


def is_a_characters_move(action: Action) -> bool:
    return _MOVING_TO in action.label


def _ready_to_join(party: Party, into: Party, newcomers: int, wait: bool) -> Passage | None:
    """The days that the earlier of the two must first spend in camp."""
    require_active(party)
    require_active(into)
    if party == into or party.campaign_id != into.campaign_id:
        raise InputError("Choose another party of this campaign to join.", field="into")
    earlier, later = sorted((party, into), key=lambda one: one.day)
    gap = later.day - earlier.day
    if gap > LONGEST_SKIP:
        raise InputError(f"{earlier} is over 100 years behind {later}. Skip it forward first.", field="into")
    if gap and not wait:
        raise InputError(
            f"{earlier} is {count_days(gap)} behind {later}. Tick this to let it wait.", field="wait"
        )
    require_room_for(into, newcomers)
    return Passage(World(party.campaign), earlier, None, gap) if gap else None


def _hand_over(change: Change, party: Party, into: Party, keys: list[str]) -> None:
    hand_over_shelter(change, party, into, keys)
    hand_over_rolls(change, party_days_on(party.campaign, into.day), into.days.get(day=into.day), keys)


def retire(*, party: Party, revision: int) -> None:
    require_active(party)
    with undoable(party.campaign, revision, f"Retiring {party}") as change:
        if not party.campaign.parties.filter(active=True).exclude(pk=party.pk).exists():
            raise InputError("A campaign needs one party in play. Form another before this one retires.")
        change.update(party, active=False)


def edit_party(
    *,
    party: Party,
    revision: int,
    name: str,
    miles_a_day: float,
    wheels: bool,
    keeps_to_road: bool,
    boat_miles: float | None = None,
) -> None:
    """A `boat_miles` of 0 takes the boat away, and None leaves it as it is."""
    require_name(name)
    least, most = MILES_A_DAY
    if not least <= miles_a_day <= most:
        raise InputError(f"A party goes from {least} to {most:,} miles a day.", field="miles_a_day")
    if boat_miles and not least <= boat_miles <= most:
        raise InputError(f"A boat goes from {least} to {most:,} miles a day.", field="boat_miles")
    with writing(party.campaign, revision):
        if party.active and name != party.name:
            _require_free_name(party.campaign, name, party)
        party.name, party.miles_a_day = name, miles_a_day
        party.wheels, party.keeps_to_road = wheels, keeps_to_road
        party.boat_miles = party.boat_miles if boat_miles is None else boat_miles
        party.save(update_fields=["name", "miles_a_day", "wheels", "keeps_to_road", "boat_miles"])
        party.days.filter(day=party.day).update(on_road=keeps_to_road)


def set_link(*, party: Party, revision: int, shared: bool) -> None:
    """Gives the party a new players' link, or none. Either way, the old link stops working."""
    with writing(party.campaign, revision):
        party.token = new_token() if shared else None
        party.save(update_fields=["token"])


def _require_room(campaign: Campaign, name: str) -> None:
    _require_free_name(campaign, name, None)
    if campaign.parties.filter(active=True).count() >= MAX_PARTIES:
        raise InputError(f"At most {MAX_PARTIES} parties can be in play. Merge or retire one first.")


def _require_free_name(campaign: Campaign, name: str, party: Party | None) -> None:
    for other in campaign.parties.filter(active=True):
        if other != party and caseless(other.name) == caseless(name):
            raise InputError(f"There is already a party called {other}. Choose another name.", field="name")

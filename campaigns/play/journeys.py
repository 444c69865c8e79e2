"""Setting out on a journey, playing on along it, turning aside and stopping."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns.history.journeys import way_of
from campaigns.history.plans import LONGEST_JOURNEY, LONGEST_WAIT, Departure, Plan
from campaigns.history.summary import is_news
from campaigns.history.world import World
from campaigns.models import Action, Hex, Party
from campaigns.models.journey import stored_journey
from campaigns.play.days import Passage, count_days, march_a_day, require_active
from campaigns.play.undo import undoable
from campaigns.play.validation import require_day, require_on_the_map, require_whole
from weather.errors import InputError


def plan_journey(party: Party, to: Hex, via: Sequence[Hex] = ()) -> Plan:
    """Changes nothing."""
    require_active(party)
    require_on_the_map(party.campaign, [to], "to")
    require_on_the_map(party.campaign, via, "via")
    require_day(party.day + LONGEST_WAIT + LONGEST_JOURNEY)
    return Plan(World(party.campaign), party, to, via)


def possible_departure(plan: Plan, wait: int = 0) -> Departure:
    require_whole(wait, range(LONGEST_WAIT + 1), "The wait in days", "wait")
    departure = plan.leaving_in(wait)
    if departure.refusal:
        raise InputError(departure.refusal)
    return departure


def set_out(*, party: Party, revision: int, to: Hex, via: Sequence[Hex] = (), wait: int = 0) -> None:
    """In place of any journey under way. No day passes: the party leaves after `wait` days in camp."""
    plan = plan_journey(party, to, via)
    journey = replace(plan.way.journey, leaves=possible_departure(plan, wait).leaves)
    with undoable(party.campaign, revision, f"{party}: set out for {to}", party) as change:
        change.update(party, journey=stored_journey(journey))


def head_for(*, party: Party, revision: int, to: Hex) -> Action:
    """Spends today on the way to this hex. A party on a journey goes on from there to where it was going."""
    ahead = stops_ahead(party)
    stops = ahead[ahead.index(to) :] if to in ahead else [to, *ahead]
    plan = plan_journey(party, stops[-1], stops[:-1])
    possible_departure(plan)
    return march_a_day(plan.way, revision)


def stops_ahead(party: Party) -> list[Hex]:
    """The waypoints still to pass and then the destination, as far as they are still on the map."""
    if not (journey := party.under_way):
        return []
    keys = [*(leg.key for leg in journey.legs[:-1] if leg.waypoint), journey.legs[-1].key]
    hexes = {hex.key: hex for hex in party.campaign.hexes.filter(key__in=keys)}
    return [hexes[key] for key in keys if key in hexes]


def play_on(*, party: Party, revision: int) -> None:
    """Until the party arrives, or a day needs the GM."""
    world = World(party.campaign)
    if not (way := way_of(world, party)):
        raise InputError(f"{party} is on no journey.")
    if way.obstacle:
        raise InputError(f"The journey has stopped. {way.obstacle}")
    passage = Passage(world, party, way, LONGEST_WAIT + LONGEST_JOURNEY, stops_for=is_news)
    passage.play(revision, f"{count_days(len(passage.days))} of the journey")


def play_whole(*, plan: Plan, revision: int) -> None:
    """Leaves today and plays every day to the end, as one step for Undo."""
    days = len(possible_departure(plan).days)
    Passage(plan.way.world, plan.party, plan.way, days).play(revision, f"journey to {plan.to}")


def stop_journey(*, party: Party, revision: int) -> None:
    if not party.under_way:
        raise InputError(f"{party} is on no journey.")
    with undoable(party.campaign, revision, f"{party}: stop the journey", party) as change:
        change.update(party, journey={})

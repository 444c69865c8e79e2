"""Rolling a party's stretch of hours in cold or heat, and keeping those rolls with their travellers."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from campaigns.history.exposure import Traveller
from campaigns.history.hazards import ColdAndHeat
from campaigns.models import Party, PartyDay
from campaigns.models.hazard_rolls import stored_rolls
from campaigns.play.days import require_active
from campaigns.play.patch import Change
from campaigns.play.undo import undoable
from campaigns.play.validation import require_whole
from weather.errors import InputError
from weather.overland.games.game import GameWithHazards, Hazard
from weather.overland.games.stretch import HOURS_A_DAY, HazardRoll, throw


def roll_hazards(
    *,
    party: Party,
    revision: int,
    hours: int,
    night: bool = False,
    typed: Mapping[str, Sequence[int]] | None = None,
    left_out: Collection[str] = (),
) -> list[HazardRoll]:
    """Rolls for everyone who is exposed today, except those whose keys are `left_out`.

    `typed` maps a traveller's key to their first totals, and Hexcast rolls the rest.
    """
    require_active(party)
    require_whole(hours, range(1, HOURS_A_DAY + 1), "The number of hours", "hours")
    typed, time = typed or {}, "night" if night else "day"
    with undoable(party.campaign, revision, f"{party}: cold and heat by {time}", party) as change:
        now = ColdAndHeat.of(party)
        rolling = [(who, hazard) for who, hazard in now.exposed(night=night) if who.key not in left_out]
        if not rolling or not now.game:
            raise InputError(f"Nobody has to roll against cold or heat by {time}.")
        for key in typed.keys() - {who.key for who, _ in rolling}:
            if typed[key]:
                raise InputError(f"These dice are for someone who does not roll by {time}.", field=key)
        made = [
            _roll(party, now.game, who, hazard, hours, night, typed.get(who.key, ()), now.rolled)
            for who, hazard in rolling
        ]
        change.update(now.today, hazard_rolls=[*now.today.hazard_rolls, *stored_rolls(made)])
    return made


def _roll(
    party: Party,
    game: GameWithHazards,
    who: Traveller,
    hazard: Hazard,
    hours: int,
    night: bool,
    typed: Sequence[int],
    earlier: Sequence[HazardRoll],
) -> HazardRoll:
    theirs = [roll for roll in earlier if roll.traveller == who.key]
    if (spent := sum(roll.hours for roll in theirs)) + hours > HOURS_A_DAY:
        raise InputError(
            f"{who.name} has already rolled for {spent} of today’s {HOURS_A_DAY} hours.", field="hours"
        )
    done = sum(len(roll.totals) for roll in theirs)
    try:
        totals, costs = throw(
            game, hazard, hours, typed, done, party.campaign.seed, "hazard", who.key, party.day
        )
    except InputError as error:
        raise InputError(str(error), field=who.key) from error
    return HazardRoll(
        traveller=who.key,
        name=who.name,
        game=game.key,
        kind=hazard.kind,
        night=night,
        hours=hours,
        target=hazard.target,
        totals=tuple(totals),
        failed=sum(map(bool, costs)),
        lost=sum(costs),
        outcome=game.loss(sum(costs)),
    )


def hand_over_rolls(change: Change, days: Sequence[PartyDay], to: PartyDay, keys: Collection[str]) -> None:
    """These characters' rolls go from whichever of the `days` holds them to the day of their new party."""
    for lived in days:
        rolls = lived.rolls
        if lived.pk != to.pk and (theirs := [roll for roll in rolls if roll.traveller in keys]):
            change.update(lived, hazard_rolls=stored_rolls(roll for roll in rolls if roll not in theirs))
            change.update(to, hazard_rolls=[*to.hazard_rolls, *stored_rolls(theirs)])


def rolls_for_both_parts(today: PartyDay, new: Party) -> list[HazardRoll]:
    """When a party splits, what it rolled while it listed no characters counts for the new part too."""
    return [replace(roll, traveller=new.key) for roll in today.rolls if roll.traveller == today.party.key]

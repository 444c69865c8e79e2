"""`HazardRoll`: one traveller's rolls against cold or heat over a stretch of hours, as they were made."""

from collections.abc import Sequence
from dataclasses import dataclass

from weather.dice import Key, expression
from weather.errors import InputError
from weather.overland.games.game import HOUR, GameWithHazards, Hazard, HazardKind

HOURS_A_DAY = 24


@dataclass(frozen=True)
class HazardRoll:
    """It keeps its `target` and `outcome` in words, so that no later change to anything alters it."""

    traveller: str
    name: str
    game: str
    kind: HazardKind
    night: bool
    hours: int
    target: str
    totals: tuple[int, ...]
    failed: int
    lost: int
    outcome: str

    def __str__(self) -> str:
        when = (
            f"{self.hours} hour{'s' * (self.hours > 1)} of {self.kind} by {'night' if self.night else 'day'}"
        )
        return (
            f"{self.name}, {when}: failed {self.failed} of {len(self.totals)} ({self.target}), {self.outcome}"
        )


def throw(
    game: GameWithHazards, hazard: Hazard, hours: int, typed: Sequence[int], done: int, *key: Key
) -> tuple[list[int], list[int]]:
    """Each roll's total, and what each cost. `typed` come first; `done` is how many were thrown before."""
    count, allowed = hours * HOUR // hazard.minutes, game.totals
    if len(typed) > count:
        raise InputError(f"That stretch takes {count} roll{'s' * (count > 1)}, not {len(typed)}.")
    if not all(type(total) is int and total in allowed for total in typed):
        raise InputError(
            f"Each roll of {game.dice_name} is a whole number from {allowed[0]} to {allowed[-1]}."
        )
    dice, tries = expression(game.dice), range(1 + hazard.disadvantage)
    rolled = (min(dice.roll(*key, done + turn, one) for one in tries) for turn in range(len(typed), count))
    totals = [*typed, *rolled]
    return totals, [
        game.cost(hazard, turn, one, *key, done + turn, "cost") for turn, one in enumerate(totals)
    ]

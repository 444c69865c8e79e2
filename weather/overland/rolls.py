"""A day's dice, and where they come from."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from weather.dice import Key, entropy

# A multiple of 24², for the two wind directions, and small enough for any JSON reader to hold exactly.
SPARE_RANGE = 24**2 * 2**40
TOTAL_OF_THROW = tuple(first + second for first in range(1, 7) for second in range(1, 7))


class Totals(NamedTuple):
    """The day's three 2d6 rolls."""

    temperature: int
    precipitation: int
    wind: int


class Dice(NamedTuple):
    """A day's three 2d6 totals, and `spare`: one large random number from which its other dice come.

    Those are the wind's direction, exact temperatures, the night roll, the narration and the like. Storing
    `spare` with a day therefore stores them all.
    """

    totals: Totals
    spare: int

    def rerolled(self, number: int) -> "Dice":
        return roll_dice(self.spare, "re-roll", number)


def roll_dice(*key: Key) -> Dice:
    rest, throws = divmod(entropy(*key), 36**3)
    totals = Totals(
        TOTAL_OF_THROW[throws % 36], TOTAL_OF_THROW[throws // 36 % 36], TOTAL_OF_THROW[throws // 1296]
    )
    return Dice(totals, rest % SPARE_RANGE)


class DiceSource(Protocol):
    def roll(self, day: int) -> Dice: ...

    def __hash__(self) -> int: ...


@dataclass(frozen=True, slots=True)
class PlaceDice:
    """By the book: one roll a day for all hexes of one climate in one region."""

    seed: str
    place_key: str

    def roll(self, day: int) -> Dice:
        return roll_dice(self.seed, self.place_key, day)

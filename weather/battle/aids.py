"""Aids: rolls for single models, such as a Jump test on ice. They change nothing, and are not stored."""

from collections.abc import Sequence
from dataclasses import dataclass

from weather.battle.questions import Dice, Roll, Values
from weather.dice import Key, die
from weather.errors import InputError


@dataclass(frozen=True, slots=True)
class Outcome:
    """What happens on totals up to `up_to`. `{total}` in the text stands for the total rolled."""

    up_to: int
    text: str


@dataclass(frozen=True, slots=True)
class Result:
    dice: Values
    text: str


@dataclass(frozen=True, slots=True)
class Aid:
    """A roll and its table of outcomes.

    `per` names what is counted, such as "Models". With `picks_model`, each result goes to a random model.
    """

    title: str
    per: str
    outcomes: tuple[Outcome, ...]
    count: int = 1
    sides: int = 6
    picks_model: bool = False

    @property
    def dice_name(self) -> str:
        return f"{self.count if self.count > 1 else ''}d{self.sides}"

    @property
    def table(self) -> list[tuple[str, str]]:
        """Each span of totals with its outcome, for players who roll for themselves."""
        starts = [self.count, *(outcome.up_to + 1 for outcome in self.outcomes)]
        return [
            (span(start, outcome.up_to), outcome.text.format(total=self.dice_name))
            for start, outcome in zip(starts, self.outcomes, strict=False)
        ]

    def throw(self, times: int, *key: Key) -> list[Result]:
        return [self._result(self._roll.throw(*key, index).values) for index in range(times)]

    def read(self, faces: Sequence[int]) -> list[Result]:
        if len(faces) % self.count:
            raise InputError(f"Each roll is {self.dice_name}: give {self.count} dice for every one.")
        throws = [faces[start : start + self.count] for start in range(0, len(faces), self.count)]
        return [self._result(self._roll.answer(throw).values) for throw in throws]

    @property
    def _roll(self) -> Roll:
        return Roll("aid", self.title, (Dice(self.title, tuple(range(1, self.sides + 1)), self.count),))

    def _result(self, dice: Values) -> Result:
        outcome = next(outcome for outcome in self.outcomes if sum(dice) <= outcome.up_to)
        return Result(dice, outcome.text.format(total=sum(dice)))


def assign(results: Sequence[Result], models: int, *key: Key) -> list[Result]:
    """Gives each result to a random one of a squadron's models."""
    return [
        Result(result.dice, f"Model {die(models, *key, 'model', index)}: {result.text}")
        for index, result in enumerate(results)
    ]


def span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"

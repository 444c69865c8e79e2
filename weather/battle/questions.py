"""The rolls and choices that a turn asks for, and the steps that record their answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import count

from weather.battle.geometry import compass
from weather.dice import Key, die
from weather.errors import InputError

Values = tuple[int, ...]

D3 = (1, 2, 3)
D6 = (1, 2, 3, 4, 5, 6)
DEGREES = tuple(range(360))


class Source(StrEnum):
    ROLLED = "rolled"
    TYPED = "typed"
    CHOSEN = "chosen"


@dataclass(frozen=True, slots=True)
class Step:
    """One roll or choice that has been answered. `name` is its question's."""

    name: str
    label: str
    values: Values
    shown: str
    source: Source


@dataclass(frozen=True, slots=True)
class Dice:
    """Dice of one kind, thrown together for one purpose. `meanings` say what each face leads to."""

    label: str
    faces: Values = D6
    count: int = 1
    face_names: Mapping[int, str] = field(default_factory=dict)
    meanings: Mapping[int, str] = field(default_factory=dict)

    @property
    def is_direction(self) -> bool:
        return self.faces == DEGREES

    def show(self, value: int) -> str:
        if self.is_direction:
            return f"{value}° ({compass(value)})"
        return self.face_names.get(value, str(value))

    def check(self, value: int) -> None:
        if value in self.faces:
            return
        if self.is_direction:
            raise InputError(f"{value}° is not a direction: give 0 to 359, clockwise from north.")
        *others, last = (self.show(face) for face in dict.fromkeys(self.faces))
        raise InputError(f"{self.label}: this die has no {value}. Give {', '.join(others)} or {last}.")


DIRECTION = Dice("Direction", DEGREES)


def _no_objection(values: Values) -> str | None:
    return None


@dataclass(frozen=True, slots=True)
class Roll:
    """A throw that the rules call for.

    `name` is unique in its turn and keys the dice. `objection` says why a throw must be made again.
    `hint` tells players with real dice who rolls, and what for.
    """

    name: str
    label: str
    dice: tuple[Dice, ...]
    objection: Callable[[Values], str | None] = _no_objection
    hint: str = ""

    @property
    def each_die(self) -> list[Dice]:
        return [dice for dice in self.dice for _ in range(dice.count)]

    def throw(self, *key: Key) -> Step:
        throws = (self._attempt(*key, self.name, attempt) for attempt in count())
        return self._step(next(values for values in throws if not self.objection(values)), Source.ROLLED)

    def answer(self, values: Sequence[int]) -> Step:
        if len(values) != len(self.each_die):
            raise InputError(f"This roll takes {len(self.each_die)} dice, not {len(values)}: give each one.")
        for dice, value in zip(self.each_die, values, strict=True):
            dice.check(value)
        if objection := self.objection(tuple(values)):
            raise InputError(objection)
        return self._step(tuple(values), Source.TYPED)

    def _attempt(self, *key: Key) -> Values:
        return tuple(
            dice.faces[die(len(dice.faces), *key, index) - 1] for index, dice in enumerate(self.each_die)
        )

    def _step(self, values: Values, source: Source) -> Step:
        rest = iter(values)
        shown = "; ".join(
            f"{dice.label}: {', '.join(dice.show(next(rest)) for _ in range(dice.count))}"
            for dice in self.dice
        )
        return Step(self.name, self.label, values, shown, source)


@dataclass(frozen=True, slots=True)
class Option:
    value: int
    label: str
    leads_to: str


@dataclass(frozen=True, slots=True)
class Choice:
    """A player's decision among the legal options. `at_random` takes `customary`, if that is set."""

    name: str
    label: str
    options: tuple[Option, ...]
    customary: int | None = None

    def answer(self, values: Sequence[int]) -> Step:
        for option in self.options:
            if tuple(values) == (option.value,):
                return Step(self.name, self.label, (option.value,), option.label, Source.CHOSEN)
        offered = " or ".join(f"“{option.label}”" for option in self.options)
        raise InputError(f"The rules do not allow that choice here: pick {offered}.")

    def at_random(self, *key: Key) -> Step:
        drawn = self.options[die(len(self.options), *key, self.name) - 1]
        return self.answer([drawn.value if self.customary is None else self.customary])


Question = Roll | Choice

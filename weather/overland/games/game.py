"""`Game`: what the weather does to characters under one set of rules. It never changes the weather."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from weather.calendar import Moonlight
from weather.dice import Key, expression
from weather.overland.day import Day
from weather.overland.effects import Effect, Effects
from weather.overland.effects.own import Conditions
from weather.overland.games.figures import Figure, Person
from weather.units import Units

HOUR = 60
LITRES_PER_QUART = 0.946


class HazardKind(StrEnum):
    COLD = "cold"
    HEAT = "heat"


class Hazard(NamedTuple):
    """The roll that cold or heat asks of one person. `target` is in words; `number` is what the dice need."""

    kind: HazardKind
    target: str
    minutes: int
    why: str
    number: int
    disadvantage: bool = False

    @property
    def interval(self) -> str:
        return "every hour" if self.minutes == HOUR else f"every {self.minutes} minutes"


class Disease(NamedTuple):
    """A game's disease check: the figure that it uses, if any, and its words for players and for the GM."""

    figure: Figure | None
    for_players: str
    for_the_gm: str


class Game(ABC):
    key: str
    name: str
    summary: str
    disease: Disease
    # What is thrown for disease, cold and heat. If the totals have names, the GM picks one and sees no dice.
    dice: str
    total_names: Mapping[int, str] = {}
    figures: tuple[Figure, ...] = ()
    uses_comfort_zone = True
    has_calculators = False

    @property
    def totals(self) -> range:
        possible = expression(self.dice).odds()
        return range(min(possible), max(possible) + 1)

    @property
    def dice_name(self) -> str:
        return self.dice.removeprefix("1")

    @abstractmethod
    def effects(
        self, day: Day, units: Units, *, moon: Moonlight, people: Sequence[Person], on_road: bool
    ) -> Effects: ...

    @abstractmethod
    def disease_outcome(self, figure: int, total: int) -> str:
        """The words that follow the character's name, such as "rolled 9 against HT 10 and stays well"."""

    def effects_on_anyone(self, day: Day, units: Units) -> list[Effect]:
        """The day's lines for an ordinary person, where rolls against cold and heat are not listed apart."""
        return self.effects(day, units, moon=Moonlight.NONE, people=[Person()], on_road=True).day


class GameWithHazards(Game):
    """A game in which characters roll against cold and heat."""

    @abstractmethod
    def hazard(self, now: Conditions, person: Person, units: Units, hours_of_heat: int) -> Hazard | None:
        """`hours_of_heat` are those that the person has already rolled for today."""

    @abstractmethod
    def cost(self, hazard: Hazard, turn: int, total: int, *key: Key) -> int:
        """What one roll loses. `turn` counts a stretch's rolls from 0, and `key` seeds any further die."""

    @abstractmethod
    def loss(self, lost: int) -> str:
        """Such as "3 FP lost"."""

    @abstractmethod
    def water(self, day: Day, person: Person, units: Units) -> str:
        """How much the person must drink today."""


def litres(quarts: int) -> str:
    return f"{round(quarts * LITRES_PER_QUART, 1):g} litres"


def health_words(stays_well: bool) -> str:
    return "stays well" if stays_well else "falls ill"

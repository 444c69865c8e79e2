"""`Figure`, something that a game asks about a character; and `Person`, a character as a game sees them."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from weather.errors import InputError
from weather.overland.chill import HUMAN, ComfortZone
from weather.units import minus

Figures = Mapping[str, int | str | None]
NO_FIGURES: Figures = MappingProxyType({})


class Figure(NamedTuple):
    """A whole number in a range, or one of some choices, each with its words. No two games share a `name`."""

    name: str
    label: str
    allowed: range | Mapping[str, str]
    default: int | str | None
    help: str = ""

    def check(self, value: object) -> None:
        if isinstance(self.allowed, range):
            if type(value) is not int or value not in self.allowed:
                limits = f"from {minus(self.allowed[0])} to {minus(self.allowed[-1])}"
                raise InputError(f"{self.label} is a whole number {limits}.", field=self.name)
        elif not isinstance(value, str) or value not in self.allowed:
            raise InputError(f"{self.label} is one of: {', '.join(self.allowed)}.", field=self.name)


class Person(NamedTuple):
    """`figures` has only those that were given."""

    name: str = ""
    comfort_zone: ComfortZone = HUMAN
    figures: Figures = NO_FIGURES

    def number(self, figure: Figure) -> int:
        """0 for one that has no default and was not given."""
        return int(self.figures.get(figure.name, figure.default) or 0)

    def choice(self, figure: Figure) -> str:
        return str(self.figures.get(figure.name, figure.default))

    def words(self, figure: Figure) -> str:
        """The figure as a list of characters shows it."""
        if isinstance(figure.allowed, range):
            number = self.number(figure)
            return f"{figure.label} {'+' if figure.allowed[0] < 0 <= number else ''}{minus(number)}"
        return figure.allowed[self.choice(figure)].lower()

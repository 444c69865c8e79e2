"""A game's data file: its weather table, the wording of its rules, and its aids."""

import tomllib
from dataclasses import dataclass, field
from importlib.resources import files
from typing import TypeVar

import cattrs

from weather.battle.aids import Aid
from weather.battle.geometry import Board
from weather.battle.scene import MarkerKind


@dataclass(frozen=True, slots=True)
class Rule:
    """`aids` are the rolls that the rule calls for."""

    topic: str
    text: str
    aids: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Weather:
    """A table's row: the totals that give it, the rules it brings, and how the board looks under it."""

    totals: tuple[int, ...]
    rules: tuple[str, ...] = ()
    gist: str
    look: str


@dataclass(frozen=True, kw_only=True)
class Rulebook:
    """`from_day` gives the total that matches each kind of campaign day."""

    name: str
    about: str
    board: Board
    weather: dict[str, Weather]
    rules: dict[str, Rule]
    aids: dict[str, Aid]
    from_day: dict[str, int]
    markers: dict[str, MarkerKind] = field(default_factory=dict)
    options: dict[str, str] = field(default_factory=dict)

    def weather_at(self, total: int) -> str:
        return next(name for name, weather in self.weather.items() if total in weather.totals)

    def usual_total(self, name: str) -> int:
        """Of the totals that give a weather, the one that 2d6 rolls most often."""
        return min(self.weather[name].totals, key=lambda total: abs(total - 7))


Book = TypeVar("Book", bound=Rulebook)


def read_rulebook(file_name: str, shape: type[Book]) -> Book:
    text = (files("weather.battle") / "data" / file_name).read_text(encoding="utf-8")
    return cattrs.structure(tomllib.loads(text), shape)

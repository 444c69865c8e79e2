"""The base class of every battle game, with the set-up and the state that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from weather.battle.aids import Aid
from weather.battle.geometry import Board, Leg
from weather.battle.questions import Dice, Roll, Values
from weather.battle.referee import Referee
from weather.battle.rulebook import Rule, Rulebook
from weather.battle.scene import Marker, Scene
from weather.errors import InputError


@dataclass(frozen=True, kw_only=True)
class Setup:
    """What the players agree beforehand. `opening` is a picked total on the game's weather table."""

    seed: str
    board: Board
    players: tuple[str, str] = ("Player 1", "Player 2")
    opening: int | None = None
    ruled_out: frozenset[str] = frozenset()
    options: frozenset[str] = frozenset()

    def player(self, number: int) -> str:
        return self.players[number - 1]

    def dice_each(self, count: int = 1) -> tuple[Dice, ...]:
        return tuple(Dice(name, count=count) for name in self.players)


def opponent(player: int) -> int:
    return 3 - player


@dataclass(frozen=True, kw_only=True)
class State:
    """How a turn left the weather. Each game adds what it needs, as values that JSON can hold."""

    turn: int
    weather: str
    markers: tuple[Marker, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Outlook:
    """A state as players see it.

    `dice` are each player's main die, and `facts` are for the game's template. `trigger` says what sets
    the weather off, where it does not act on every turn.
    """

    headline: str
    detail: str
    look: str
    rules: Sequence[str]
    dice: dict[int, int]
    scene: Scene = field(default_factory=Scene)
    facts: dict[str, Any] = field(default_factory=dict)
    trigger: str = ""


S = TypeVar("S", bound=State)


class Game(ABC, Generic[S]):
    key: str
    book: Rulebook
    state_type: type[S]

    @abstractmethod
    def play(self, setup: Setup, last: S | None, referee: Referee) -> S:
        """Play the turn after `last`, asking the referee for each roll and choice."""

    @abstractmethod
    def outlook(self, setup: Setup, state: S) -> Outlook: ...

    @abstractmethod
    def as_json(self, state: S) -> dict[str, Any]:
        """A turn as `hexcast battle` prints it."""

    def title(self, setup: Setup, state: S) -> str:
        return f"Turn {state.turn}"

    def invitation(self, setup: Setup, last: S | None) -> str:
        """What playing on will do, for the button that does it."""
        return f"Play turn {last.turn + 1 if last else 1}"

    def openings(self) -> dict[int, str]:
        """The totals that players may pick, with their names."""
        return {self.book.usual_total(name): name.capitalize() for name in self.book.weather}

    def addable(self, state: S) -> Sequence[str]:
        """The kinds of marker that players may put on the board now."""
        return ()

    def retrace(self, setup: Setup, state: S, legs: Sequence[Leg]) -> S:
        """Lead the scene's traceable path along these legs, or with none along its default shape."""
        raise InputError("There is no path to trace this turn: reload the page.")

    def rules(self, outlook: Outlook) -> list[Rule]:
        return [self.book.rules[key] for key in dict.fromkeys(outlook.rules)]

    def aids(self, outlook: Outlook) -> dict[str, Aid]:
        return {key: self.book.aids[key] for rule in self.rules(outlook) for key in rule.aids}

    def open(
        self, setup: Setup, referee: Referee, dice: tuple[Dice, ...], hint: str = ""
    ) -> tuple[int, Values]:
        """The opening total and its dice: as picked, or rolled until it is not ruled out."""
        if setup.opening is not None:
            return setup.opening, ()
        self.check_ruled_out(setup.ruled_out)

        def objection(values: Values) -> str | None:
            name = self.book.weather_at(sum(values))
            return (
                f"{sum(values)} is {name}, which is ruled out: roll again."
                if name in setup.ruled_out
                else None
            )

        values = referee.roll(Roll("opening", "Opening weather", dice, objection, hint))
        return sum(values), values

    def check_ruled_out(self, ruled_out: frozenset[str]) -> None:
        if ruled_out >= self.book.weather.keys():
            raise InputError("Every result is ruled out: leave at least one.", field="ruled_out")

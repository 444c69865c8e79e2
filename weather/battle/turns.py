"""Playing any game turn by turn, and converting turns to and from the JSON that is stored."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Generic

import cattrs

from weather.battle.game import Game, S, Setup
from weather.battle.questions import Choice, Question, Roll, Step, Values
from weather.battle.referee import Draft, Referee, UnansweredError
from weather.dice import Key
from weather.errors import InputError


@dataclass(frozen=True)
class Turn(Generic[S]):
    """A finished turn, stored with its result so that it is never played again. `number` counts from 1."""

    number: int
    steps: tuple[Step, ...]
    news: tuple[str, ...]
    state: S


@dataclass(frozen=True, slots=True)
class Waiting:
    """A turn that needs the players before it can go on."""

    question: Question
    draft: Draft
    news: tuple[str, ...]

    @property
    def former_values(self) -> Values:
        """What this question was answered with before Undo, unless that no longer fits it."""
        for step in self.draft.taken_back:
            if step.name == self.question.name:
                with suppress(InputError):
                    return self.question.answer(step.values).values
        return ()


@dataclass(frozen=True)
class Table(Generic[S]):
    """A game as it stands after its last finished turn."""

    game: Game[S]
    setup: Setup
    last: Turn[S] | None = None

    @property
    def invitation(self) -> str:
        return self.game.invitation(self.setup, self.last.state if self.last else None)

    def play(self, draft: Draft) -> Turn[S] | Waiting:
        referee = Referee(draft, self._key)
        try:
            state = self.game.play(self.setup, self.last.state if self.last else None, referee)
        except UnansweredError as stop:
            return Waiting(stop.question, replace(draft, steps=tuple(referee.steps)), tuple(referee.news))
        return Turn(self._next_number, tuple(referee.steps), tuple(referee.news), state)

    def answer(self, waiting: Waiting, values: Sequence[int]) -> Turn[S] | Waiting:
        return self._play_with(waiting, waiting.question.answer(values))

    def throw(self, waiting: Waiting) -> Turn[S] | Waiting:
        """Roll the one roll that is asked for, and go on asking."""
        if not isinstance(waiting.question, Roll):
            raise InputError("This is a player’s choice, not a roll: pick one of the options.")
        return self._play_with(waiting, waiting.question.throw(*self._key))

    def play_unattended(self) -> Turn[S]:
        """Roll every die, and make every choice at random."""
        outcome = self.play(Draft())
        while isinstance(outcome, Waiting):
            assert isinstance(outcome.question, Choice)
            outcome = self._play_with(outcome, outcome.question.at_random(*self._key))
        return outcome

    def _play_with(self, waiting: Waiting, step: Step) -> Turn[S] | Waiting:
        return self.play(replace(waiting.draft, steps=(*waiting.draft.steps, step)))

    @property
    def _next_number(self) -> int:
        return self.last.number + 1 if self.last else 1

    @property
    def _key(self) -> tuple[Key, ...]:
        return self.setup.seed, "battle", self._next_number


def simulate(game: Game[S], setup: Setup, turns: int) -> Iterator[Turn[S]]:
    turn = Table(game, setup).play_unattended()
    while turn.state.turn <= turns:
        yield turn
        turn = Table(game, setup, turn).play_unattended()


def as_record(value: Turn[Any] | Draft) -> dict[str, Any]:
    record: dict[str, Any] = cattrs.unstructure(value)
    return record


def read_turn(game: Game[S], record: dict[str, Any]) -> Turn[S]:
    generic: Any = Turn
    turn: Turn[S] = cattrs.structure(record, generic[game.state_type])
    return turn


def read_draft(record: dict[str, Any]) -> Draft:
    return cattrs.structure(record, Draft)

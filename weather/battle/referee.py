"""Gives a game each roll and choice that it asks for: rolled by Hexcast, or answered by the players."""

from dataclasses import dataclass

from weather.battle.questions import Choice, Question, Roll, Source, Step, Values
from weather.dice import Key


@dataclass(frozen=True, slots=True)
class Draft:
    """A turn under way: its answers so far, and whether the players are typing their own dice.

    `taken_back` holds the answers that Undo has removed, so that they can be offered again.
    """

    steps: tuple[Step, ...] = ()
    real_dice: bool = False
    taken_back: tuple[Step, ...] = ()

    def before_last_answer(self) -> "Draft | None":
        """The turn one answer earlier. None if it has no answers, or Hexcast rolled it all."""
        by_hand = self.real_dice or any(step.source is Source.TYPED for step in self.steps)
        if not (by_hand and self.steps):
            return None
        *earlier, last = self.steps
        others = (step for step in self.taken_back if step.name != last.name)
        return Draft(tuple(earlier), real_dice=True, taken_back=(last, *others))


class UnansweredError(Exception):
    """Stops the turn. It is played again from its start once the draft has the answer."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.label)
        self.question = question


class Referee:
    def __init__(self, draft: Draft, key: tuple[Key, ...]) -> None:
        self.key = key
        self.steps: list[Step] = []
        self.news: list[str] = []
        self._real_dice = draft.real_dice
        self._answers = {step.name: step for step in draft.steps}

    def roll(self, roll: Roll) -> Values:
        if roll.name not in self._answers and not self._real_dice:
            self._answers[roll.name] = roll.throw(*self.key)
        return self._answer(roll)

    def choose(self, choice: Choice) -> int:
        return self._answer(choice)[0]

    def was_typed(self, roll: Roll) -> bool:
        return self._answers[roll.name].source is Source.TYPED

    def say(self, news: str) -> None:
        self.news.append(news)

    def _answer(self, question: Question) -> Values:
        if question.name not in self._answers:
            raise UnansweredError(question)
        self.steps.append(self._answers[question.name])
        return self.steps[-1].values

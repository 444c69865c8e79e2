"""A game's rules ask the referee for every roll and choice, and never know where an answer came from."""

from dataclasses import dataclass

from weather.battle.questions import Choice, Question, Roll, Source, Step, Values
from weather.dice import Key


@dataclass(frozen=True, slots=True)
class Draft:
    """A turn under way: its answers so far, and whether the players are typing their own dice."""

    steps: tuple[Step, ...] = ()
    real_dice: bool = False

    def before_last_answer(self) -> "Draft | None":
        """With real dice, the turn one answer earlier. Otherwise there is only its start to go back to."""
        return Draft(self.steps[:-1], real_dice=True) if self.real_dice and self.steps else None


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

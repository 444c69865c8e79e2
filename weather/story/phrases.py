"""The phrases of `data/phrases.toml`, and which of them are true of a day."""

from collections.abc import Mapping, Set
from functools import cache, lru_cache
from typing import NamedTuple

from weather.story.tables import load

# Each day chooses from a different third of the phrases, so that none repeats within three days.
TURNS = 3


class Group(NamedTuple):
    """Phrases that need one fact from each of `needs`, and none of `bars`. Their numbers set their turns."""

    needs: tuple[frozenset[str], ...]
    bars: frozenset[str]
    phrases: tuple[tuple[int, str], ...]

    def fits(self, facts: frozenset[str]) -> bool:
        return self.bars.isdisjoint(facts) and not any(map(facts.isdisjoint, self.needs))


class Topic:
    def __init__(self, table: Mapping[str, list[str]]) -> None:
        self.groups: list[Group] = []
        count = 0
        for condition, phrases in table.items():
            terms = condition.split()
            needs = tuple(frozenset(term.split("|")) for term in terms if term[0] != "!")
            bars = frozenset(term[1:] for term in terms if term[0] == "!")
            self.groups.append(Group(needs, bars, tuple(enumerate(phrases, start=count))))
            count += len(phrases)
        self.facts = frozenset[str]().union(*(group.bars.union(*group.needs) for group in self.groups))

    def choices(self, facts: Set[str], day_number: int) -> tuple[str, ...]:
        return _by_turn(self, self.facts.intersection(facts))[day_number % TURNS]


@lru_cache(maxsize=8192)
def _by_turn(topic: Topic, facts: frozenset[str]) -> list[tuple[str, ...]]:
    true = [phrase for group in topic.groups if group.fits(facts) for phrase in group.phrases]
    turns = (tuple(text for number, text in true if number % TURNS == turn) for turn in range(TURNS))
    return [texts or tuple(text for _, text in true) for texts in turns]


@cache
def topics() -> dict[str, Topic]:
    """Read when first needed, so that a command that tells no story does not wait for it."""
    return {name: Topic(table) for name, table in load("phrases").items()}

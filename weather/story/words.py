"""Two or three sentences to read aloud. They hold no figures, so they suit any reader's units."""

import re
from collections.abc import Sequence, Set
from functools import cache

from weather.dice import entropy
from weather.overland.day import Day
from weather.story.phrases import topics

# The orders in which a day's topics are told. A plus joins two clauses in one sentence.
SHAPES = (
    "sky+wind land night",
    "sky+air land night",
    "land sky+wind night",
    "land sky+air night",
    "air+wind sky night",
    "wind sky+air night",
    "air sky+wind land",
    "sky wind+air night",
    "sky land night",
    "land sky night",
    "air+sky land night",
    "wind+sky night",
    "sky+air night",
    "sky+wind land",
)
SHAPES_WITH_NEWS = (
    "change sky+wind night",
    "change sky+air night",
    "change sky+wind land",
    "change sky land",
    "change sky night",
    "change air+sky land",
    "change wind+air sky",
)
NEWS_WEIGHT = 4
# A day with one of these facts is never told without that topic.
PRESSING = {"wild": "wind", "bitter": "air", "searing": "air", "turns_to_snow": "night"}
COMMON_WORDS = frozenset({"the", "and", "you", "your", "are", "with", "for", "into", "from", "that", "has"})

Shape = tuple[tuple[str, ...], ...]


class _Teller:
    """Picks a day's clauses by dividing up one large random number, and avoids using a word twice."""

    def __init__(self, day: Day, facts: Set[str], number: int) -> None:
        self._left, self._facts, self._number = entropy(day.dice.spare, "words"), facts, number
        self._used: set[str] = set()

    def roll(self, faces: int) -> int:
        self._left, face = divmod(self._left, faces)
        return face

    def clause(self, topic: str) -> str:
        choices = topics()[topic].choices(self._facts, self._number)
        start = self.roll(len(choices))
        for chosen in choices[start:] + choices[:start]:
            if self._used.isdisjoint(_words_in(chosen)):
                break
        self._used |= _words_in(chosen)
        return chosen


def words_for(day: Day, facts: Set[str], number: int) -> str:
    teller, has_news = _Teller(day, facts, number), bool(topics()["change"].choices(facts, number))
    shapes = _shapes(has_news, tuple(topic for fact, topic in PRESSING.items() if fact in facts))
    text = " ".join([_sentence([*map(teller.clause, part)]) for part in shapes[teller.roll(len(shapes))]])
    if day.wind_from and day.night_wind_from and "{" in text:
        return text.format(wind=day.wind_from.word, night_wind=day.night_wind_from.word)
    return text


@cache
def _shapes(has_news: bool, pressing: tuple[str, ...]) -> list[Shape]:
    """The shapes that tell the pressing topics. If none has them all, the earlier topics are kept."""
    shapes: Sequence[str] = SHAPES + SHAPES_WITH_NEWS * NEWS_WEIGHT * has_news
    for topic in pressing:
        shapes = [shape for shape in shapes if topic in shape] or shapes
    return [tuple(tuple(part.split("+")) for part in shape.split()) for shape in shapes]


@cache
def _words_in(phrase: str) -> frozenset[str]:
    return frozenset(
        word.removesuffix("s") for word in re.findall("[a-z]{3,}", phrase) if word not in COMMON_WORDS
    )


def _sentence(clauses: Sequence[str]) -> str:
    both = "".join(clauses)
    text = ("; " if "," in both or " and " in both else ", and ").join(clauses)
    return f"{text[0].upper()}{text[1:]}."

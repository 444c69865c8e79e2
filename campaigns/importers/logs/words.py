"""Works out what weather words such as "Cold, overcast, snowflakes" mean."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache
from importlib.resources import files

from campaigns.importers.text import fold
from weather.overland.logged import Logged
from weather.overland.ruling import TYPED_TEMPERATURES_F
from weather.overland.sky import Sky
from weather.overland.temperature import FREEZING_F

THUNDER, NOTHING = "thunder", "nothing"
_COLDEST_F, _HOTTEST_F = TYPED_TEMPERATURES_F
HIGHS_F = {
    "bitter": range(_COLDEST_F, 11),
    "freezing": range(_COLDEST_F, FREEZING_F + 1),
    "cold": range(_COLDEST_F, 46),
    "cool": range(40, 61),
    "mild": range(52, 73),
    "warm": range(68, 86),
    "hot": range(82, _HOTTEST_F + 1),
    "scorching": range(97, _HOTTEST_F + 1),
}
WINDS_MPH = {
    "calm": range(4),
    "light_wind": range(1, 13),
    "breezy": range(8, 19),
    "windy": range(19, 32),
    "strong_wind": range(32, 39),
    "gale": range(39, 55),
    "hurricane": range(73, 101),
}
MEANINGS = (*map(str, Sky), THUNDER, *HIGHS_F, *WINDS_MPH, NOTHING)

# Where a row names several skies, the last of these that it names counts.
_SKIES_BY_WEIGHT = sorted(Sky, key=lambda sky: (sky.wet, bool(sky.hindrance)))
_MOST_WORDS_MATCHED = 3
_PHRASE_LENGTH = 80
_BREAKS = re.compile(r"[,;/&+()|.!:]| [-–—] |\b(?:and|with|then|but)\b", re.IGNORECASE)

_TABLE = tomllib.loads(files(__package__).joinpath("words.toml").read_text("utf-8"))
_SOFTENERS, _STRENGTHENERS, _NEGATIONS, _ELSEWHERE, _NIGHT = (
    frozenset(_TABLE[name].split("|"))
    for name in ("softeners", "strengtheners", "negations", "elsewhere", "night")
)
_PHRASES: dict[tuple[str, ...], list[str]] = defaultdict(list)
for _meaning, _phrases in _TABLE["phrases"].items():
    for _phrase in _phrases.split("|"):
        _PHRASES[tuple(_phrase.split())].append(_meaning)


def phrases_in(text: str) -> list[str]:
    """The parts of a cell that the GM can give a meaning, such as "light snow"."""
    folded = (fold(part)[:_PHRASE_LENGTH].strip() for part in _BREAKS.split(text))
    return [phrase for phrase in folded if phrase]


@lru_cache(maxsize=4096)
def meanings_of(phrase: str) -> tuple[str, ...]:
    """Empty if none of its words is known."""
    words = tuple(phrase.split())
    found = dict.fromkeys(_meanings_in(words))
    if not _ELSEWHERE.isdisjoint(words) and found:
        return (NOTHING,)
    is_of_night = not _NIGHT.isdisjoint(words)
    telling = [
        meaning for meaning in found if meaning != NOTHING and not (is_of_night and meaning in HIGHS_F)
    ]
    return tuple(telling) or ((NOTHING,) if found else ())


def _meanings_in(words: tuple[str, ...]) -> Iterator[str]:
    at, modifier = 0, ""
    while at < len(words):
        meanings, size = _match(words, at)
        # "Fine rain" is rain that is fine, and not both fine and rainy.
        softens = size == 1 and words[at] in _SOFTENERS and _is_softened(_match(words, at + 1)[0])
        if meanings and not softens:
            yield from (_modified(meaning, modifier) for meaning in meanings)
            modifier = ""
        elif words[at] in _SOFTENERS | _STRENGTHENERS | _NEGATIONS and modifier not in _NEGATIONS:
            modifier = words[at]
        at += size


def _match(words: tuple[str, ...], at: int) -> tuple[list[str], int]:
    """The meanings of the longest phrase that starts there, and how many words it has."""
    starts = (words[at : at + size] for size in range(_MOST_WORDS_MATCHED, 0, -1))
    return next(((_PHRASES[start], len(start)) for start in starts if start in _PHRASES), ([], 1))


def _is_softened(meanings: Collection[str]) -> bool:
    return any(meaning in _TABLE["softened"] for meaning in meanings)


def _modified(meaning: str, modifier: str) -> str:
    if modifier in _NEGATIONS:
        return NOTHING
    changes = _TABLE["softened" if modifier in _SOFTENERS else "strengthened"] if modifier else {}
    return str(changes.get(meaning, meaning))


def described_as(meanings: Collection[str]) -> Logged:
    """Of several, the wettest sky, the first temperature and the strongest wind count."""
    sky = next((sky for sky in reversed(_SKIES_BY_WEIGHT) if sky in meanings), None)
    if THUNDER in meanings and not (sky and sky.wet):
        sky = Sky.RAINY
    return Logged(
        sky=sky,
        highs_f=next((HIGHS_F[meaning] for meaning in meanings if meaning in HIGHS_F), None),
        winds_mph=next((mph for name, mph in reversed(WINDS_MPH.items()) if name in meanings), None),
        thunder=THUNDER in meanings,
    )


def in_words(meaning: str) -> str:
    return meaning.replace("_", " ").capitalize()

"""Free text such as `Classic/Hills Forest Jungle`, read as one of our terrains.

Of the words that terrain_words.csv knows, the highest rank wins. Rank 0 is a colour, and only a guess.
"""

import csv
import re
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from campaigns.importers.text import fold
from weather.terrain import Terrain


class Meaning(NamedTuple):
    rank: int
    terrain: Terrain
    cover: str
    """What the words say about climate beyond the terrain, if anything: a row of climates.csv."""

    @property
    def is_guess(self) -> bool:
        return self.rank == 0


_TABLE = Path(__file__).with_name("terrain_words.csv").read_text(encoding="utf-8")
_MEANINGS = {
    row["word"]: Meaning(int(row["rank"]), Terrain(row["terrain"]), row["cover"])
    for row in csv.DictReader(_TABLE.splitlines())
}
_JOINERS = re.compile(r"[/,;+&(]|\bwith\b|\band\b", re.IGNORECASE)


def meaning_of(text: str) -> Meaning | None:
    """In a list such as `Hills / Badlands`, the first part that names a terrain counts."""
    meanings = [meaning for part in _JOINERS.split(text) if (meaning := _strongest(part))]
    clear = (meaning for meaning in meanings if meaning.rank > 1)
    return next(clear, max(meanings, default=None))


def _strongest(part: str) -> Meaning | None:
    words = re.findall(r"[^\d ]+", fold(part))
    phrases = [" ".join(pair) for pair in pairwise(words)] + words
    known = [meaning for phrase in phrases if (meaning := _look_up(phrase))]
    if not known:
        return None
    known.sort(key=lambda meaning: -meaning.rank)
    return known[0]._replace(cover=next((meaning.cover for meaning in known if meaning.cover), ""))


def _look_up(phrase: str) -> Meaning | None:
    forms = (phrase, phrase.removesuffix("s"), phrase.removesuffix("es"))
    return next((_MEANINGS[form] for form in forms if form in _MEANINGS), None)

"""Splitting a name or a typed date into words and numbers, for matching."""

import re

from weather.matching import simplify, without_accents

Words = tuple[str, ...]

_MARKS = str.maketrans({"−": "-", "–": "-", "—": "-", "'": None, "’": None})
_WORD = re.compile(r"((?<![^\s,])-\d+|\d+)(?:(?:st|nd|rd|th)\b)?|([^\s\d,./:;()\-]+)")
_NUMBER = re.compile(r"-?\d{1,10}")


def plain(text: str) -> str:
    return simplify(text)


def words(text: str) -> Words:
    return _split(plain(text))


def spelling(text: str) -> Words:
    """What tells two names apart. Unlike `words` it keeps ø and æ: a stored calendar may have Sol and Søl."""
    return _split(without_accents(text.translate(_MARKS)))


def is_number(word: str) -> bool:
    return _NUMBER.fullmatch(word) is not None


def _split(text: str) -> Words:
    return tuple(number or word for number, word in _WORD.findall(text))

"""Text as the words and numbers in it, without case, accents or punctuation."""

import re
import unicodedata

Words = tuple[str, ...]

_MARKS = str.maketrans({"−": "-", "–": "-", "—": "-", "'": None, "’": None})
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"((?<![^\s,])-\d+|\d+)(?:(?:st|nd|rd|th)\b)?|([^\s\d,./:;()\-]+)")
_NUMBER = re.compile(r"-?\d{1,10}")


def plain(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.translate(_MARKS)).casefold()).strip()


def words(text: str) -> Words:
    return tuple(number or word for number, word in _WORD.findall(plain(text)))


def is_number(word: str) -> bool:
    return _NUMBER.fullmatch(word) is not None

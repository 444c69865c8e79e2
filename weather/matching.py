"""Matching what someone typed against names and text, forgiving case, accents, quotes and spacing."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

Item = TypeVar("Item")

_ACCENTS = re.compile("[\u0300-\u036f]")
# Unicode does not take these letters apart into a plain letter and an accent.
_LETTERS = {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "\u0131": "i", "æ": "ae", "œ": "oe", "þ": "th"}
_QUOTES = '"“”„«»'
_APOSTROPHES = "'‘’\u02bc`"
_DASHES = "−\u2010\u2011–—"
_SIMPLER = {**_LETTERS, **dict.fromkeys(_DASHES, "-"), **dict.fromkeys(_QUOTES + _APOSTROPHES, "")}
# On a note's length of text, a pattern is quicker than `str.translate`.
_NOT_SIMPLE = re.compile(f"[{''.join(_SIMPLER)}]")
_TERM = re.compile(f"[{_QUOTES}]([^{_QUOTES}]+)[{_QUOTES}]|(\\S+)")


def simplify(text: str) -> str:
    """In lower case, without accents, apostrophes or quotation marks, and with single spaces."""
    return " ".join(_NOT_SIMPLE.sub(lambda found: _SIMPLER[found[0]], without_accents(text)).split())


def without_accents(text: str) -> str:
    """The text without accents, and in lower case."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())


def search_terms(query: str) -> list[str]:
    """The words of a search, simplified. A phrase in quotation marks is one term."""
    terms = (simplify(phrase or word) for phrase, word in _TERM.findall(query))
    return [term for term in terms if term]


def contains_all(text: str, terms: Iterable[str]) -> bool:
    """`terms` come from `search_terms`."""
    simple = simplify(text)
    return all(term in simple for term in terms)


def named(typed: str, items: Iterable[Item], names: Callable[[Item], Iterable[str]]) -> list[Item]:
    """The items whose name matches, ignoring case and accents. Exact spellings, if any, exclude the rest."""
    wanted = simplify(typed) or typed.strip()
    alike = [
        item for item in items if any(name and (simplify(name) or name) == wanted for name in names(item))
    ]
    for spelling in (str.strip, caseless):
        if closer := [item for item in alike if spelling(typed) in map(spelling, names(item))]:
            return closer
    return alike


def caseless(name: str) -> str:
    """The form in which names are compared for being taken. Accents count: Dun and Dûn may both exist."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())

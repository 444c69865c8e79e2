"""Reads a file of dice, which has a day's three 2d6 totals on each line."""

import re
import unicodedata

from campaigns.importers.text import decode, fold, tidy
from weather.dice import TWO_D6
from weather.errors import InputError
from weather.overland.rolls import Totals

_CURE = "Write three 2d6 totals on each line, such as 7 11 4."
_ROLLS = len(Totals._fields)
_ROLL_NAMES = (("temp",), ("prec", "rain", "sky"), ("wind",))
# A spreadsheet's #N/A or #DIV/0! is a missing value, and must not hide its day as a comment would.
_COMMENT = re.compile(r"#(?!N/A|[A-Z/0]+[!?]).*|^\s*```.*")


def read_dice(data: bytes) -> list[Totals]:
    days: list[Totals] = []
    heading: list[str] = []
    for number, line in enumerate(decode(data).split("\n"), start=1):
        words = _words(_COMMENT.sub("", line))
        if words and not days and _is_heading(words):
            heading = [fold(word) for word in words]
        elif words:
            days.append(_totals(_in_order(words, heading), number))
    if not days:
        raise InputError(f"The file has no dice. {_CURE}")
    return days


def read_totals(text: str) -> Totals:
    """One day's, as they are typed at the table. A phone's number pad may have only a dot or a dash."""
    words = _words(re.sub(r"[./-]", " ", text))
    if len(words) != _ROLLS:
        raise InputError("Type three 2d6 totals, for temperature, precipitation and wind, such as 7 11 4.")
    return Totals._make(map(_total, words))


def _words(line: str) -> list[str]:
    return re.findall(r"""[^\s,;|"']+""", tidy(unicodedata.normalize("NFKC", line)))


def _is_heading(words: list[str]) -> bool:
    """Above the first day there may be a title or a header, which starts with a word."""
    return words[0][0].isalpha() and sum(word.isdecimal() for word in words) < _ROLLS - 1


def _in_order(words: list[str], heading: list[str]) -> list[str]:
    """A header that names the three rolls may put them in any order, and among other columns."""
    named = [[at for at, word in enumerate(heading) if word.startswith(names)] for names in _ROLL_NAMES]
    if not all(named):
        return words
    columns = [found[0] for found in named]
    if len(words) == len(heading):
        return [words[column] for column in columns]
    # Titles of several words, such as "Wind roll", give the order but not the places.
    return [words[sorted(columns).index(column)] for column in columns] if len(words) == _ROLLS else words


def _totals(words: list[str], line: int) -> Totals:
    if len(words) != _ROLLS:
        raise InputError(f"Line {line} has {len(words)} value{'s' * (len(words) > 1)}. {_CURE}")
    return Totals._make(_total(word, f"Line {line}: ") for word in words)


def _total(word: str, where: str = "") -> int:
    whole = re.fullmatch(r"\+?([0-9]{1,3})(?:\.0*)?", word)
    if not whole or int(whole[1]) not in TWO_D6:
        raise InputError(f"{where}{word[:20]} is not a 2d6 total. Use whole numbers from 2 to 12.")
    return int(whole[1])

"""A file of dice: a day's three 2d6 totals on each line."""

import re

from campaigns.importers.text import decode, tidy
from weather.dice import TWO_D6
from weather.errors import InputError
from weather.overland.rolls import Totals

_CURE = "Write three 2d6 totals on each line, such as 7 11 4."


def read_dice(data: bytes) -> list[Totals]:
    days: list[Totals] = []
    for number, line in enumerate(decode(data).split("\n"), start=1):
        words = [word for word in re.split(r"""[\s,;|"']+""", tidy(line.partition("#")[0])) if word]
        # Above the first day there may be a title or a header, which starts with a word.
        if words and (days or not _is_heading(words)):
            days.append(_totals(words, number))
    if not days:
        raise InputError(f"The file has no dice. {_CURE}")
    return days


def _is_heading(words: list[str]) -> bool:
    return words[0][0].isalpha() and sum(word.isdecimal() for word in words) < len(Totals._fields) - 1


def _totals(words: list[str], line: int) -> Totals:
    if len(words) != len(Totals._fields):
        raise InputError(f"Line {line} has {len(words)} values. {_CURE}")
    for word in words:
        if not re.fullmatch(r"\+?[0-9]{1,3}", word) or int(word) not in TWO_D6:
            raise InputError(f"Line {line}: {word[:20]} is not a 2d6 total. Use whole numbers from 2 to 12.")
    return Totals._make(map(int, words))

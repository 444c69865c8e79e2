"""Which era a date is in, and what its year is called there.

One "running count" of years goes on through all the eras. `Date.year`, leap rules and moons use it.
"""

from bisect import bisect_right
from itertools import pairwise, permutations
from typing import NamedTuple

from weather.calendar.parts import Date, Era
from weather.calendar.words import Words, is_number, spelling
from weather.errors import InputError


class Count(NamedTuple):
    """An era's way of writing years. `zero` is the counted year that it calls 0, if it starts afresh."""

    name: str
    zero: int | None = None


class Eras:
    """`first` names the years before any of `later` begins. A counted year is one as `Years` numbers it."""

    def __init__(self, first: str, later: tuple[Era, ...], has_year_zero: bool) -> None:
        self.has_year_zero = has_year_zero
        self._later = sorted(later, key=lambda era: (era.year, era.month, era.day))
        self._starts = [(self.counted(era.year), era.month, era.day) for era in self._later]
        self.restart = any(era.first_year is not None for era in later)
        # A year without an era's name would be read back as the nearest year of that number.
        self.counts = [Count(first or (f"(before {self._later[0].name})" if self.restart else ""))]
        self.counts += [
            Count(era.name, None if era.first_year is None else self.counted(era.year) - era.first_year)
            for era in self._later
        ]

    def counted(self, year: int) -> int:
        """A year of the running count as `Years` numbers it, which always has a year 0."""
        if year == 0 and not self.has_year_zero:
            raise InputError("This calendar has no year 0; the year before 1 is −1.")
        return year if year > 0 or self.has_year_zero else year + 1

    def running(self, counted: int) -> int:
        """The inverse of `counted`."""
        return counted if counted > 0 or self.has_year_zero else counted - 1

    def at(self, counted: int, month: int, day: int) -> Count:
        return self.counts[bisect_right(self._starts, (counted, month, day))]

    def year_and_name(self, date: Date) -> tuple[int, str]:
        counted = self.counted(date.year)
        name, zero = self.at(counted, date.month, date.day)
        return date.year if zero is None else counted - zero, name

    def check(self, other_names: list[str]) -> None:
        """Refuses eras that would give two days one label. `other_names` are of months and festivals."""
        for earlier, later in pairwise(self._later):
            if (earlier.year, earlier.month, earlier.day) == (later.year, later.month, later.day):
                raise InputError(f"Two eras, {earlier.name} and {later.name}, begin on one day; move one.")
        names = [(count.name, spelling(count.name)) for count in self.counts]
        numbered = [words for words in map(spelling, other_names) if any(map(is_number, words))]
        for (name, words), (other, other_words) in permutations(names, 2):
            if words == other_words or _can_pass_for(other_words, words, numbered):
                raise InputError(
                    f"Dates in the eras “{name}” and “{other}” could not be told apart; rename one."
                )


def _can_pass_for(era: Words, shorter: Words, names: list[Words]) -> bool:
    """Whether a label in one era could be read in the other, because a month's name has a number in it.

    With the months Moon and Moon 5, and the eras Age and 2nd Age, "1 Moon 5 2 Age" is two different days.
    """
    extra = len(era) - len(shorter)
    if extra < 1 or era[extra:] != shorter or not is_number(era[extra - 1]):
        return False
    tails = (name[-extra:] for name in names if len(name) >= extra)
    return any(is_number(tail[0]) and tail[1:] == era[: extra - 1] for tail in tails)

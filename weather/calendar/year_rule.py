"""Which years something happens in: "every 4, except every 100, but every 400"."""

import math
import re
from dataclasses import dataclass

from weather.calendar.limits import MAX_CYCLE_YEARS, MAX_INTERVALS, MAX_YEAR, check_count, check_range
from weather.errors import InputError

_CLAUSE_BREAK = re.compile(r"[,;]|(?<=[\dsrhdt]) (?=(?:except|unless|but|and)\b)")
_CLAUSE = re.compile(
    r"(?:(?:but|and) )?(?P<skip>(?:except|not) |! ?)?(?:(?:still|also|unless) )?(?:every )?"
    r"(?:(?P<every>\d{1,9})(?:st|nd|rd|th)?(?: years?)?|year)"
    r"(?: (?:from|starting)(?: in)?(?: year)? (?P<start>-?\d{1,9}))?"
)


@dataclass(frozen=True)
class Interval:
    """Every so many years, counted both ways from the year `start`."""

    every: int
    start: int = 0
    skip: bool = False

    def __post_init__(self) -> None:
        check_range(self.every, 1, MAX_CYCLE_YEARS, "The years between leap years")
        check_range(self.start, -MAX_YEAR, MAX_YEAR, "The year that a leap rule counts from")

    def vote(self, year: int) -> int:
        if (year - self.start) % self.every:
            return 0
        return -1 if self.skip else 1

    def __str__(self) -> str:
        every = "every year" if self.every == 1 else f"every {self.every} years"
        return f"{every} from {self.start}" if self.start else every


@dataclass(frozen=True)
class YearRule:
    """A year is included when more of the intervals that fall on it are for it than against it."""

    intervals: tuple[Interval, ...]

    def __post_init__(self) -> None:
        check_count(self.intervals, MAX_INTERVALS, "parts in one leap rule")
        if all(interval.skip for interval in self.intervals):
            raise InputError("A leap rule has only exceptions; begin it with a part such as “every 4 years”.")

    @classmethod
    def parse(cls, text: str) -> "YearRule":
        clauses = _CLAUSE_BREAK.split(" ".join(text.lower().replace("−", "-").rstrip(". ").split()))
        matches = [_CLAUSE.fullmatch(clause.strip()) for clause in clauses if clause.strip()]
        if not matches or not all(matches):
            raise InputError(
                f"“{text[:60]}” is not a leap rule; write it like “every 4 years” or "
                "“every 4 years from 1021, except every 100, but every 400”."
            )
        return cls(tuple(_interval(match) for match in matches if match))

    @property
    def period(self) -> int:
        return math.lcm(*(interval.every for interval in self.intervals))

    def includes(self, year: int) -> bool:
        return sum(interval.vote(year) for interval in self.intervals) > 0

    def pattern(self) -> list[bool]:
        """`includes` for each year of one period, from year 0."""
        votes = [0] * self.period
        for interval in self.intervals:
            years = slice(interval.start % interval.every, None, interval.every)
            vote = interval.vote(interval.start)
            votes[years] = [total + vote for total in votes[years]]
        return [total > 0 for total in votes]

    def __str__(self) -> str:
        clauses = []
        for previous, interval in zip((None, *self.intervals), self.intervals, strict=False):
            lead = "" if previous is None else "but " if previous.skip else "and "
            clauses.append(f"except {interval}" if interval.skip else f"{lead}{interval}")
        return ", ".join(clauses)


def _interval(match: re.Match[str]) -> Interval:
    return Interval(int(match["every"] or 1), int(match["start"] or 0), bool(match["skip"]))


GREGORIAN = YearRule((Interval(4), Interval(100, skip=True), Interval(400)))

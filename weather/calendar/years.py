"""The lengths of a calendar's years and months, worked out once for its whole leap cycle.

Years here always include a year 0. An ordinal is the number of days since year 0 began.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Collection
from functools import lru_cache
from itertools import accumulate

from weather.calendar.limits import MAX_CYCLE_YEARS, MAX_KINDS_OF_YEAR, MAX_MONTH_DAYS, MAX_YEAR_DAYS
from weather.calendar.parts import Festival, Leap, Month
from weather.calendar.year_rule import YearRule
from weather.errors import InputError


class Year:
    """The layout of any year in which `rules` apply and no others do. Days of the year count from 0."""

    def __init__(
        self,
        months: tuple[Month, ...],
        leaps: tuple[Leap, ...],
        festivals: tuple[Festival, ...],
        rules: Collection[YearRule],
    ) -> None:
        self.lengths = [month.days for month in months]
        for leap in leaps:
            if leap.years in rules:
                self.lengths[leap.month] += leap.days
        _check_lengths(months, self.lengths)
        self.starts = list(accumulate(self.lengths, initial=0))
        self.days = self.starts[-1]

        held = [
            festival
            for festival in festivals
            if festival.day <= self.lengths[festival.month]
            and (not festival.years or festival.years in rules)
        ]
        self.festivals: dict[int, list[str]] = {}
        for each in held:
            self.festivals.setdefault(self.day_of_year(each.month, each.day), []).append(each.name)
        self.weekless = sorted(
            {
                self.day_of_year(each.month, each.day)
                for each in held
                if months[each.month].in_week and not each.in_week
            }
        )
        in_week = (days * month.in_week for month, days in zip(months, self.lengths, strict=True))
        self._in_week_before = list(accumulate(in_week, initial=0))
        self.week_days = self._in_week_before[-1] - len(self.weekless)

    def day_of_year(self, month: int, day: int) -> int:
        return self.starts[month] + day - 1

    def month_of(self, day_of_year: int) -> int:
        return bisect_right(self.starts, day_of_year) - 1

    def week_days_before(self, month: int, day_of_year: int) -> int:
        """How many of the year's days before this one, which is in `month`, have a weekday."""
        in_month = day_of_year - self.starts[month]
        return self._in_week_before[month] + in_month - bisect_left(self.weekless, day_of_year)

    def skips_week(self, day_of_year: int) -> bool:
        return bisect_left(self.weekless, day_of_year) != bisect_right(self.weekless, day_of_year)


class Years:
    def __init__(self, cycle: list[Year]) -> None:
        self._cycle = cycle
        self._starts = list(accumulate((year.days for year in cycle), initial=0))
        self._week_starts = list(accumulate((year.week_days for year in cycle), initial=0))
        self.kinds = list(dict.fromkeys(cycle))
        self.mean_days = self._starts[-1] / len(cycle)

    def __getitem__(self, year: int) -> Year:
        return self._cycle[year % len(self._cycle)]

    def start(self, year: int) -> int:
        cycles, place = divmod(year, len(self._cycle))
        return cycles * self._starts[-1] + self._starts[place]

    def week_days_before(self, year: int) -> int:
        cycles, place = divmod(year, len(self._cycle))
        return cycles * self._week_starts[-1] + self._week_starts[place]

    def locate(self, ordinal: int) -> tuple[int, Year, int]:
        """The year's number, its kind, and the day of that year."""
        cycles, day_of_cycle = divmod(ordinal, self._starts[-1])
        place = bisect_right(self._starts, day_of_cycle) - 1
        return cycles * len(self._cycle) + place, self._cycle[place], day_of_cycle - self._starts[place]

    def ordinal(self, year: int, month: int, day: int) -> int:
        return self.start(year) + self[year].day_of_year(month, day)

    def longest(self, month: int) -> int:
        return max(kind.lengths[month] for kind in self.kinds)


@lru_cache(maxsize=32)
def lay_out(months: tuple[Month, ...], leaps: tuple[Leap, ...], festivals: tuple[Festival, ...]) -> Years:
    parts: tuple[Leap | Festival, ...] = (*leaps, *festivals)
    rules = list(dict.fromkeys(part.years for part in parts if part.years))
    cycle = _rules_by_year(rules)
    kinds = {
        applying: Year(
            months, leaps, festivals, {rule for rule, on in zip(rules, applying, strict=True) if on}
        )
        for applying in set(cycle)
    }
    return Years([kinds[applying] for applying in cycle])


def _rules_by_year(rules: list[YearRule]) -> list[tuple[bool, ...]]:
    """For each year of the cycle, whether each rule applies."""
    period = math.lcm(*(rule.period for rule in rules))
    if period > MAX_CYCLE_YEARS:
        raise InputError(f"Together the leap rules take over {MAX_CYCLE_YEARS:,} years to repeat; use fewer.")
    if len(rules) > MAX_KINDS_OF_YEAR:
        raise _too_many_kinds()
    cycle = list(zip(*(rule.pattern() * (period // rule.period) for rule in rules), strict=True)) or [()]
    if len(set(cycle)) > MAX_KINDS_OF_YEAR:
        raise _too_many_kinds()
    return cycle


def _too_many_kinds() -> InputError:
    return InputError(f"The leap rules make over {MAX_KINDS_OF_YEAR} different kinds of year; use fewer.")


def _check_lengths(months: tuple[Month, ...], lengths: list[int]) -> None:
    for month, days in zip(months, lengths, strict=True):
        if not 0 <= days <= MAX_MONTH_DAYS:
            raise InputError(
                f"Leap rules give {month.name} {days:,} days in some years; "
                f"keep it from 0 to {MAX_MONTH_DAYS:,}."
            )
    if not 4 <= sum(lengths) <= MAX_YEAR_DAYS:
        raise InputError(
            f"A year would have {sum(lengths):,} days; it needs from 4 (one a season) to {MAX_YEAR_DAYS:,}."
        )

"""`Place`: computes a hex's days by running the step from one day to the next ("folding").

Where a day has been played, the stored day is used instead, and the days after it follow from it.
"""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from weather.calendar import Calendar
from weather.climate import Climate
from weather.overland.day import Carry, Day
from weather.overland.inputs import Modifiers, Normal, Options, Setting, Site
from weather.overland.rolls import DiceSource
from weather.overland.ruling import RuledWeather
from weather.overland.step import step

BLOCK_DAYS = 365


def anchor(day: int) -> int:
    """The day on which the fold for `day` starts, on dry ground, unless the hex has been played since.

    It is one to two years back because snow lasts a winter, and it is the same for a whole block of days so
    that the map, the preview and play all agree.
    """
    return (day // BLOCK_DAYS - 1) * BLOCK_DAYS


class RuledSpan(NamedTuple):
    first_day: int
    last_day: int
    weather: RuledWeather


def ruled_days(spans: Iterable[RuledSpan], first: int, last: int) -> dict[int, RuledWeather]:
    """The combined ruling on each of these days that has any. `spans` are ordered weakest first."""
    ruled: dict[int, RuledWeather] = {}
    for span in spans:
        for day in range(max(first, span.first_day), min(last, span.last_day) + 1):
            ruled[day] = span.weather.over(ruled[day]) if day in ruled else span.weather
    return ruled


class Year(NamedTuple):
    """A climate and a calendar, which together give each day's modifiers and normal temperatures."""

    climate: Climate
    calendar: Calendar
    southern: bool
    natural: bool


@lru_cache(maxsize=256)
def _block_of(year: Year, block: int) -> tuple[tuple[Modifiers, Normal | None], ...]:
    climate, calendar, southern, natural = year
    return tuple(
        (
            climate.modifiers(calendar.season(day, southern)),
            climate.normal(calendar.year_phase(day, southern)) if natural else None,
        )
        for day in range(block * BLOCK_DAYS, (block + 1) * BLOCK_DAYS)
    )


class Place(NamedTuple):
    """Everything that a hex's unplayed days depend on."""

    dice: DiceSource
    year: Year
    site: Site
    options: Options
    rulings: tuple[RuledSpan, ...] = ()

    def fold(self, first: int, last: int, carry: Carry, played: Mapping[int, Day]) -> Iterator[Day]:
        ruled, roll = ruled_days(self.rulings, first, last), self.dice.roll
        for number, setting in enumerate(self._settings(first, last), start=first):
            day = played.get(number) or step(carry, roll(number), setting, ruled.get(number))
            carry = day.carry
            yield day

    def carry_after(self, first: int, last: int, carry: Carry) -> Carry:
        days = deque(self.fold(first, last, carry, {}), maxlen=1)
        return days[0].carry if days else carry

    def days(self, first: int, last: int, played: Mapping[int, Day]) -> Iterator[Day]:
        """`played` holds the played days in the range, and the latest one before it."""
        while first <= last:
            end = min(last, (first // BLOCK_DAYS + 1) * BLOCK_DAYS - 1)
            yield from self.days_in_a_row(first, end, played)
            first = end + 1

    def days_in_a_row(self, first: int, last: int, played: Mapping[int, Day]) -> Iterator[Day]:
        """The days that a party would play by staying here: one fold, with no new anchor in a new block."""
        start, carry = (first, Carry()) if first in played else origin(first, played)
        return islice(self.fold(start, last, carry, played), first - start, None)

    def setting_on(self, day: int) -> Setting:
        return Setting(*_block_of(self.year, day // BLOCK_DAYS)[day % BLOCK_DAYS], self.site, self.options)

    def _settings(self, first: int, last: int) -> Iterator[Setting]:
        latest, setting = None, None
        for block in range(first // BLOCK_DAYS, last // BLOCK_DAYS + 1):
            start = block * BLOCK_DAYS
            for season in _block_of(self.year, block)[max(0, first - start) : last - start + 1]:
                if setting is None or season != latest:
                    latest, setting = season, Setting(*season, self.site, self.options)
                yield setting


def origin(day: int, played: Mapping[int, Day]) -> tuple[int, Carry]:
    """The first day of the fold that leads to this one, and what is carried into it."""
    numbers = sorted(played)
    earlier = bisect_left(numbers, day)
    if earlier and (latest := numbers[earlier - 1]) + 1 >= anchor(day):
        return latest + 1, played[latest].carry
    return anchor(day), Carry()

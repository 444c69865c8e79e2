"""Which season a day is in, and how far through the year's four seasons it is."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from weather.calendar.parts import OwnSeason, SeasonStart
from weather.calendar.years import Year, Years
from weather.errors import InputError
from weather.season import SEASONS


class Seasons:
    """Neighbouring seasons may have the same weather, such as Low Summer and High Summer."""

    def __init__(self, starts: tuple[SeasonStart, ...], years: Years) -> None:
        self._years = years
        self._starts = sorted(starts, key=lambda start: (start.month, start.day))
        self._turns = turning_points(self._starts)
        if not runs_in_order(self._turns):
            raise InputError(
                "The seasons must run winter, spring, summer, autumn, once each through the year; "
                "check their dates and what each counts as."
            )
        self._start_days = {kind: _days(kind, self._starts) for kind in years.kinds}
        self._turn_days = {kind: _days(kind, self._turns) for kind in years.kinds}

    def start_before(self, ordinal: int) -> SeasonStart:
        _, kind, day = self._years.locate(ordinal)
        return self._starts[bisect_right(self._start_days[kind], day) - 1]

    def phase(self, ordinal: int) -> float:
        day, edges, edge = self._locate(ordinal)
        progress = (day - edges[edge]) / (edges[edge + 1] - edges[edge])
        return (self._turns[edge - 1].season.order + progress) / len(SEASONS)

    def opposite(self, ordinal: int) -> int:
        """A day that is as far through the opposite season as this one is through its own."""
        day, edges, edge = self._locate(ordinal)
        other = (edge + 1) % len(SEASONS) + 1
        into = (day - edges[edge]) * (edges[other + 1] - edges[other]) // (edges[edge + 1] - edges[edge])
        return ordinal - day + edges[other] + into

    def _locate(self, ordinal: int) -> tuple[int, list[int], int]:
        """The day of the year; the seasons' first days, with one more at each end; and its season's index."""
        year, kind, day = self._years.locate(ordinal)
        before, after = self._years[year - 1], self._years[year + 1]
        edges = [
            self._turn_days[before][-1] - before.days,
            *self._turn_days[kind],
            self._turn_days[after][0] + kind.days,
        ]
        return day, edges, bisect_right(edges, day) - 1


class OwnSeasons:
    """A world's own seasons, which may be any in number."""

    def __init__(self, starts: Sequence[OwnSeason], years: Years) -> None:
        self._years = years
        self._starts = sorted(starts, key=lambda start: (start.month, start.day))
        self._start_days = {kind: _days(kind, self._starts) for kind in years.kinds}

    def name(self, ordinal: int) -> str:
        _, kind, day = self._years.locate(ordinal)
        return self._starts[bisect_right(self._start_days[kind], day) - 1].name


def turning_points(starts: list[SeasonStart]) -> list[SeasonStart]:
    """The starts whose weather differs from that of the start before. `starts` are in date order."""
    return [start for index, start in enumerate(starts) if start.season != starts[index - 1].season]


def runs_in_order(turns: list[SeasonStart]) -> bool:
    steps = [(later.season.order - earlier.season.order) % 4 for earlier, later in pairwise(turns)]
    return steps == [1, 1, 1]


def _days(kind: Year, starts: Sequence[SeasonStart | OwnSeason]) -> list[int]:
    """Each start's day of the year. In a year without its leap day, a season starts on the next day."""
    days = [
        min(kind.day_of_year(start.month, start.day), kind.starts[start.month + 1], kind.days - 1)
        for start in starts
    ]
    for (earlier, day), (later, next_day) in pairwise(zip(starts, days, strict=True)):
        if day == next_day:
            raise InputError(f"Two seasons, {earlier.title} and {later.title}, start on one day; move one.")
    return days

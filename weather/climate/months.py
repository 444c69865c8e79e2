"""A climate's twelve months. Everywhere in this package they start with winter: December, in the north."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple, TypeVar

from weather.season import Season

T = TypeVar("T")

MONTHS = 12
MONTHS_IN_SEASON = 3
TYPICAL_WIND_MPH = 6.0  # The median of all stations.
DAYS_IN_MONTH = (31, 28.25, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)  # From January.


class Means(NamedTuple):
    """The weather of a month or a season, on average. A wet day has 1 mm or more."""

    high_f: float
    low_f: float
    wet_share: float
    wind_mph: float

    def rounded(self) -> "Means":
        return Means(
            round(self.high_f, 1), round(self.low_f, 1), round(self.wet_share, 3), round(self.wind_mph, 1)
        )


def from_winter(from_january: Sequence[T], *, southern: bool) -> tuple[T, ...]:
    first = 5 if southern else 11
    return (*from_january[first:], *from_january[:first])


def in_season(months: Sequence[T], season: Season) -> Sequence[T]:
    first = season.order * MONTHS_IN_SEASON
    return months[first : first + MONTHS_IN_SEASON]


def average(several: Sequence[Means]) -> Means:
    return Means(*map(fmean, zip(*several, strict=True)))


def season_means(months: Sequence[Means], season: Season) -> Means:
    return average(in_season(months, season))

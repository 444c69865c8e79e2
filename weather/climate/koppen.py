"""The Köppen code of twelve months, by the criteria of Peel, Finlayson and McMahon (2007).

The line between C and D is at 0 °C, and a savanna whose driest month falls in summer is As.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from weather.climate.months import Means
from weather.units import celsius

_DAYS_IN_MEAN_MONTH = 365.25 / 12
# April to September in the north, counted from December.
_SUMMER_HALF = slice(4, 10)


@dataclass(frozen=True, slots=True)
class _Year:
    mean_c: list[float]
    summer_mm: Sequence[float]
    winter_mm: Sequence[float]

    @property
    def total_mm(self) -> float:
        return sum(self.summer_mm) + sum(self.winter_mm)


def classify(months: Sequence[Means], precipitation_mm: Sequence[float] | None = None) -> str:
    """Without the months' precipitation, it is estimated from their wet days."""
    mm = precipitation_mm or [_likely_mm(month) for month in months]
    year = _Year(
        mean_c=[celsius((month.high_f + month.low_f) / 2) for month in months],
        summer_mm=mm[_SUMMER_HALF],
        winter_mm=[*mm[: _SUMMER_HALF.start], *mm[_SUMMER_HALF.stop :]],
    )
    if max(year.mean_c) <= 10:
        return "ET" if max(year.mean_c) > 0 else "EF"
    if year.total_mm < _dry_below_mm(year):
        return _dry(year)
    if min(year.mean_c) >= 18:
        return _tropical(year)
    return ("C" if min(year.mean_c) > 0 else "D") + _dry_season(year) + _summer_heat(year)


def _likely_mm(month: Means) -> float:
    """Warm air holds more: a wet day brings about 3 mm in deep frost, 6 at a low of 0 °C, and 12 at 20."""
    mm_a_wet_day = min(max(5.8 * 1.035 ** celsius(month.low_f), 3), 15)
    return month.wet_share * _DAYS_IN_MEAN_MONTH * mm_a_wet_day


def _dry_below_mm(year: _Year) -> float:
    """Rain that falls in summer evaporates, so it takes more of it to keep a land green."""
    if sum(year.winter_mm) >= 0.7 * year.total_mm:
        allowance = 0
    elif sum(year.summer_mm) >= 0.7 * year.total_mm:
        allowance = 280
    else:
        allowance = 140
    return 20 * fmean(year.mean_c) + allowance


def _dry(year: _Year) -> str:
    kind = "BW" if year.total_mm < _dry_below_mm(year) / 2 else "BS"
    return kind + ("h" if fmean(year.mean_c) >= 18 else "k")


def _tropical(year: _Year) -> str:
    driest = min(*year.summer_mm, *year.winter_mm)
    if driest >= 60:
        return "Af"
    if driest >= 100 - year.total_mm / 25:
        return "Am"
    return "As" if min(year.summer_mm) < min(year.winter_mm) else "Aw"


def _dry_season(year: _Year) -> str:
    dry_summer = min(year.summer_mm) < min(40, max(year.winter_mm) / 3)
    dry_winter = min(year.winter_mm) < max(year.summer_mm) / 10
    if dry_summer and dry_winter:
        return "w" if sum(year.summer_mm) > sum(year.winter_mm) else "s"
    return "s" if dry_summer else "w" if dry_winter else "f"


def _summer_heat(year: _Year) -> str:
    if max(year.mean_c) >= 22:
        return "a"
    if sum(mean > 10 for mean in year.mean_c) >= 4:
        return "b"
    return "d" if min(year.mean_c) < -38 else "c"

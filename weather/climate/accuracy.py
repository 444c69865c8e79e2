"""Measures how closely the fitted climates match real weather stations."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise, product
from statistics import correlation, fmean, pstdev
from typing import NamedTuple

from weather.climate.climate import Climate
from weather.climate.codes import CODES
from weather.climate.fit import fitted_climate
from weather.climate.koppen import classify
from weather.climate.months import MONTHS, TYPICAL_WIND_MPH, Means, in_season
from weather.climate.outcome import season_outcome
from weather.climate.stations import Monthly, Station, median_figures
from weather.climate.wet_days import likely_wet_share
from weather.dice import entropy
from weather.overland.day import Carry
from weather.overland.inputs import Setting
from weather.overland.rolls import roll_dice
from weather.overland.step import step
from weather.season import SEASONS, Season

Figures = Mapping[str, Monthly]

_TYPICAL = Means(high_f=0, low_f=0, wet_share=0.25, wind_mph=TYPICAL_WIND_MPH)


class Trial(NamedTuple):
    """A climate, and the real figures that it is judged by."""

    climate: Climate
    real: Sequence[Figures]


class Variation(NamedTuple):
    spread_f: float
    correlation: float


def mean_miss(trials: Iterable[Trial], *, natural: bool) -> Means:
    """The mean distance of each season's outcome from the real figure, where that is known."""
    misses: dict[str, list[float]] = {name: [] for name in Means._fields}
    for climate, reals in trials:
        for season in SEASONS:
            outcome = season_outcome(climate, season, natural=natural)
            for name, value in outcome._asdict().items():
                misses[name] += [abs(value - fmean(in_season(r[name], season))) for r in reals if name in r]
    return Means(*(fmean(misses[name] or [float("nan")]) for name in Means._fields))


def held_out(stations: Sequence[Station], *, shuffles: int) -> list[tuple[Climate, list[Station]]]:
    """Splits each code's stations in two, and pairs a climate fitted to each half with the other half."""
    trials = []
    for code, shuffle in product(CODES, range(shuffles)):
        shuffled = sorted((s for s in stations if s.code == code), key=lambda s: entropy(s.key, shuffle))
        halves = shuffled[::2], shuffled[1::2]
        if all(halves):
            trials += [
                (fitted_to(code, median_figures(seen)), unseen) for seen, unseen in (halves, halves[::-1])
            ]
    return trials


def fitted_to(code: str, figures: Figures) -> Climate:
    return fitted_climate(code, code, code, _months(figures))


def variation(climate: Climate, season: Season, *, natural: bool, days: int = 5_000) -> Variation:
    """How much the rolled daily highs vary in the middle of a season, and how alike consecutive days are."""
    setting = Setting(climate.modifiers(season), climate.normal(season.middle) if natural else None)
    carry, highs = Carry(), []
    for number in range(days):
        day = step(carry, roll_dice(climate.code, season, number), setting)
        carry = day.carry
        highs.append(day.high_f)
    return Variation(pstdev(highs), correlation(*zip(*pairwise(highs), strict=True)))


def share_classified(stations: Sequence[Station], *, by: str) -> float:
    """How often `classify` gives a station its own code, going by `precipitation_mm` or by `wet_share`."""
    return fmean(
        code == classify(_months(figures), figures[by] if by == "precipitation_mm" else None)
        for _, code, figures in stations
        if by in figures
    )


def wet_share_miss(stations: Sequence[Station]) -> float:
    """The mean distance of `likely_wet_share` from the real share, over the months that report both."""
    names = ("precipitation_mm", "low_f", "wet_share")
    return fmean(
        abs(likely_wet_share(mm, low_f) - share)
        for _, _, figures in stations
        if figures.keys() >= set(names)
        for mm, low_f, share in zip(*(figures[name] for name in names), strict=True)
    )


def _months(figures: Figures) -> list[Means]:
    """The twelve months, with typical values in place of an unreported wind or wet share."""
    known = [name for name in Means._fields if name in figures]
    return [_TYPICAL._replace(**{name: figures[name][n] for name in known}) for n in range(MONTHS)]

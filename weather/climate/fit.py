"""Chooses the modifiers whose outcome under the rules, fronts included, comes closest to real weather."""

from collections.abc import Iterable, Sequence

from weather.climate.climate import Climate
from weather.climate.months import Means, season_means
from weather.climate.settled import expected
from weather.overland.inputs import MODIFIER_RANGE, Modifiers, Setting
from weather.season import SEASONS

# Any lower and four days in ten are dead calm, which turns their rain to fog.
LEAST_WIND = -1
# The lowest at which a roll can still bring drizzle.
LEAST_PRECIPITATION = -5


def fitted_climate(code: str, name: str, koppen: str, months: Sequence[Means]) -> Climate:
    table = tuple(fit_season(season_means(months, season)) for season in SEASONS)
    return Climate(code, name, koppen, tuple(months), fitted=table, table=table)


def fit_season(real: Means) -> Modifiers:
    """Precipitation comes last, because wind and frost decide how much of it is only fog."""
    lowest, end = MODIFIER_RANGE.start, MODIFIER_RANGE.stop
    driest = LEAST_PRECIPITATION if real.wet_share > 0 else lowest
    fit = Modifiers(0, 0, 0, 0)
    fit = _closest(real, "wind_mph", (fit._replace(wind=n) for n in range(LEAST_WIND, end)))
    fit = _closest(real, "high_f", (fit._replace(day=n) for n in range(lowest + 1, end)))
    fit = _closest(real, "low_f", (fit._replace(night=n) for n in range(lowest, fit.day)))
    return _closest(real, "wet_share", (fit._replace(precipitation=n) for n in range(driest, end)))


def _closest(real: Means, figure: str, candidates: Iterable[Modifiers]) -> Modifiers:
    """The candidate that best matches the real figure. In a tie, as past a table's end, the smallest."""

    def miss(modifiers: Modifiers) -> tuple[float, int]:
        gap = getattr(expected(Setting(modifiers)), figure) - getattr(real, figure)
        return round(abs(gap), 6), sum(map(abs, modifiers))

    return min(candidates, key=miss)

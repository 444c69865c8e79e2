"""A climate's year, laid out for the SVG templates."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from campaigns.charts import Axis, Point, Tick, band, exact_degrees, line, percent
from weather.climate import Climate
from weather.climate.months import MONTHS
from weather.climate.outcome import season_outcome
from weather.overland.day import Carry
from weather.overland.inputs import Setting
from weather.overland.rolls import roll_dice
from weather.overland.step import step
from weather.overland.temperature import FREEZING_F
from weather.season import SEASONS
from weather.units import Units, nearest

# One scale for every thumbnail, so that they can be compared at a glance.
_THUMBNAIL_AXIS = Axis(bottom=-55, top=110, step=55)
_SAMPLE_DAYS = 360


class Bar(NamedTuple):
    x: str
    top: str
    days: int
    """Wet days in a month of thirty."""


class Curves(NamedTuple):
    highs: str
    lows: str
    between: str
    freezing: str | None
    """The height of the freezing line, or None if it is off the chart."""


class Thumbnail(NamedTuple):
    curves: Curves
    wet_bars: list[Bar]


class YearChart(NamedTuple):
    ticks: list[Tick]
    curves: Curves
    book_highs: str
    book_lows: str
    wet_bars: list[Bar]


class SampleChart(NamedTuple):
    ticks: list[Tick]
    normal_highs: str
    book_days: str
    natural_days: str


@lru_cache(maxsize=256)
def thumbnail(climate: Climate) -> Thumbnail:
    highs, lows = _normals(climate, Units.IMPERIAL, steps=36)
    return Thumbnail(_curves(_THUMBNAIL_AXIS, highs, lows, Units.IMPERIAL), _wet_bars(climate))


def year_chart(climate: Climate, units: Units, *, fronts: bool = True) -> YearChart:
    highs, lows = _normals(climate, units, steps=120)
    book = [season_outcome(climate, season, natural=False, fronts=fronts) for season in SEASONS]
    book_highs = [exact_degrees(means.high_f, units) for means in book]
    book_lows = [exact_degrees(means.low_f, units) for means in book]
    axis = Axis.covering([*highs, *lows, *book_highs, *book_lows], most_steps=7)
    return YearChart(
        axis.ticks,
        _curves(axis, highs, lows, units),
        _levels(axis, book_highs),
        _levels(axis, book_lows),
        _wet_bars(climate),
    )


def sample_chart(climate: Climate, units: Units) -> SampleChart:
    """One sample year's highs from the same dice, by the book and with natural temperatures."""
    book, natural = (
        [exact_degrees(high, units) for high in _sample_highs(climate, mode)] for mode in (False, True)
    )
    axis = Axis.covering([*book, *natural], most_steps=5)
    normal_highs, _ = _normals(climate, units, steps=48)
    return SampleChart(
        axis.ticks, line(axis.points(normal_highs)), _dots(axis.points(book)), _dots(axis.points(natural))
    )


def _sample_highs(climate: Climate, natural: bool) -> list[int]:
    carry, highs = Carry(), []
    for number in range(_SAMPLE_DAYS):
        phase = (number + 0.5) / _SAMPLE_DAYS
        modifiers = climate.modifiers(SEASONS[int(phase * len(SEASONS))])
        day = step(
            carry, roll_dice("sample", number), Setting(modifiers, climate.normal(phase) if natural else None)
        )
        carry = day.carry
        highs.append(day.high_f)
    return highs


def _normals(climate: Climate, units: Units, steps: int) -> tuple[list[float], list[float]]:
    normals = [climate.normal(number / steps) for number in range(steps + 1)]
    return [exact_degrees(day.high_f, units) for day in normals], [
        exact_degrees(day.low_f, units) for day in normals
    ]


def _curves(axis: Axis, highs: Sequence[float], lows: Sequence[float], units: Units) -> Curves:
    upper, lower = axis.points(highs), axis.points(lows)
    freezing = axis.y_if_shown(exact_degrees(FREEZING_F, units))
    return Curves(
        line(upper), line(lower), band(upper, lower), None if freezing is None else percent(freezing)
    )


def _levels(axis: Axis, values: Sequence[float]) -> str:
    width = 100 / len(values)
    return "".join(
        line([(number * width + 1, axis.y(value)), ((number + 1) * width - 1, axis.y(value))])
        for number, value in enumerate(values)
    )


def _dots(points: Iterable[Point]) -> str:
    """Lines of almost no length, whose round ends stay round however the plot is stretched."""
    return "".join(f"{line([point])}h.01" for point in points)


def _wet_bars(climate: Climate) -> list[Bar]:
    return [
        Bar(percent((number + 0.5) * 100 / MONTHS), percent(100 - 100 * share), nearest(share * 30))
        for number, share in enumerate(month.wet_share for month in climate.months)
    ]

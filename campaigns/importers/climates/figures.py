"""Twelve months of one place's weather, from a pasted climate table."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import fmean
from unicodedata import normalize

from campaigns.importers.climates.labels import rows_by_figure
from campaigns.importers.climates.series import CELL, MONTH_NAMES, SHAPE, TRACE, Series, find_series
from campaigns.importers.text import decimal_mark, fold, parse_number
from weather.climate.climate import check_month
from weather.climate.months import DAYS_IN_MONTH, MONTHS, TYPICAL_WIND_MPH, Means, from_winter
from weather.climate.wet_days import likely_wet_share
from weather.errors import InputError
from weather.units import KM_PER_MILE, MM_PER_INCH, Units, fahrenheit

_MAX_MM = 10_000
_MM_OF_WATER_IN_MM_OF_SNOW = 0.1
_MOST_DAYS = max(DAYS_IN_MONTH)
_FREEZING_F = fahrenheit(0)
# A month cannot have more days of 1 mm than it has millimetres, but rounding may add this many in a year.
_SPARE_WET_DAYS = 12
_MPH = {"mph": 1, "km h": 1 / KM_PER_MILE, "kmh": 1 / KM_PER_MILE, "kph": 1 / KM_PER_MILE}
_MPH |= {"m s": 3.6 / KM_PER_MILE, "ms": 3.6 / KM_PER_MILE} | dict.fromkeys(("knots", "kn", "kt"), 1.151)
_MM: dict[str, float] = dict.fromkeys(("mm", "millimetres", "millimeters"), 1)
_MM |= dict.fromkeys(("cm", "centimetres", "centimeters"), 10)
_MM |= dict.fromkeys(("inches", "inch", "in"), MM_PER_INCH)
# Tables leave the months without snow empty, or put a dash there.
_NO_SNOW = re.compile(rf"{TRACE.pattern}|[-−\u2010-\u2014]?", re.IGNORECASE)
_SCALES = {"c": "C", "celsius": "C", "f": "F", "fahrenheit": "F"}


@dataclass(frozen=True, slots=True)
class Figures:
    months: tuple[Means, ...]
    precipitation_mm: tuple[float, ...] | None
    notes: tuple[str, ...]
    """How the table was read, and what was assumed."""
    warnings: tuple[str, ...] = ()
    """Where the climate may differ from the place."""
    wet_days_estimated: bool = False


def read_figures(text: str, units: Units, *, southern: bool | None = None) -> Figures:
    """`units` serves where the table names none. Without `southern`, the warmer half-year is summer."""
    candidates = rows_by_figure(find_series(text))
    found = {name: rows[0] for name, rows in candidates.items()}
    _check_complete(found)
    scale = _scale(found["highs"]) or _scale(found["lows"]) or units.temperature_unit[-1]
    metric = scale == "C"
    highs, lows = _temperatures(found["highs"], scale), _temperatures(found["lows"], scale)
    columns = (highs, lows, _wet_shares(found), _wind(found.get("wind"), metric))
    months = [Means(*month).rounded() for month in zip(*columns, strict=True)]
    for name, month in zip(MONTH_NAMES, months, strict=True):
        check_month(month, f"{name}, read in °{scale}")
    mm = _precipitation(found, metric)
    estimated = not found.keys() & {"wet days", "rainy days"}
    if estimated:
        months = [_with_likely_wet_days(*each) for each in zip(months, mm, strict=True)]
    if southern is None:
        southern = fmean(month.high_f for month in months[3:9]) < fmean(month.high_f for month in months)
    return Figures(
        months=from_winter(months, southern=southern),
        precipitation_mm=from_winter(mm, southern=southern) if mm else None,
        notes=_notes(found, scale, southern, units),
        warnings=(*_doubtful_rows(candidates), *_doubtful_wet_days(found, months, mm, estimated)),
        wet_days_estimated=estimated,
    )


def _check_complete(found: dict[str, Series]) -> None:
    missing = [name for name in ("highs", "lows") if name not in found]
    if not found.keys() & {"wet days", "rainy days", "precipitation", "rainfall"}:
        missing.append("wet days")
    if missing:
        raise InputError(
            f"No {' or '.join(missing)} were found. {SHAPE} Label them “High”, “Low” and “Wet days”."
        )


def _numbers(series: Series, *, zero: re.Pattern[str] | None = None) -> list[float]:
    """`zero` matches what this row may have in place of a 0."""
    label, count = series.label[:60], len(series.cells)
    if count not in (MONTHS, MONTHS + 1):
        raise InputError(f"“{label}” has {count} figures. Give it twelve, one for each month.")
    figures = []
    for name, cell in zip(MONTH_NAMES, series.cells, strict=False):
        if not (figure := CELL.fullmatch("0" if zero and zero.fullmatch(cell) else cell)):
            raise InputError(f"“{label}” has “{cell[:20]}” for {name}. Put a number there.")
        figures.append(figure[1])
    try:
        return [parse_number(figure, decimal_mark=decimal_mark(figures)) for figure in figures]
    except InputError as error:
        raise InputError(f"In “{label}”, {error}") from error


def _first_unit(series: Series, units: Iterable[str]) -> str | None:
    """The first unit that the row names. In "°C (°F)", the bracketed figures have been dropped."""
    # Before another word, as in "Rain in millimetres", "in" is not inches.
    label = re.sub(r"\bin (?=[^\W\d])", "", series.label, flags=re.IGNORECASE)
    text = normalize("NFKC", " ".join([label, *series.cells[:1]]).replace("º", "°"))
    words = fold(re.sub(r"[0-9]", " ", text))
    found = re.search(rf"\b({'|'.join(units)})\b", words)
    return found[1] if found else None


def _scale(series: Series) -> str | None:
    return _SCALES.get(_first_unit(series, _SCALES) or "")


def _temperatures(series: Series, scale: str) -> list[float]:
    degrees = _numbers(series)
    return [fahrenheit(each) for each in degrees] if (_scale(series) or scale) == "C" else degrees


def _wet_shares(found: dict[str, Series]) -> list[float]:
    """The table's wet days, or else its rainy and snowy days together."""
    totals = [0.0] * MONTHS
    for kind, zero in (("wet days", TRACE), ("rainy days", TRACE), ("snowy days", _NO_SNOW)):
        for n, days in enumerate(_numbers(found[kind], zero=zero) if kind in found else []):
            if not 0 <= days <= _MOST_DAYS:
                raise InputError(
                    f"{MONTH_NAMES[n]} has {days:g} {kind}. Give a count of days, from 0 to {_MOST_DAYS}."
                )
            totals[n] += days
    return [min(total / days, 1) for total, days in zip(totals, DAYS_IN_MONTH, strict=True)]


def _with_likely_wet_days(month: Means, mm: float) -> Means:
    """The month with its wet days estimated from precipitation, or its snowy days if those are more."""
    return month._replace(wet_share=max(month.wet_share, likely_wet_share(mm, month.low_f))).rounded()


def _wind(series: Series | None, metric: bool) -> list[float]:
    if series is None:
        return [TYPICAL_WIND_MPH] * MONTHS
    unit = _first_unit(series, _MPH) or ("km h" if metric else "mph")
    return [speed * _MPH[unit] for speed in _numbers(series)]


def _precipitation(found: dict[str, Series], metric: bool) -> list[float]:
    """The table's precipitation, or else its rain and melted snow together. Empty if it has neither."""
    if not (series := found.get("precipitation") or found.get("rainfall")):
        return []
    amounts = _millimetres(series, "mm" if metric else "in", TRACE)
    if "snowfall" in found:
        snow = _millimetres(found["snowfall"], "cm" if metric else "in", _NO_SNOW)
        amounts = [rain + mm * _MM_OF_WATER_IN_MM_OF_SNOW for rain, mm in zip(amounts, snow, strict=True)]
    for name, amount in zip(MONTH_NAMES, amounts, strict=True):
        if not 0 <= amount <= _MAX_MM:
            raise InputError(f"{name} has {amount:g} mm of precipitation. Give 0 to {_MAX_MM:,} mm.")
    return amounts


def _millimetres(series: Series, usual_unit: str, zero: re.Pattern[str]) -> list[float]:
    unit = _first_unit(series, _MM) or usual_unit
    return [amount * _MM[unit] for amount in _numbers(series, zero=zero)]


def _notes(found: dict[str, Series], scale: str, southern: bool, units: Units) -> tuple[str, ...]:
    notes = [
        "Read: " + "; ".join(f"{name} from “{series.label[:60]}”" for name, series in found.items()) + ".",
        f"Temperatures are in °{scale}, and midwinter is in {'July' if southern else 'January'}.",
    ]
    if "wind" not in found:
        notes.append(f"The table gives no wind, so it is a typical {units.speed(TYPICAL_WIND_MPH)}.")
    if {"rainy days", "snowy days"} <= found.keys():
        notes.append("Rainy and snowy days are added together, so a day of both counts twice.")
    if not found.keys() & {"precipitation", "rainfall"}:
        notes.append("The table gives no precipitation, so the Köppen code is judged from the wet days.")
    return tuple(notes)


def _doubtful_rows(candidates: dict[str, list[Series]]) -> Iterator[str]:
    # A row that is repeated in another unit is not a duplicate.
    def unit(series: Series) -> str | None:
        return _first_unit(series, [*_SCALES, *_MM, *_MPH])

    rivals = [name for name, (first, *rest) in candidates.items() if unit(first) in map(unit, rest)]
    if rivals:
        yield (
            f"The table has more than one row of {', '.join(rivals)}. The first was read: "
            "if that is wrong, delete it."
        )
    for name, extreme in (("highs", "hottest day"), ("lows", "coldest night")):
        label = candidates[name][0].label
        if re.fullmatch(r"mean (monthly )?(max|min)imum( [cf])*", fold(label)):
            yield (
                f"The {name} are from “{label}”, which in an encyclopedia is each month’s {extreme}. "
                f"If it is that here, paste the mean daily {name} instead."
            )


def _doubtful_wet_days(
    found: dict[str, Series], months: list[Means], mm: list[float], estimated: bool
) -> Iterator[str]:
    if estimated:
        yield "The table gives no wet days, so they are estimated from its precipitation."
        return
    counts = [month.wet_share * days for month, days in zip(months, DAYS_IN_MONTH, strict=True)]
    dry_frost = any(
        month.high_f < _FREEZING_F and days < 1 for month, days in zip(months, counts, strict=True)
    )
    if dry_frost and not found.keys() & {"wet days", "snowy days"}:
        yield "The table counts rainy days only, so its freezing months get little snow. Add “Snowy days”."
    if mm and sum(max(days - amount, 0) for days, amount in zip(counts, mm, strict=True)) > _SPARE_WET_DAYS:
        yield (
            "The table counts the lightest falls, where a wet day here has 1 mm or more, so the climate "
            "will be wetter than the place. Delete its rows of days to have them estimated instead."
        )

"""Twelve months of one place's weather, from a pasted climate table."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean
from unicodedata import normalize

from campaigns.importers.climates.series import CELL, MONTH_NAMES, SHAPE, Series, find_series
from campaigns.importers.text import decimal_mark, fold, parse_number
from weather.climate.climate import check_month
from weather.climate.months import DAYS_IN_MONTH, MONTHS, TYPICAL_WIND_MPH, Means, from_winter
from weather.errors import InputError
from weather.units import KM_PER_MILE, MM_PER_INCH, Units, fahrenheit

_MAX_MM = 10_000

# For each figure, the labels that may hold it, the surest first.
_HIGH, _LOW = (
    r"\b(highs?|max|maximum|maxima|tmax|day|daytime)\b",
    r"\b(lows?|min|minimum|minima|tmin|night)\b",
)
_WET = r"(precip|rain|wet)"
_LABELS = {
    "highs": (rf"daily.*{_HIGH}", _HIGH),
    "lows": (rf"daily.*{_LOW}", _LOW),
    "wet days": (r"precip.*days|days.*precip|wet", rf"{_WET}.*days|days.*{_WET}"),
    "precipitation": (r"^(?!.*days).*precip", r"^(?!.*days).*rain"),
    "wind": (r"wind",),
}
_OTHER_FIGURES = re.compile(
    r"record|extreme|absolute|highest|lowest|decile|gust|chill|snow|humid|sun|light|sea\b|dew|bulb"
)
_NOT_A_TEMPERATURE = re.compile(rf"{_WET}|wind|days|hours")
_MPH = {"mph": 1, "km h": 1 / KM_PER_MILE, "kmh": 1 / KM_PER_MILE, "kph": 1 / KM_PER_MILE}
_MPH |= {"m s": 3.6 / KM_PER_MILE, "ms": 3.6 / KM_PER_MILE} | dict.fromkeys(("knots", "kn", "kt"), 1.151)
_MM = {"mm": 1, "cm": 10} | dict.fromkeys(("inches", "inch", "in"), MM_PER_INCH)
_SCALES = {"c": "C", "celsius": "C", "f": "F", "fahrenheit": "F"}


@dataclass(frozen=True, slots=True)
class Figures:
    months: tuple[Means, ...]
    precipitation_mm: tuple[float, ...] | None
    notes: tuple[str, ...]
    """How the table was read, and what was assumed."""


def read_figures(text: str, units: Units, *, southern: bool | None = None) -> Figures:
    """`units` serves where the table names none. Without `southern`, the warmer half-year is summer."""
    found = _pick(find_series(text))
    scale = _scale(found["highs"]) or _scale(found["lows"]) or units.temperature_unit[-1]
    metric = scale == "C"
    columns = (
        _temperatures(found["highs"], scale),
        _temperatures(found["lows"], scale),
        _wet_shares(found["wet days"]),
        _wind(found.get("wind"), metric),
    )
    months = [Means(*month).rounded() for month in zip(*columns, strict=True)]
    for name, month in zip(MONTH_NAMES, months, strict=True):
        check_month(month, f"{name}, read in °{scale}")
    if southern is None:
        southern = fmean(month.high_f for month in months[3:9]) < fmean(month.high_f for month in months)
    mm = _precipitation(found.get("precipitation"), metric)
    return Figures(
        months=from_winter(months, southern=southern),
        precipitation_mm=from_winter(mm, southern=southern) if mm else None,
        notes=_notes(found, scale, southern, units),
    )


def _pick(series: list[Series]) -> dict[str, Series]:
    if len(series) == 3 and not any(re.search(r"\w{3}", each.label) for each in series):
        return {
            name: each._replace(label=f"{name} {each.label}".strip())
            for name, each in zip(_LABELS, series, strict=False)
        }
    found = {name: best for name in _LABELS if (best := _best(name, series))}
    if missing := [name for name in ("highs", "lows", "wet days") if name not in found]:
        raise InputError(
            f"No {' or '.join(missing)} were found. {SHAPE} Label them “High”, “Low” and “Wet days”."
        )
    return found


def _best(name: str, series: list[Series]) -> Series | None:
    usable = [each for each in series if not _OTHER_FIGURES.search(fold(each.label))]
    if name in ("highs", "lows"):
        usable = [each for each in usable if not _NOT_A_TEMPERATURE.search(fold(each.label))]
    matches = (each for pattern in _LABELS[name] for each in usable if re.search(pattern, fold(each.label)))
    return next(matches, None)


def _numbers(series: Series) -> list[float]:
    label, count = series.label[:60], len(series.cells)
    if count not in (MONTHS, MONTHS + 1):
        raise InputError(f"“{label}” has {count} figures. Give it twelve, one for each month.")
    figures = []
    for name, cell in zip(MONTH_NAMES, series.cells, strict=False):
        if not (figure := CELL.fullmatch(cell)):
            raise InputError(f"“{label}” has “{cell[:20]}” for {name}. Put a number there.")
        figures.append(figure[1])
    return [parse_number(figure, decimal_mark=decimal_mark(figures)) for figure in figures]


def _first_unit(series: Series, units: Iterable[str]) -> str | None:
    """The first, as in "°C (°F)" the bracketed figures have been dropped."""
    text = normalize("NFKC", f"{series.label} {series.cells[0]}".replace("º", "°"))
    words = fold(re.sub(r"[0-9]|\bin (?=[cm]m)", " ", text))
    found = re.search(rf"\b({'|'.join(units)})\b", words)
    return found[1] if found else None


def _scale(series: Series) -> str | None:
    return _SCALES.get(_first_unit(series, _SCALES) or "")


def _temperatures(series: Series, scale: str) -> list[float]:
    degrees = _numbers(series)
    return [fahrenheit(each) for each in degrees] if (_scale(series) or scale) == "C" else degrees


def _wet_shares(series: Series) -> list[float]:
    shares = []
    for name, wet, days in zip(MONTH_NAMES, _numbers(series), DAYS_IN_MONTH, strict=True):
        if not 0 <= wet <= max(DAYS_IN_MONTH):
            raise InputError(f"{name} has {wet:g} wet days. Give a count of days, from 0 to 31.")
        shares.append(min(wet / days, 1))
    return shares


def _wind(series: Series | None, metric: bool) -> list[float]:
    if series is None:
        return [TYPICAL_WIND_MPH] * MONTHS
    unit = _first_unit(series, _MPH) or ("km h" if metric else "mph")
    return [speed * _MPH[unit] for speed in _numbers(series)]


def _precipitation(series: Series | None, metric: bool) -> list[float] | None:
    if series is None:
        return None
    unit = _first_unit(series, _MM) or ("mm" if metric else "in")
    amounts = [amount * _MM[unit] for amount in _numbers(series)]
    for name, amount in zip(MONTH_NAMES, amounts, strict=True):
        if not 0 <= amount <= _MAX_MM:
            raise InputError(f"{name} has {amount:g} mm of precipitation. Give 0 to {_MAX_MM:,} mm.")
    return amounts


def _notes(found: dict[str, Series], scale: str, southern: bool, units: Units) -> tuple[str, ...]:
    notes = [
        "Read: " + "; ".join(f"{name} from “{series.label[:60]}”" for name, series in found.items()) + ".",
        f"Temperatures are in °{scale}, and midwinter is in {'July' if southern else 'January'}.",
    ]
    if "wind" not in found:
        notes.append(f"The table gives no wind, so it is a typical {units.speed(TYPICAL_WIND_MPH)}.")
    if "precipitation" not in found:
        notes.append("The table gives no precipitation, so the Köppen code is judged from the wet days.")
    return tuple(notes)

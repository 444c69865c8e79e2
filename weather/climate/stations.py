"""Weather stations' monthly normals, and their medians for each Köppen code."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import median
from typing import NamedTuple

from weather.climate.catalog import Source
from weather.climate.codes import CODES
from weather.climate.months import DAYS_IN_MONTH, MONTHS, Means, from_winter
from weather.errors import InputError
from weather.units import KM_PER_MILE, fahrenheit

_MPH_PER_METRE_A_SECOND = 3.6 / KM_PER_MILE

Monthly = tuple[float, ...]


class Station(NamedTuple):
    key: str
    code: str
    figures: Mapping[str, Monthly]
    """Those of `Means`' fields, and `precipitation_mm`, that the station reports for all twelve months."""


class Medians(NamedTuple):
    months: tuple[Means, ...]
    source: Source


def read_stations(rows: Iterable[Mapping[str, str]]) -> list[Station]:
    """From a row for each station and calendar month."""
    by_station = defaultdict(list)
    try:
        for row in rows:
            by_station[row["station_id"]].append(row)
        return [_station(key, months) for key, months in by_station.items()]
    except KeyError as error:
        raise InputError(
            f"The normals have no column {error}. See docs/accuracy.md for the columns."
        ) from error


def medians(stations: Iterable[Station]) -> dict[str, Medians]:
    by_code = defaultdict(list)
    for station in stations:
        by_code[station.code].append(station)
    own = {code: median_figures(by_code[code]) for code in CODES}
    if lacking := [code for code in CODES if not {"high_f", "low_f"} <= own[code].keys()]:
        raise InputError(f"No station has temperatures for {', '.join(lacking)}. Add one for each.")
    return {code: _completed(code, own, len(by_code[code])) for code in CODES}


def median_figures(stations: Sequence[Station]) -> dict[str, Monthly]:
    """Medians, not means: some stations stand on summits and capes."""
    reports = {name: [s.figures[name] for s in stations if name in s.figures] for name in Means._fields}
    return {name: tuple(map(median, zip(*years, strict=True))) for name, years in reports.items() if years}


def _station(key: str, rows: list[Mapping[str, str]]) -> Station:
    try:
        rows = sorted(rows, key=lambda row: int(row["month"]))
        if [int(row["month"]) for row in rows] != list(range(1, MONTHS + 1)):
            raise ValueError
        southern = float(rows[0]["lat"]) < 0
        figures = {
            name: from_winter(year, southern=southern) for name, year in _figures(rows).items() if year
        }
    except (TypeError, ValueError) as error:
        raise InputError(f"Station {key} is damaged. Give it one row of numbers for each month.") from error
    return Station(key, rows[0]["koppen"], figures)


def _figures(rows: list[Mapping[str, str]]) -> dict[str, list[float]]:
    def column(name: str) -> list[float]:
        return [float(row[name]) for row in rows] if all(row[name] for row in rows) else []

    return {
        "high_f": [fahrenheit(degrees) for degrees in column("tmax_c")],
        "low_f": [fahrenheit(degrees) for degrees in column("tmin_c")],
        "wet_share": [
            min(wet / days, 1) for wet, days in zip(column("wet_days"), DAYS_IN_MONTH, strict=False)
        ],
        "wind_mph": [speed * _MPH_PER_METRE_A_SECOND for speed in column("wind_ms")],
        "precipitation_mm": column("precip_mm"),
    }


def _completed(code: str, own: Mapping[str, Mapping[str, Monthly]], stations: int) -> Medians:
    borrowed = {name: _lender(code, name, own) for name in Means._fields if name not in own[code]}
    columns = [own[borrowed.get(name, code)][name] for name in Means._fields]
    months = tuple(Means(*month).rounded() for month in zip(*columns, strict=True))
    return Medians(months, Source(stations, borrowed))


def _lender(code: str, figure: str, own: Mapping[str, Mapping[str, Monthly]]) -> str:
    """The nearest code that has the figure: by its letters first, then by its highs."""

    def distance(other: str) -> tuple[int, float]:
        highs = zip(own[code]["high_f"], own[other]["high_f"], strict=True)
        shared_letters = sum(other.startswith(code[:length]) for length in (1, 2))
        return -shared_letters, sum(abs(ours - theirs) for ours, theirs in highs)

    lenders = [other for other in CODES if figure in own[other]]
    if not lenders:
        raise InputError(f"No station reports {figure} for all twelve months. Add one that does.")
    return min(lenders, key=distance)

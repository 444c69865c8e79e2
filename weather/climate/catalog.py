"""The 30 climates that come with Hexcast. scripts/fit_climates.py writes their data files."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from weather.climate.climate import Climate
from weather.climate.codes import KINDS, read_data
from weather.climate.months import Means
from weather.overland.inputs import Modifiers


class Source(NamedTuple):
    stations: int
    borrowed: Mapping[str, str]
    """For each of `Means`' fields that none of the stations reports, the code that lent it."""


@cache
def builtin(code: str) -> Climate:
    """`code` is one of `CODES`; `parse_code` makes one from what a user typed."""
    name = KINDS[code].name
    months = tuple(Means(*(float(row[key]) for key in Means._fields)) for row in _rows("months.csv", code))
    table = tuple(
        Modifiers(*(int(row[key]) for key in Modifiers._fields)) for row in _rows("modifiers.csv", code)
    )
    return Climate(code, name, koppen=code, months=months, fitted=table, table=table)


def source(code: str) -> Source:
    (row,) = _rows("sources.csv", code)
    lenders = {figure: row.get(f"{figure}_from") for figure in Means._fields}
    return Source(int(row["stations"]), {figure: lender for figure, lender in lenders.items() if lender})


def _rows(file: str, code: str) -> list[dict[str, str]]:
    return [row for row in read_data(file) if row["code"] == code]

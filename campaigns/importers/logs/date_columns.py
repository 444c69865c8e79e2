"""Puts each row's date together as one text, from its columns and from the titles above it."""

import re
from collections.abc import Iterator, Sequence
from datetime import date as earthly_date
from datetime import timedelta

from campaigns.importers.logs.date_cells import (
    IN_FIGURES,
    count_in,
    is_date,
    is_month,
    joined_date,
    without_time,
)
from campaigns.importers.logs.values import Line, Role, Surroundings, Table
from weather.calendar import EARTH, Calendar

_YEAR = re.compile(r"(?:year )?([-−]?[0-9]{1,9})", re.IGNORECASE)
_DAY_ZERO_IN_SPREADSHEETS = earthly_date(1899, 12, 30)


def date_texts(table: Table, lines: Sequence[Line], around: Surroundings) -> Iterator[str]:
    """Empty for a line without a date. A month or a year holds until the next, as in merged cells."""
    columns = [table.index(role) for role in (Role.DATE, Role.DAY, Role.MONTH, Role.YEAR)]
    titles, month, year = _titles(table, lines, around), "", ""
    for line in lines:
        date, day, own_month, own_year = map(line.row.cell, columns)
        titled_month, titled_year = titles.get((line.sheet, line.row.number), ("", ""))
        month, year = own_month or titled_month or month, own_year or titled_year or year
        text = without_time(_from_serial(date, around.calendar) or day)
        if (number := count_in(text)) is not None and month:
            yield joined_date(number, month, year, around.calendar)
        elif text or own_month:
            # A feast day between months has a name and no number.
            yield _with_year(text or own_month, own_year or year, around)
        else:
            yield ""


def _from_serial(text: str, calendar: Calendar) -> str:
    """A spreadsheet may save a date on Earth as its own count of days."""
    if calendar.months == EARTH.months and re.fullmatch("[2-7][0-9]{4}", text):
        return str(_DAY_ZERO_IN_SPREADSHEETS + timedelta(days=int(text)))
    return text


def _titles(
    table: Table, lines: Sequence[Line], around: Surroundings
) -> dict[tuple[str, int], tuple[str, str]]:
    """The month and year that a sheet's name, or a row to itself, gives to the line below."""
    titles: dict[tuple[str, int], tuple[str, str]] = {}
    days = {(line.sheet, line.row.number) for line in lines}
    month, year, sheet = "", "", None
    for line in table.lines:
        key = line.sheet, line.row.number
        words = [line.sheet or table.sheet] if line.sheet != sheet else []
        for text in words + ([] if key in days else [" ".join(filter(None, line.row.cells))]):
            if found := _YEAR.fullmatch(text):
                year = found[1]
            elif is_month(text, around.calendar, around.today):
                month = text
        sheet = line.sheet
        if key in days and (month or year):
            titles[key], month, year = (month, year), "", ""
    return titles


def _with_year(text: str, year: str, around: Surroundings) -> str:
    dated = f"{text} {year}"
    return dated if year and not IN_FIGURES.fullmatch(text) and is_date(dated, around.calendar, 1) else text

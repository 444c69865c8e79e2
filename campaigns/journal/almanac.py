"""What the Year page and the PDF show of a year: each party's chart, the records, and a table a month."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from campaigns.journal.chart import YearChart
from campaigns.journal.entries import Entry, by_month, by_party
from campaigns.journal.records import Record, records_of, summary_of
from campaigns.journal.words import RECORDED_LEGEND, Line, lines_of, month_title
from weather.calendar import Calendar
from weather.units import Units


class PartyChart(NamedTuple):
    party: str
    summary: str
    chart: YearChart


class MonthTable(NamedTuple):
    title: str
    party: str
    summary: str
    lines: list[Line]


class Almanac(NamedTuple):
    charts: list[PartyChart]
    records: list[Record]
    tables: list[MonthTable]


def almanac_of(entries: Sequence[Entry], calendar: Calendar, units: Units) -> Almanac:
    charts = [
        PartyChart(theirs[0].party_name, summary_of(theirs, units), YearChart(theirs, calendar, units))
        for theirs in by_party(entries)
    ]
    tables = [
        table for month in by_month(entries, calendar) for table in month_tables(month, calendar, units)
    ]
    return Almanac(charts, list(records_of(entries, calendar, units)), tables)


def month_tables(month: Sequence[Entry], calendar: Calendar, units: Units) -> Iterator[MonthTable]:
    for theirs in by_party(month):
        title, lines = month_title(theirs[0].day, calendar), list(lines_of(theirs, units))
        legend = f" {RECORDED_LEGEND}." if any(entry.recorded for entry in theirs) else ""
        yield MonthTable(title, theirs[0].party_name, summary_of(theirs, units) + legend, lines)

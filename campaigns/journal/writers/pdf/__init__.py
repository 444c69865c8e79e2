"""The PDF download: a title page, the route, then for each year its chart, its records and its months."""

from collections.abc import Iterator
from itertools import islice

from reportlab.platypus import Flowable, PageBreak

from campaigns.journal.almanac import almanac_of
from campaigns.journal.entries import Entry, by_year
from campaigns.journal.journal import Journal
from campaigns.journal.route_map import route_map
from campaigns.journal.words import year_title
from campaigns.journal.writers.pdf.book import bind
from campaigns.journal.writers.pdf.months import month_section
from campaigns.journal.writers.pdf.route_page import route_page
from campaigns.journal.writers.pdf.style import Typesetter
from campaigns.journal.writers.pdf.title_page import title_page
from campaigns.journal.writers.pdf.years import year_opening
from weather.errors import InputError

MAX_YEARS = 25
MAX_ENTRIES = 30_000


def write(journal: Journal) -> list[bytes]:
    entries, setter = _printable_entries(journal), Typesetter()
    years = list(_years(entries, journal, setter))
    drawn = journal.selection and route_map(journal.selection)
    route = list(route_page(drawn, journal.period, setter)) if drawn else []
    story = [*title_page(journal, setter), *route, *years]
    if warning := setter.warning():
        journal.warnings.append(warning)
    return [bind(story, journal.title, setter)]


def _printable_entries(journal: Journal) -> list[Entry]:
    if len(journal.days) > MAX_YEARS * (journal.calendar.common_year_days + 1):
        raise InputError(
            f"A PDF holds {MAX_YEARS} years at most, and this would run from {journal.period}. "
            "Choose a narrower range of dates."
        )
    entries = list(islice(journal.entries, MAX_ENTRIES + 1))
    if len(entries) > MAX_ENTRIES:
        raise InputError(f"A PDF holds {MAX_ENTRIES:,} days. Choose one party, or a narrower range of dates.")
    return entries


def _years(entries: list[Entry], journal: Journal, setter: Typesetter) -> Iterator[Flowable]:
    for year in by_year(entries, journal.calendar):
        almanac = almanac_of(year, journal.calendar, journal.units)
        yield PageBreak()
        yield from year_opening(year_title(year[0].day, journal.calendar), almanac, journal.units, setter)
        for table in almanac.tables:
            yield from month_section(table, journal.calendar, setter)

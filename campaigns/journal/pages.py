"""What each of the journal's pages shows. But for the records, each reads only its own days."""

from collections.abc import Callable
from typing import Any, NamedTuple

from campaigns.history.world import calendar_of
from campaigns.journal.almanac import almanac_of, month_tables
from campaigns.journal.entries import Entry, month_with_feasts
from campaigns.journal.formats import FORMATS
from campaigns.journal.journal import journal_of
from campaigns.journal.month_grid import month_grid
from campaigns.journal.reading import read_entries
from campaigns.journal.records import records_of
from campaigns.journal.selection import Selection
from campaigns.journal.words import line_of, month_title, year_title
from weather.units import Units

DAYS_A_PAGE = 30

Context = dict[str, Any]


class PageLink(NamedTuple):
    """A link to the page before or after."""

    label: str
    day: int


def days_page(selection: Selection, day: int, units: Units) -> Context:
    """Newest first, from `day` back."""
    older = selection.within(last=day).latest(skipping=DAYS_A_PAGE)
    later = selection.within(first=day + 1)
    newer = later.earliest(skipping=DAYS_A_PAGE - 1)
    newer = later.latest() if newer is None else newer
    entries = read_entries(selection.within(None if older is None else older + 1, day))
    return {
        "lines": [line_of(entry, units) for entry in sorted(entries, key=lambda entry: -entry.day)],
        "earlier": None if older is None else PageLink("Older", older),
        "later": None if newer is None else PageLink("Newer", newer),
    }


def month_page(selection: Selection, day: int, units: Units) -> Context:
    calendar = calendar_of(selection.campaign)
    entries, context = _period(
        selection, month_with_feasts(day, calendar), lambda one: month_title(one, calendar)
    )
    tables = month_tables(entries, calendar, units)
    return context | {"months": [(table, month_grid(table.lines, calendar)) for table in tables]}


def year_page(selection: Selection, day: int, units: Units) -> Context:
    calendar = calendar_of(selection.campaign)
    entries, context = _period(selection, calendar.year_span(day), lambda one: year_title(one, calendar))
    return context | {"almanac": almanac_of(entries, calendar, units)}


def _period(selection: Selection, days: range, title: Callable[[int], str]) -> tuple[list[Entry], Context]:
    before, after = (
        selection.within(last=days.start - 1).latest(),
        selection.within(first=days.stop).earliest(),
    )
    return list(read_entries(selection.within(days[0], days[-1]))), {
        "period": title(days.start),
        "earlier": None if before is None else PageLink(title(before), before),
        "later": None if after is None else PageLink(title(after), after),
    }


def records_page(selection: Selection, day: int, units: Units) -> Context:
    journal = journal_of(selection, units)
    return {"period": journal.period, "records": list(records_of(journal.entries, journal.calendar, units))}


def download_page(selection: Selection, day: int, units: Units) -> Context:
    parties = selection.campaign.parties.all() if selection.for_gm else ()
    return {"period": journal_of(selection, units).period, "formats": FORMATS, "parties": parties}


PAGES = {
    "days": days_page,
    "month": month_page,
    "year": year_page,
    "records": records_page,
    "download": download_page,
}

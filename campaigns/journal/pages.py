"""What each of the journal's pages shows. Only Records reads more than the days on the page."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.core.paginator import Paginator

from campaigns.history.world import calendar_of
from campaigns.journal.almanac import almanac_of, month_tables
from campaigns.journal.entries import Entry, month_with_feasts
from campaigns.journal.formats import FORMATS
from campaigns.journal.journal import journal_of
from campaigns.journal.month_grid import month_grid
from campaigns.journal.reading import read_entries
from campaigns.journal.records import records_of
from campaigns.journal.route_figure import route_figure
from campaigns.journal.route_map import route_map
from campaigns.journal.selection import Selection
from campaigns.journal.words import line_of, month_title, year_title
from weather.units import Units

DAYS_A_PAGE = 30
ENTRIES_A_PAGE = 100
PARTIES_A_PAGE = 4

Context = dict[str, Any]


class PageLink(NamedTuple):
    """A link to the page before or after."""

    label: str
    day: int


def days_page(selection: Selection, day: int, units: Units) -> Context:
    """Newest first, from `day` back. With many parties it has fewer days, but always whole ones."""
    older = selection.within(last=day).latest(skipping=DAYS_A_PAGE)
    if (cut := _day_that_overflows(selection.within(older, day), "-day")) is not None:
        older = selection.within(last=min(cut, day - 1)).latest()
    later = selection.within(first=day + 1)
    newer = later.earliest(skipping=DAYS_A_PAGE - 1)
    newer = later.latest() if newer is None else newer
    if (cut := _day_that_overflows(later.within(last=newer), "day")) is not None:
        fitting = later.within(last=cut - 1).latest()
        newer = cut if fitting is None else fitting
    entries = read_entries(selection.within(None if older is None else older + 1, day))
    return {
        "lines": [line_of(entry, units) for entry in sorted(entries, key=lambda entry: -entry.day)],
        "earlier": None if older is None else PageLink("Older", older),
        "later": None if newer is None else PageLink("Newer", newer),
    }


def _day_that_overflows(selection: Selection, order: str) -> int | None:
    """The day of the first entry, in this order, for which a page has no room."""
    return selection.days().order_by(order).values_list("day", flat=True)[ENTRIES_A_PAGE:].first()


def month_page(selection: Selection, day: int, units: Units, party_page: int = 1) -> Context:
    calendar = calendar_of(selection.campaign)
    days = month_with_feasts(day, calendar)
    entries, context = _period(selection, days, lambda one: month_title(one, calendar), party_page)
    tables = month_tables(entries, calendar, units)
    return context | {"months": [(table, month_grid(table.lines, calendar)) for table in tables]}


def year_page(selection: Selection, day: int, units: Units, party_page: int = 1) -> Context:
    calendar = calendar_of(selection.campaign)
    days = calendar.year_span(day)
    entries, context = _period(selection, days, lambda one: year_title(one, calendar), party_page)
    return context | {"almanac": almanac_of(entries, calendar, units)}


def _period(
    selection: Selection, days: range, title: Callable[[int], str], party_page: int
) -> tuple[list[Entry], Context]:
    """A month's or a year's entries, for one page of the parties that have any."""
    before, after = (
        selection.within(last=days.start - 1).latest(),
        selection.within(first=days.stop).earliest(),
    )
    period = selection.within(days[0], days[-1])
    parties = list(period.days().order_by("party_id").values_list("party", flat=True).distinct())
    some_parties = Paginator(parties, PARTIES_A_PAGE).get_page(party_page)
    shown = period.of_parties(some_parties)
    drawn = route_map(shown)
    return list(read_entries(shown)), {
        "period": title(days.start),
        "earlier": None if before is None else PageLink(title(before), before),
        "later": None if after is None else PageLink(title(after), after),
        "some_parties": some_parties,
        "route": drawn and route_figure(drawn),
    }


def records_page(selection: Selection, day: int, units: Units) -> Context:
    journal = journal_of(selection, units)
    records = records_of(read_entries(selection, stories=False), journal.calendar, units)
    return {"period": journal.period, "records": list(records)}


def download_page(selection: Selection, day: int, units: Units) -> Context:
    parties = selection.campaign.parties.all() if selection.for_gm else ()
    return {"period": journal_of(selection, units).period, "formats": FORMATS, "parties": parties}


PERIOD_PAGES = {"month": month_page, "year": year_page}
PAGES: dict[str, Callable[[Selection, int, Units], Context]] = {
    "days": days_page,
    **PERIOD_PAGES,
    "records": records_page,
    "download": download_page,
}

"""Reading Calendaria's eras. A year is in the first of them, in the file's order, that covers it."""

from typing import NamedTuple

from campaigns.importers.calendars.calendaria_names import shown_name
from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.eras import with_eras
from campaigns.importers.calendars.report import Report
from weather.calendar import Calendar, Era, limits


class _Span(NamedTuple):
    name: str
    first: int
    last: int


def read_eras(calendar: Calendar, root: Node, report: Report) -> Calendar:
    entries = root["eras"].items("eras", limits.MAX_ERAS)
    names = report.names((shown_name(each, "abbreviation") or shown_name(each) for each in entries), "Era")
    spans = [
        _Span(name, entry["startYear"].whole(1), entry["endYear"].whole(limits.MAX_YEAR))
        for name, entry in zip(names, entries, strict=True)
    ]
    restarts = any("yearinera" in each.word() for each in root["dateFormats"].items("date formats"))
    eras: list[Era] = []
    previous = None
    for year in sorted(
        {year for span in spans for year in (span.first, span.last + 1)} - {limits.MAX_YEAR + 1}
    ):
        span = next((span for span in spans if span.first <= year <= span.last), None)
        if span is None and previous:
            report.warn(f"The era {previous.name} ends with {previous.last} in the file; here it goes on.")
        elif span and span != previous:
            eras.append(Era(span.name, year, first_year=year - span.first + 1 if restarts else None))
            previous = span
    if not restarts and any(span.first > 1 for span in spans):
        report.warn(
            "The file’s date formats show the running year, so years do not start again with an era. "
            "To change that, fill in “Which it calls year” under Later eras."
        )
    return with_eras(calendar, "", eras, report)

"""Reading Fantasy Calendar's eras, with their years as its heading shows them."""

import re

from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.eras import with_eras
from campaigns.importers.calendars.report import Report
from weather.calendar import Calendar, Era, limits


def read_eras(calendar: Calendar, values: Node, report: Report) -> Calendar:
    entries = values.items("eras", limits.MAX_ERAS)
    first, later = "", []
    # The year, counted with a year 0, that is year 0 of the latest era to restart the count.
    zero = None
    for name, entry in sorted(report.named(entries, "Era"), key=lambda each: _date(each[1]["date"])):
        settings = entry["settings"]
        if settings["starting_era"].flag():
            first = name
            continue
        year, month, day = _date(entry["date"])
        counted = calendar.counted_year(year or int(not calendar.has_year_zero))
        if settings["ends_year"].flag():
            report.warn(
                "An era that ends a year early does not do so here, so check today’s weekday and moons."
            )
        if settings["restart"].flag() and settings["ends_year"].flag():
            counted, month, day = counted + 1, 0, 1
            year = calendar.reckoning.running(counted)
        if settings["restart"].flag():
            zero = counted - int(not calendar.has_year_zero)
        first_year = counted - zero if zero is not None and _shows_its_own_year(entry) else None
        later.append(Era(name, year, month, max(day, 1), first_year))
    return with_eras(calendar, first, later, report)


def _shows_its_own_year(era: Node) -> bool:
    custom = era["formatting"].word() if era["settings"]["use_custom_format"].flag() else ""
    years = re.findall(r"\{\{\s*(\w*year)", custom)
    return any("era_" in year for year in years) if years else era["settings"]["restart"].flag()


def _date(date: Node) -> tuple[int, int, int]:
    return date["year"].whole(1), date["timespan"].whole(0), date["day"].whole(1)

"""Giving a calendar a file's eras."""

from dataclasses import replace

from campaigns.importers.calendars.report import Report
from weather.calendar import Calendar, Era


def with_eras(calendar: Calendar, first: str, later: list[Era], report: Report) -> Calendar:
    """`first` names the years before the `later` eras.

    Without it, the earliest era does, if it begins by year 1 and does not restart the count of years.
    """
    by_start: dict[tuple[int, int, int], Era] = {}
    for era in (_on_real_day(era, calendar, report) for era in later):
        start = (era.year, era.month, era.day)
        if start in by_start:
            report.warn(f"Two eras begin on the same day, and only {era.name} is kept.")
        by_start[start] = era
    eras = [_without_needless_restart(by_start[start]) for start in sorted(by_start)]
    if not first and eras and eras[0].first_year is None and min(by_start) <= (1, 0, 1):
        first = eras.pop(0).name
    names = report.distinct([*filter(None, [first]), *(era.name for era in eras)], "eras")
    renamed = (replace(era, name=name) for era, name in zip(eras, names[bool(first) :], strict=True))
    return replace(calendar, era=first, eras=tuple(renamed))


def _on_real_day(era: Era, calendar: Calendar, report: Report) -> Era:
    month = min(max(era.month, 0), len(calendar.months) - 1)
    day = min(era.day, calendar.years.longest(month))
    moved = replace(era, year=era.year or int(not calendar.has_year_zero), month=month, day=day)
    if moved != era:
        date = f"{day} {calendar.months[month].name} {moved.year}"
        report.warn(f"The era {era.name} begins on no real day, so it is moved to {date}.")
    return moved


def _without_needless_restart(era: Era) -> Era:
    return replace(era, first_year=None) if era.first_year == era.year else era

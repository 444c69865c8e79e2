"""Reading Calendaria's names, dates and festivals."""

import re

from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.report import Report
from campaigns.importers.calendars.structure import Structure, date_in
from weather.calendar import Festival, YearRule, limits
from weather.calendar.years import Year

_TRANSLATION_KEY = re.compile(r"CALENDARIA\.(?:\w+\.)*?(\w+)(?:\.Name)?")
_FIXED_DATE_FIELDS = {"month", "day", "dayofyear", "isleapyear"}


def shown_name(entry: Node, key: str = "name") -> str:
    """Presets hold translation keys, such as `CALENDARIA.Season.LowSummer`."""
    text = entry[key].text()
    translation_key = _TRANSLATION_KEY.fullmatch(text)
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", translation_key[1]) if translation_key else text


def in_order(values: Node, entries: list[Node], key: str) -> list[Node]:
    """Calendaria goes by the file's order. Where an editor has sorted the ids, `key` restores that order."""
    ids = list(values.value) if isinstance(values.value, dict) else []
    if ids and ids == sorted(ids) and all(entry[key] for entry in entries):
        return sorted(entries, key=lambda entry: entry[key].number())
    return entries


def month_and_day(date: Node) -> tuple[int, int]:
    """A month's index and a day from 1. Older files have `day`, from 1, in place of `dayOfMonth`."""
    return date["month"].whole(0), date["dayOfMonth"].whole(date["day"].whole(1) - 1) + 1


def read_festivals(
    values: Node, structure: Structure, leap_years: YearRule | None, report: Report
) -> list[Festival]:
    entries = values.items("festivals", limits.MAX_FESTIVALS)
    festivals: list[Festival] = []
    for name, entry in zip(report.names(map(shown_name, entries), "Festival"), entries, strict=True):
        days = _days(name, entry, structure, leap_years)
        if not days:
            report.warn(f"The festival {name} has no fixed day in this calendar, and is not imported.")
        elif _has_conditions(entry["conditionTree"]):
            report.warn(f"The festival {name} is kept on its date every year, without its other conditions.")
        festivals += [day for day in days if not _repeats_its_month(day, structure)]
        limits.check_count(festivals, limits.MAX_FESTIVALS, "festival days")
    return festivals


def _days(name: str, entry: Node, structure: Structure, leap_years: YearRule | None) -> list[Festival]:
    """One for each day that it lasts."""
    duration = entry["duration"].whole(1)
    common = [] if entry["leapYearOnly"].flag() else _dates(entry, structure.shortest_year, duration)
    # Calendaria ignores the setting for a festival that begins in an intercalary month.
    begins_between_months = bool(common) and structure.months[common[0][0]].festival
    in_week = entry["countsForWeekday"].flag(default=True) or begins_between_months
    days = [Festival(name, month, day, in_week) for month, day in common]
    if leap_years:
        leap_year = max(structure.years.kinds, key=lambda kind: kind.days)
        leap = _dates(entry, leap_year, entry["leapDuration"].whole(duration))
        days += [Festival(name, month, day, in_week, leap_years) for month, day in leap[len(common) :]]
    return days


def _dates(entry: Node, year: Year, duration: int) -> list[tuple[int, int]]:
    first = _first_day(entry, year)
    if first is None or first < 0:
        return []
    days = range(first, min(first + duration, first + limits.MAX_FESTIVALS + 1, year.days))
    return [date_in(year, day) for day in days]


def _first_day(entry: Node, year: Year) -> int | None:
    """Older files have `day` in place of `dayOfMonth`, and count everything from 1."""
    old = int(bool(entry["day"]) and not entry["dayOfMonth"])
    if entry["dayOfYear"]:
        return entry["dayOfYear"].whole() - old
    month, day = entry["month"].whole(-1) - old, entry["day" if old else "dayOfMonth"]
    return year.starts[month] + day.whole() - old if day and 0 <= month < len(year.lengths) else None


def _has_conditions(tree: Node) -> bool:
    """Whether the tree asks for more than a date. It is walked without recursion: it may be deep."""
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if node["field"] and node["field"].word() not in _FIXED_DATE_FIELDS:
            return True
        waiting += node["children"].items("conditions")
    return False


def _repeats_its_month(festival: Festival, structure: Structure) -> bool:
    month = structure.months[festival.month]
    return month.festival and month.name == festival.name

"""Reading the months, intercalary days and leap years of Seasons & Stars."""

from typing import NamedTuple

from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.report import Report
from campaigns.importers.calendars.structure import Structure, every
from weather.calendar import EARTH, Leap, Month, YearRule, limits
from weather.calendar.year_rule import GREGORIAN


class Layout(NamedTuple):
    """Our months include the file's intercalary days, so its own months have other indexes here."""

    structure: Structure
    ordinary: list[int]
    """The index of each of the file's months."""
    openings: list[int]
    """Likewise, or the index of the first festival that is set before that month."""

    def month_index(self, number: int) -> int:
        return self.ordinary[min(max(number, 1), len(self.ordinary)) - 1]

    def season_start(self, number: int, day: int) -> tuple[int, int]:
        if not 1 <= number <= len(self.ordinary):
            return -1 if number < 1 else len(self.structure.months), day
        return (self.openings if day == 1 else self.ordinary)[number - 1], day


def read_layout(root: Node, report: Report) -> Layout:
    usual = Node([{"name": month.name, "days": month.days} for month in EARTH.months])
    months = (root["months"] or usual).items("months", limits.MAX_MONTHS)
    festivals = root["intercalary"].items("intercalary days", limits.MAX_MONTHS)
    leap_years = _leap_years(root["leapYear"])
    if missing := [key for key in ("months", "weekdays", "year") if not root[key]]:
        report.warn(f"The file has no {' or '.join(missing)}, so Earth’s are used, as in Seasons & Stars.")

    names = [month["name"].text() for month in months]
    beside: dict[tuple[str, str], list[Node]] = {}
    for each in festivals:
        side, name = "after" if each["after"] else "before", each["name"].text()[:40]
        if each[side].text() not in names:
            report.warn(f"The intercalary day {name} is beside no month of the file, and is not imported.")
        elif each["leapYearOnly"].flag() and not leap_years:
            report.warn(f"{name} comes only in leap years, of which the file has none, and is not imported.")
        else:
            beside.setdefault((side, each[side].text()), []).append(each)

    entries: list[Node] = []
    ordinary, openings = [], []
    for name, month in zip(names, months, strict=True):
        before = beside.pop(("before", name), [])
        openings.append(len(entries))
        ordinary.append(len(entries) + len(before))
        entries += [*before, month, *beside.pop(("after", name), [])]
        if any(each["countsForWeekdays"].flag(default=True) for each in before):
            report.warn(
                f"Seasons & Stars counts the days set before {name[:40]} into the week only after that "
                "month; here they count at once."
            )
    parts, leaps = _parts(entries, set(ordinary), leap_years, report)
    leap_month = root["leapYear"]["month"].text() or "February"
    if leap_years and leap_month in names:
        index = ordinary[names.index(leap_month)]
        extra = max(root["leapYear"]["extraDays"].whole(1), 1 - parts[index].days)
        leaps += [Leap(index, extra, leap_years)] if extra else []
    elif leap_years and root["leapYear"]["month"]:
        report.warn(
            f"The file has no month {leap_month[:40]}, so as in Seasons & Stars none gets its leap day."
        )
    return Layout(Structure(parts, leaps), ordinary, openings)


def _parts(
    entries: list[Node], ordinary: set[int], leap_years: YearRule | None, report: Report
) -> tuple[list[Month], list[Leap]]:
    months, leaps = [], []
    names = report.month_names(each["name"].text() for each in entries)
    for index, (name, entry) in enumerate(zip(names, entries, strict=True)):
        if index in ordinary:
            # If it has neither key, the error names "days".
            months.append(Month(name, (entry["days"] or entry["length"] or entry["days"]).whole()))
            continue
        days, in_week = entry["days"].whole(1) or 1, entry["countsForWeekdays"].flag(default=True)
        if leap_years and entry["leapYearOnly"].flag():
            leaps.append(Leap(index, days, leap_years))
            days = 0
        months.append(Month(name, days, festival=True, in_week=in_week))
    return months, leaps


def _leap_years(settings: Node) -> YearRule | None:
    rule = settings["rule"].word() or "gregorian"
    if rule == "gregorian":
        return GREGORIAN
    if rule not in ("custom", "none"):
        raise settings["rule"].fault("should be none, gregorian or custom")
    interval = settings["interval"].whole(0) if rule == "custom" else 0
    return YearRule((every(interval, settings["offset"].whole(0)),)) if interval > 0 else None

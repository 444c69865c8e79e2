"""Reading Calendarium, an Obsidian plugin, and the Fantasy Calendar plugin that came before it.

Either's `data.json` lists calendars, and its export is one of them.
"""

from dataclasses import replace
from decimal import Decimal
from itertools import accumulate

from campaigns.importers.calendars.calendarium_days import DayCount
from campaigns.importers.calendars.calendarium_months import Layout, read_layout
from campaigns.importers.calendars.choices import Choice
from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.eras import with_eras
from campaigns.importers.calendars.report import Report
from campaigns.importers.calendars.seasons import FileSeason, comes_yearly, read_seasons
from campaigns.importers.calendars.structure import Week, date_in
from weather.calendar import Calendar, Era, Moon, limits
from weather.errors import InputError


def recognises(root: Node) -> bool:
    first = next(iter(root["calendars"].items("calendars")), root)
    return bool(first["static"]["months"] or (root["calendars"] and root["eventPreview"]))


def choices(root: Node) -> list[Choice]:
    calendars = root["calendars"].items("calendars") if root["calendars"] else [root]
    if not calendars:
        raise InputError(
            "This data.json of Calendarium holds no calendars. Take the one from your own vault."
        )
    default = root["defaultCalendar"]
    return [
        Choice(each["name"].text(), each, bool(default) and each["id"].value == default.value)
        for each in calendars
    ]


def program(root: Node) -> str:
    return "Obsidian’s Fantasy Calendar plugin" if _is_older(root) else "Calendarium"


def _is_older(root: Node) -> bool:
    """Whether the older plugin wrote it. Calendarium adds keys to a calendar that it takes over."""
    return bool(root["syncTimelines"]) and not (root["seasonal"] or root["showIntercalarySeparately"])


def read(root: Node, report: Report) -> Calendar:
    static, now = root["static"], root["current"]
    year = now["year"].whole(1)
    layout = read_layout(static, year, _is_older(root), report)
    structure, counted = layout.structure, year + (year < 0)
    if now["year"]:
        month = layout.month_index(year, now["month"].whole(0))
        today = structure.today(counted, month, now["day"].whole(1), report)
    else:
        today = structure.new_year(counted, report)

    count = DayCount(static, layout, today, has_year_zero=year == 0)
    starts, own = read_seasons(_seasons(root["seasonal"], layout, count, report), structure, report)
    calendar = replace(
        structure.calendar(starts, today, Week(layout.week, counted, count.first_weekday), own),
        week_restarts=not static["overflow"].flag(),
        satellites=_moons(static["moons"], today - count.days_before(today), report),
        has_year_zero=year == 0,
    )
    _warn_of_jumps(calendar, count, program(root), report)
    report.left_out("events", len(root["events"]))
    report.left_out("locations", len(root["locations"]["locations"]))
    report.left_out("year names", len(static["years"]) if static["useCustomYears"].flag() else 0)
    return _with_eras(calendar, root, report)


def _moons(values: Node, epoch: int, report: Report) -> tuple[Moon, ...]:
    entries = values.items("moons", limits.MAX_MOONS)
    return tuple(
        Moon(name, entry["cycle"].number(), epoch + entry["offset"].number(0))
        for name, entry in report.named(entries, "Moon")
    )


def _seasons(seasonal: Node, layout: Layout, count: DayCount, report: Report) -> list[FileSeason]:
    entries = seasonal["seasons"].items("seasons", limits.MAX_SEASONS)
    if not entries or (seasonal["type"] or entries[0]["type"]).word() != "periodic":
        return [
            FileSeason(each["name"].text(), each["month"].whole(0), each["day"].whole(1), each["kind"].text())
            for each in entries
        ]

    ends = list(accumulate(each["duration"].number() + each["peak"].number(0) for each in entries))
    years = layout.structure.years
    if not comes_yearly(ends[-1], years.mean_days, count.year_lengths(), report):
        return []
    offset = seasonal["offset"].number(0)
    found: dict[int, FileSeason] = {}
    previous = _season_at(count.days_before(years.start(count.year) - 1) - offset, ends)
    for ordinal in range(years.start(count.year), years.start(count.year + 2)):
        index = _season_at(count.days_before(ordinal) - offset, ends)
        if index != previous or len(entries) == 1:
            _, kind, day = years.locate(ordinal)
            entry = entries[index]
            start = FileSeason(entry["name"].text(), *date_in(kind, day), entry["kind"].text())
            found.setdefault(index, start)
        previous = index
    return list(found.values())


def _season_at(days: Decimal, ends: list[Decimal]) -> int:
    """The index of the season after so many days. The day on which one ends still belongs to it."""
    place = (days % ends[-1] + ends[-1]) % ends[-1]
    return next(index for index, end in enumerate(ends) if place <= end)


def _warn_of_jumps(calendar: Calendar, count: DayCount, name: str, report: Report) -> None:
    if calendar.satellites and count.moons_jump():
        cause = (
            "leaves intercalary days out of its moons’ count" if count.skips_days else "makes its moons jump"
        )
        report.warn(f"{name} {cause}; here they match today, and run on evenly.")
    if count.weekdays_jump(calendar):
        report.warn(
            f"{name} starts some months or years on another weekday than the days before them lead to; "
            "here the weeks run on evenly from this month’s, and a month’s own week starts afresh."
        )


def _with_eras(calendar: Calendar, root: Node, report: Report) -> Calendar:
    entries = root["static"]["eras"].items("eras", limits.MAX_ERAS)
    first, later = "", []
    for name, entry in report.named(entries, "Era"):
        if entry["isStartingEra"].flag():
            first = name
            continue
        date = entry["date"] or entry["start"]
        year = date["year"].whole(1)
        restarts = entry["restart"].flag(default=not root["displayAbsoluteYear"].flag())
        era = Era(name, year, date["month"].whole(0), max(date["day"].whole(1), 1), 1 if restarts else None)
        later.append(era)
        if entry["endsYear"].flag():
            report.warn(
                f"The era {name} does not end its first year early here; that year keeps all its days."
            )
        if entry["end"]["year"] and not _is_followed(entry["end"]["year"].whole(), entry, entries):
            report.warn(f"The era {name} ends in the file; here it goes on until another begins.")
    this_year = calendar.date(1).year
    current = max((era for era in later if era.year <= this_year), key=lambda era: era.year, default=None)
    if current and current.first_year and current.year < 0 < this_year:
        later[later.index(current)] = replace(current, first_year=2)
        report.warn(f"The file counts a year 0 into the era {current.name}, so here its first year is 2.")
    return with_eras(calendar, first, later, report)


def _is_followed(last_year: int, era: Node, eras: list[Node]) -> bool:
    return any(each is not era and each["date"]["year"].value in (last_year, last_year + 1) for each in eras)

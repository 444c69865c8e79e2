"""Reading the JSON of donjon's fantasy calendar generator."""

from dataclasses import replace

from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.report import Report, listed
from campaigns.importers.calendars.seasons import four_seasons
from campaigns.importers.calendars.structure import Structure, Week
from weather.calendar import Calendar, Month, Moon, limits

_KNOWN_KEYS = {
    *("year_len", "n_months", "months", "month_len", "week_len", "weekdays", "year", "first_day"),
    *("n_moons", "moons", "lunar_cyc", "lunar_shf", "notes", "events", "era"),
}


def recognises(root: Node) -> bool:
    return bool(root["month_len"] or root["year_len"])


def read(root: Node, report: Report) -> Calendar:
    structure = Structure(_months(root, report))
    year, first_day = root["year"].whole(1), root["first_day"].whole(0)
    weekdays = _names(root["weekdays"], root["week_len"], "weekdays", limits.MAX_WEEKDAYS)
    week = Week(report.names((name.text() for name in weekdays), "Weekday"), year, first_day)
    calendar = structure.calendar(four_seasons([], structure, report), structure.new_year(year, report), week)
    if root["year_len"].whole(calendar.common_year_days) != calendar.common_year_days:
        report.warn(
            f"The file gives the year {root['year_len'].whole():,} days, but its months add up to "
            f"{calendar.common_year_days:,}, which is used."
        )
    report.left_out("notes", len(root["notes"]))
    if unknown := [key for key in root.value if key.strip().lower() not in _KNOWN_KEYS]:
        report.warn(f"These additions to donjon’s file are not imported: {listed(unknown)}.")
    if root["n_moons"].whole(len(root["moons"])) and calendar.common_year_days % (len(week.names) or 1):
        report.warn(f"donjon’s moons jump at each new year; here they match in {year}, and run on evenly.")
    moon_epoch = year * root["year_len"].whole(calendar.common_year_days) + first_day
    return replace(
        calendar,
        satellites=_moons(root, structure.years.start(year) - moon_epoch, report),
        era="" if len(root["era"]) else report.name(root["era"].text()),
    )


def _names(names: Node, count: Node, what: str, most: int) -> list[Node]:
    """As many names as `count` says, with blanks for those that the file leaves out."""
    given = names.items(what, most)
    total = count.whole(len(given))
    limits.check_range(total, 0, most, f"The number of {what}")
    return (given + [Node(None)] * total)[:total]


def _keyed(table: Node, name: Node, index: int) -> Node:
    """A month's or moon's entry in a table, which is keyed by its name or, if it has none, its position."""
    if isinstance(table.value, list):
        return Node(next(iter(table.value[index:]), None), f"{table.path}[{index}]")
    by_name = table[name.value if isinstance(name.value, str) else name.text()]
    by_position = table[str(index)]
    return by_name if name and (by_name or not by_position) else by_position


def _months(root: Node, report: Report) -> list[Month]:
    keys = _names(root["months"], root["n_months"], "months", limits.MAX_MONTHS)
    names = report.month_names(key.text() for key in keys)
    return [
        Month(names[index], _keyed(root["month_len"], key, index).whole()) for index, key in enumerate(keys)
    ]


def _moons(root: Node, epoch: int, report: Report) -> tuple[Moon, ...]:
    """donjon's phases are eight equal steps that start at the exact new moon."""
    keys = _names(root["moons"], root["n_moons"], "moons", limits.MAX_MOONS)
    moons = []
    for index, name in enumerate(report.names((key.text() for key in keys), "Moon")):
        cycle = _keyed(root["lunar_cyc"], keys[index], index).number()
        shift = _keyed(root["lunar_shf"], keys[index], index).number(0)
        moons.append(Moon(name, cycle, epoch + shift, phase_days=(cycle / 8,) * 8))
    return tuple(moons)

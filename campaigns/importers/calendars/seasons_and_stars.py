"""Reading a calendar file of Seasons & Stars, a Foundry VTT module. The file has no current day."""

from dataclasses import replace
from decimal import Decimal
from itertools import accumulate, pairwise

from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.moons import with_phases
from campaigns.importers.calendars.report import Report, era_around_year
from campaigns.importers.calendars.seasons import FileSeason, read_seasons
from campaigns.importers.calendars.seasons_and_stars_months import Layout, read_layout
from campaigns.importers.calendars.structure import Week
from weather.calendar import EARTH, Calendar, Moon, limits

# What the module takes from its Gregorian calendar when a file leaves it out.
_USUAL_YEAR, _USUAL_START_DAY = 2024, 6
_USUAL_WEEK = (EARTH.weekdays[-1], *EARTH.weekdays[:-1])


def recognises(root: Node) -> bool:
    return bool(root["translations"] and (root["id"] or root["months"]))


def read(root: Node, report: Report) -> Calendar:
    year, layout = root["year"], read_layout(root, report)
    structure = layout.structure
    weekdays = (day["name"].text() for day in root["weekdays"].items("weekdays", limits.MAX_WEEKDAYS))
    names = report.names(weekdays, "Weekday") if root["weekdays"] else _USUAL_WEEK
    week = Week(names, year["epoch"].whole(0), year["startDay"].whole(_USUAL_START_DAY))
    today = structure.new_year(year["currentYear"].whole(_USUAL_YEAR), report)
    starts, own = read_seasons(_seasons(root["seasons"], layout, report), structure, report)
    report.left_out("events", len(root["events"]))
    report.left_out("week names", len(root["weeks"]["names"]))
    if any(each["weekdayOffset"].whole(0) for each in root["compatibility"].items("game systems")):
        report.warn("In some game systems, Seasons & Stars shifts this calendar’s weekdays; check today’s.")
    return replace(
        structure.calendar(starts, today, week, own),
        satellites=_moons(root["moons"], layout, report),
        era=era_around_year(year["prefix"].text(), year["suffix"].text(), report),
    )


def _seasons(values: Node, layout: Layout, report: Report) -> list[FileSeason]:
    entries = values.items("seasons", limits.MAX_SEASONS)
    dates = [(each["startMonth"].whole(), each["startDay"].whole(1)) for each in entries]
    lengths = [layout.structure.months[index].days for index in layout.ordinary]
    found = []
    for entry, (month, day) in zip(entries, dates, strict=True):
        name, last = entry["name"].text(), entry["endMonth"].whole(0)
        found.append(FileSeason(name, *layout.season_start(month, day), entry["icon"].text()))
        if 1 <= last <= len(lengths):
            end = entry["endDay"].whole(lengths[last - 1])
            after = (last % len(lengths) + 1, 1) if end >= lengths[last - 1] else (last, end + 1)
            if after not in dates:
                report.warn(
                    "The file’s seasons leave gaps or overlap; here each lasts until the next starts."
                )
    return found


def _moons(values: Node, layout: Layout, report: Report) -> tuple[Moon, ...]:
    entries = values.items("moons", limits.MAX_MOONS)
    moons = []
    for name, entry in report.named(entries, "Moon"):
        date, phases = entry["firstNewMoon"], entry["phases"].items("phases")
        new_at = layout.structure.ordinal(
            date["year"].whole(), layout.month_index(date["month"].whole()), date["day"].whole()
        )
        moon = Moon(name, entry["cycleLength"].number(), Decimal(new_at))
        # The last phase has whatever is left of the cycle.
        ends = (min(end, moon.cycle) for end in accumulate(each["length"].number() for each in phases[:-1]))
        lengths = [end - start for start, end in pairwise([Decimal(0), *ends, moon.cycle])]
        moons.append(with_phases(moon, phases, lengths, report))
    return tuple(moons)

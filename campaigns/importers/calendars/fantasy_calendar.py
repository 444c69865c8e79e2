"""Reading the export of Fantasy Calendar (fantasy-calendar.com).

`epoch` is the ordinal of the first day of its first year, from which it counts moons and seasons.
"""

import math
from dataclasses import replace
from decimal import Decimal
from itertools import accumulate

from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.fantasy_eras import read_eras
from campaigns.importers.calendars.fantasy_months import read_structure, read_week
from campaigns.importers.calendars.report import Report
from campaigns.importers.calendars.seasons import FileSeason, periodic_starts, read_seasons
from campaigns.importers.calendars.structure import Structure, Week
from weather.calendar import Calendar, Moon, limits

_USUAL_TRANSITION = Decimal(90)


def recognises(root: Node) -> bool:
    return bool(root["static_data"]["year_data"])


def read(root: Node, report: Report) -> Calendar:
    data, now = root["static_data"], root["dynamic_data"]
    year_data = data["year_data"]
    has_year_zero = data["settings"]["year_zero_exists"].flag()
    first_year = 0 if has_year_zero else 1
    structure = read_structure(year_data, report)
    epoch = structure.years.start(first_year)
    today = _today(now, first_year, structure, report)
    if (counted := now["epoch"].whole(today - epoch)) != today - epoch:
        report.warn(
            f"Fantasy Calendar counts {counted:,} days to today, but the months and leap days read here make "
            f"{today - epoch:,}, so check today’s weekday and moons."
        )

    found = _seasons(data["seasons"], structure, today, epoch, report)
    week = Week(read_week(year_data["global_week"], report), first_year, year_data["first_day"].whole(1) - 1)
    starts, own = read_seasons(found, structure, report, dated_at_peak=True)
    calendar = structure.calendar(starts, today, week, own)
    report.left_out("events", len(root["events"]) or len(data["event_data"]["events"]))
    report.left_out("climate locations", len(data["seasons"]["locations"]))
    report.left_out("named cycles", len(data["cycles"]["data"]))
    if year_data["overflow"].flag() and any(month.own_week for month in calendar.months):
        report.warn(
            "A month with a week of its own always starts that week afresh here, so check the weekdays."
        )
    calendar = replace(
        calendar,
        week_restarts=not year_data["overflow"].flag(),
        satellites=_moons(data, epoch, report),
        has_year_zero=has_year_zero,
    )
    return read_eras(calendar, data["eras"], report)


def _today(now: Node, first_year: int, structure: Structure, report: Report) -> int:
    if not now["year"]:
        return structure.new_year(first_year, report)
    year = now["year"].whole()
    counted = year + first_year if year < 0 else year
    return structure.today(counted, now["timespan"].whole(0), now["day"].whole(1), report)


def _seasons(seasons: Node, structure: Structure, today: int, epoch: int, report: Report) -> list[FileSeason]:
    entries = seasons["data"].items("seasons", limits.MAX_SEASONS)
    settings = seasons["global_settings"]
    if not entries or not settings["periodic_seasons"].flag(default=not entries[0]["timespan"]):
        return [
            FileSeason(each["name"].text(), each["timespan"].whole(0), each["day"].whole(1))
            for each in entries
        ]

    lengths = [
        (each["transition_length"].number(0) or _USUAL_TRANSITION) + each["duration"].number(0)
        for each in entries
    ]
    # It rounds a day's place in the year to a whole number, except at the start of the first season.
    places = [Decimal(0), *(math.ceil(place) - Decimal("0.5") for place in accumulate(lengths[:-1]))]
    first = epoch + settings["season_offset"].number(0)
    starts = periodic_starts(
        [first + place for place in places], sum(lengths, Decimal(0)), structure, today, report
    )
    return [FileSeason(each["name"].text(), *start) for each, start in zip(entries, starts, strict=False)]


def _moons(data: Node, epoch: int, report: Report) -> tuple[Moon, ...]:
    entries = data["moons"].items("moons", limits.MAX_MOONS)
    moons = []
    for name, entry in report.named(entries, "Moon"):
        if entry["hidden"].flag() or data["settings"]["hide_moons"].flag():
            report.warn(f"{name} is hidden from players in the file, but they will see it here.")
        read_moon = _listed_moon if entry["custom_phase"].flag() else _regular_moon
        moons.append(read_moon(name, entry, epoch))
        if entry["custom_phase"].flag():
            report.warn(f"{name} has its own list of phases; here it waxes and wanes evenly in as many days.")
    return tuple(moons)


def _regular_moon(name: str, entry: Node, epoch: int) -> Moon:
    cycle = entry["cycle"].number()
    step = cycle / max(entry["granularity"].whole(8), 1)
    # Rounding down reaches each phase half a step later than rounding to the nearest. Rounding up reaches
    # it half a step sooner, but only once past the edge.
    lags = {"floor": step / 2, "ceil": Decimal("0.000001") - step / 2}
    lag = lags.get(entry["cycle_rounding"].word(), 0)
    return Moon(name, cycle, epoch + entry["shift"].number(0) + lag)


def _listed_moon(name: str, entry: Node, epoch: int) -> Moon:
    listing = entry["custom_cycle"].value
    if not isinstance(listing, str) or not listing:
        raise entry["custom_cycle"].fault("should be a list of phases, such as 0,1,2,3")
    phases = [phase.strip() for phase in listing.split(",")]
    return Moon(name, Decimal(len(phases)), Decimal(epoch + (phases.index("0") if "0" in phases else 0)))

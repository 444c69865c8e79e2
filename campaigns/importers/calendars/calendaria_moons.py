"""Reading Calendaria's moons."""

import re
from dataclasses import replace
from decimal import ROUND_HALF_DOWN, Decimal
from itertools import pairwise

from campaigns.importers.calendars.calendaria_names import in_order, month_and_day, shown_name
from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.moons import with_phases
from campaigns.importers.calendars.report import Report
from campaigns.importers.calendars.structure import Structure
from weather.calendar import Moon, limits

# Where a phase starts and ends, as shares of the cycle.
_Span = tuple[Decimal, Decimal]
_EIGHTHS = [(Decimal(eighth) / 8, Decimal(eighth + 1) / 8) for eighth in range(8)]


def read_moons(root: Node, structure: Structure, today: int, report: Report) -> tuple[Moon, ...]:
    entries = root["moons"].items("moons", limits.MAX_MOONS)
    base_year = root["years"]["yearZero"].whole(0) if _counts_from_year_zero(root) else 0
    moons = []
    for name, entry in zip(report.names(map(shown_name, entries), "Moon"), entries, strict=True):
        phases = in_order(entry["phases"], entry["phases"].items("phases"), "end")
        spans = [(phase["start"].number(0), phase["end"].number(1)) for phase in phases] or _EIGHTHS
        moon = Moon(name, entry["cycleLength"].number())
        if anchor := _anchor(entry, structure, today):
            day, age = anchor[0], _start(spans, anchor[1]) * moon.cycle
        else:
            date = entry["referenceDate"]
            day = structure.ordinal(base_year + date["year"].whole(1), *month_and_day(date))
            age = _start(spans, entry["referencePhase"]) * moon.cycle + entry["cycleDayAdjust"].number(0)
        moons.append(_with_spans(replace(moon, new_at=day - age), phases, spans, report))
        _warn_if_irregular(moon, entry, report)
    return tuple(moons)


def _counts_from_year_zero(root: Node) -> bool:
    """Before version 1.0.5, a moon's reference year was counted from `yearZero`, and not as it is shown."""
    version = re.match(r"(\d{1,4})\.(\d{1,4})\.(\d{1,4})", root["metadata"]["version"].text())
    return version is not None and tuple(map(int, version.groups())) < (1, 0, 5)


def _start(spans: list[_Span], phase: Node) -> Decimal:
    return spans[phase.whole(0)][0] if 0 <= phase.whole(0) < len(spans) else Decimal(0)


def _anchor(entry: Node, structure: Structure, today: int) -> tuple[int, Node] | None:
    """The day and phase of the anchor that places today's moon: the latest reset, or else the first other.

    An anchor without a year comes every year.
    """
    this_year, _, _ = structure.years.locate(today)
    resets, others = [], []
    for anchor in entry["anchorPhases"].items("anchors", limits.MAX_FESTIVALS):
        for year in (this_year, this_year - 1):
            day = structure.ordinal(anchor["year"].whole(year), *month_and_day(anchor))
            if not anchor["resetCycle"].flag():
                others.append((day, anchor["phaseIndex"]))
            elif day <= today:
                resets.append((day, anchor["phaseIndex"]))
    return max(resets, key=lambda reset: reset[0], default=next(iter(others), None))


def _with_spans(moon: Moon, phases: list[Node], spans: list[_Span], report: Report) -> Moon:
    """A day has the phase of its middle, so phases start on whole days, unless they outnumber the days."""
    days = [(start * moon.cycle, end * moon.cycle) for start, end in spans]
    if moon.cycle < len(spans):
        edges = [(start - Decimal("0.5"), end - Decimal("0.5")) for start, end in days]
    else:
        edges = [(_whole(start), _whole(end)) for start, end in days]
    # A phase may run over the end of the cycle, as a new moon that is centred on it does.
    lengths = [
        end - start + (moon.cycle if span[1] < span[0] else 0)
        for (start, end), span in zip(edges, spans, strict=True)
    ]
    if any(end != start for (_, end), (start, _) in pairwise(edges)):
        report.warn(f"The phases of {moon.name} leave gaps or overlap in the file, so check its phase today.")
    shifted = replace(moon, new_at=moon.new_at + edges[0][0])
    if not phases:
        return replace(shifted, phase_days=tuple(lengths))
    fitted = with_phases(shifted, phases, lengths, report)
    return fitted if fitted.phase_days else moon


def _whole(days: Decimal) -> Decimal:
    return days.to_integral_value(ROUND_HALF_DOWN)


def _warn_if_irregular(moon: Moon, entry: Node, report: Report) -> None:
    evenly = f"here it waxes and wanes evenly every {moon.cycle:f} days"
    if entry["phaseMode"].word() == "randomized":
        report.warn(f"{moon.name} has random phases in the file; {evenly}.")
    elif len(entry["anchorPhases"]):
        report.warn(f"{moon.name} is anchored to set phases on set dates in the file; {evenly} from today’s.")

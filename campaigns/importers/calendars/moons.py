"""Giving a moon the phase lengths that Simple Calendar or Calendaria lists for it."""

from dataclasses import replace
from decimal import Decimal

from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.report import Report
from campaigns.importers.text import fold
from weather.calendar import Moon
from weather.errors import InputError

_USUAL_PHASES = ("new", "waxing", "quarter", "waxing", "full", "waning", "quarter", "waning")


def with_phases(moon: Moon, phases: list[Node], lengths: list[Decimal], report: Report) -> Moon:
    """The moon with the file's phase lengths, if it lists the usual eight."""
    if not phases:
        return moon
    if not _are_usual(phases, "name"):
        report.warn(f"The phases of {moon.name} are given the usual names, from new to waning crescent.")
    try:
        if _are_usual(phases, "icon") or _are_usual(phases, "name"):
            return replace(moon, phase_days=tuple(lengths))
    except InputError:
        report.warn(f"The phase lengths of {moon.name} do not fit its cycle, so its eight phases are equal.")
    else:
        report.warn(f"{moon.name} has phases of its own in the file; here it has eight equal ones.")
    return moon


def _are_usual(phases: list[Node], key: str) -> bool:
    texts = [fold(phase[key].text()) for phase in phases]
    return len(texts) == len(_USUAL_PHASES) and all(map(str.__contains__, texts, _USUAL_PHASES))

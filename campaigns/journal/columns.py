"""The columns of the CSV, XLSX and JSON downloads, and how each is read from an entry."""

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Any

from campaigns.journal.entries import WeatherMet
from campaigns.journal.journal import Journal
from campaigns.journal.words import moons_text, route_text
from weather.calendar import Calendar
from weather.overland.row import Value
from weather.overland.why import ruling_text
from weather.units import Units, nearest

Columns = dict[str, Callable[[Any], Value]]

TEMPERATURES = ("high", "low", "feels_high", "feels_low")
ROLLS = [f"{roll}_{part}" for part in ("dice", "result") for roll in ("temperature", "precipitation", "wind")]


def columns_of(journal: Journal, *, keep_imperial: bool = False) -> Columns:
    """In metric units, °C and km/h replace °F and mph, or with `keep_imperial` follow them."""
    weather: Columns = {}
    for name in WeatherMet._fields:
        metric = _METRIC.get(name) if journal.units is Units.METRIC else None
        if keep_imperial or not metric:
            weather[name] = attrgetter(f"weather.{name}")
        weather |= metric or {}
    secrets = _secrets(journal.units) if journal.for_gm else {}
    return _when_and_where(journal.calendar) | weather | _happenings(journal.calendar) | secrets | _ADDED


def rows_of(journal: Journal, columns: Columns) -> Iterator[list[Value]]:
    readers = list(columns.values())
    return ([read(entry) for read in readers] for entry in journal.entries)


def _when_and_where(calendar: Calendar) -> Columns:
    return {
        "day": attrgetter("day"),
        "date": lambda entry: calendar.label(entry.day),
        "season": attrgetter("season"),
        "party": attrgetter("party_name"),
        "hex": attrgetter("hex.label"),
        "hex_name": attrgetter("hex.name"),
        "terrain": attrgetter("terrain"),
    }


def _happenings(calendar: Calendar) -> Columns:
    return {
        "moon": lambda entry: moons_text(entry.day, calendar),
        "sheltered": attrgetter("sheltered"),
        "route": route_text,
        "event": attrgetter("event"),
        "battles": lambda entry: "\n".join(entry.battles),
        "disease_checks": lambda entry: "\n".join(entry.checks),
        "note": lambda entry: "\n\n".join(entry.notes),
    }


def _secrets(units: Units) -> Columns:
    return {
        "secret_note": lambda entry: "\n\n".join(entry.secret_notes),
        "ruling": lambda entry: ruling_text(entry.ruling, units) if entry.ruling else "",
        "climate": attrgetter("climate"),
        **{name: _roll(name) for name in ROLLS},
    }


def _roll(name: str) -> Callable[[Any], Value]:
    return lambda entry: entry.rolls[name]


def _celsius(name: str) -> Columns:
    return {f"{name}_c": lambda entry: Units.METRIC.degrees(getattr(entry.weather, f"{name}_f"))}


# These come last, so that the released columns keep their places.
_ADDED: Columns = {
    "thunder": attrgetter("headline.thunder"),
    "headline": attrgetter("headline.name"),
    "sentence": attrgetter("sentence"),
    "recorded": attrgetter("recorded"),
    "cold_and_heat": lambda entry: "\n".join(entry.hazard_rolls),
}
_METRIC: dict[str, Columns] = {
    **{f"{name}_f": _celsius(name) for name in TEMPERATURES},
    "wind_mph": {"wind_kmh": lambda entry: nearest(Units.METRIC.far(entry.weather.wind_mph))},
}

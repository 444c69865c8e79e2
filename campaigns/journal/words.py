"""An entry in words, the same on a page, in Markdown and in print."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from campaigns.journal.entries import Entry, GmEntry, Readings
from weather.calendar import Calendar
from weather.calendar.writing import year_label
from weather.overland.ruling import RuledWeather
from weather.overland.why import ruling_text
from weather.units import Units

RULING = "Ruling"
RULED_MARK = "†"
RULED_LEGEND = f"{RULED_MARK} marks a day that the GM ruled"


class Remark(NamedTuple):
    """Something to tell of a day besides its weather. A GM's page links to the `note` of that number."""

    heading: str
    icon: str
    text: str
    note: int | None = None


class Line(NamedTuple):
    """A row of a month's table."""

    entry: Entry
    remarks: list[Remark]

    @property
    def ruled(self) -> bool:
        return _ruling(self.entry) is not None

    @property
    def travel(self) -> str:
        return ", ".join(filter(None, (self.entry.weather.slowing, self.entry.sheltered and "sheltered")))


def lines_of(entries: Iterable[Entry], units: Units) -> Iterator[Line]:
    """A ruling that holds for days on end is told once."""
    told = None
    for entry in entries:
        repeated = _ruling(entry) == told
        yield Line(entry, [one for one in remarks(entry, units) if not (repeated and one.heading == RULING)])
        told = _ruling(entry)


def _ruling(entry: Entry) -> RuledWeather | None:
    return entry.ruling if isinstance(entry, GmEntry) else None


def remarks(entry: Entry, units: Units) -> Iterator[Remark]:
    if entry.route:
        yield Remark("Route", "hex", route_text(entry))
    if entry.event:
        yield Remark("Supernatural", "sparkle", entry.event)
    yield from (Remark("Battle", "battle", battle) for battle in entry.battles)
    yield from (Remark("Disease check", "dice", check) for check in entry.checks)
    if not isinstance(entry, GmEntry):
        yield from (Remark("Note", "note", text) for text in entry.notes)
        return
    if entry.ruling:
        yield Remark(RULING, "warning", ruling_text(entry.ruling, units))
    for note in entry.all_notes:
        heading, icon = ("Secret note", "lock") if note.secret else ("Note", "note")
        yield Remark(heading, icon, note.text, note.number)


def route_text(entry: Entry) -> str:
    return " → ".join(map(str, entry.route))


def wind_text(weather: Readings, units: Units) -> str:
    return (
        f"{weather.wind_from or ''} {units.speed(weather.wind_mph)}".strip() if weather.wind_mph else "Calm"
    )


def ground_text(weather: Readings) -> str:
    return weather.ground.label if weather.ground else "At sea"


def moons_text(day: int, calendar: Calendar) -> str:
    phases = calendar.moons(day)
    return phases[0].name if len(phases) == 1 else "; ".join(f"{one.moon} {one.name}" for one in phases)


def year_title(day: int, calendar: Calendar) -> str:
    return f"{year_label(calendar.date(day).year)} {calendar.era}".strip()


def month_title(day: int, calendar: Calendar) -> str:
    return f"{calendar.date(day).month_name} {year_title(day, calendar)}"

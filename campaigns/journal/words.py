"""The wording of a day and its remarks, which the pages, Markdown and the PDF share."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from campaigns.journal.entries import Entry, GmEntry, own_month
from weather.calendar import Calendar
from weather.overland.ruling import RuledWeather
from weather.overland.why import ruling_text
from weather.units import Units

ROUTE, RULING, RULING_NOTE = "Route", "Ruling", "Ruling’s note"
RULED_MARK = "†"
RECORDED_MARK = "‡"
RECORDED_LEGEND = f"{RECORDED_MARK} marks a day recorded in the GM’s own log"
RULED_LEGEND = f"{RULED_MARK} marks a day that the GM ruled"


class Remark(NamedTuple):
    """A note, battle, route or the like on a day. `note` and `battle` are ids for a GM's links."""

    heading: str
    icon: str
    text: str
    note: int | None = None
    battle: int | None = None


@dataclass(frozen=True, slots=True)
class Line:
    """A day as a row of a table."""

    entry: Entry
    remarks: list[Remark]
    units: Units

    @property
    def ruled(self) -> bool:
        return _ruling(self.entry) is not None

    @property
    def marked_sky(self) -> str:
        marks = RULED_MARK * self.ruled + RECORDED_MARK * self.entry.recorded
        return f"{self.entry.weather.sky.label} {marks}".strip()

    @property
    def chilled(self) -> bool:
        day = self.entry.weather
        return (day.feels_high_f, day.feels_low_f) != (day.high_f, day.low_f)

    @property
    def feels(self) -> str:
        day = self.entry.weather
        return " / ".join(map(self.units.temperature, (day.feels_high_f, day.feels_low_f)))

    @property
    def wind(self) -> str:
        day = self.entry.weather
        return f"{day.wind_from or ''} {self.units.speed(day.wind_mph)}".strip() if day.wind_mph else "Calm"

    @property
    def ground(self) -> str:
        return ground.label if (ground := self.entry.weather.ground) else "At sea"

    @property
    def travel(self) -> str:
        return f"{self.entry.weather.slowing} {'sheltered' if self.entry.sheltered else ''}".strip()

    @property
    def marks(self) -> list[Remark]:
        """One remark of each kind, other than a ruling."""
        return list({one.heading: one for one in self.remarks if one.heading != RULING}.values())


def line_of(entry: Entry, units: Units) -> Line:
    return Line(entry, list(_remarks(entry, units)), units)


def lines_of(entries: Iterable[Entry], units: Units) -> Iterator[Line]:
    """Lines for one party's entries. A ruling of several days is remarked on only on the first."""
    told: list[Remark] = []
    for entry in entries:
        remarks = list(_remarks(entry, units))
        yield Line(entry, [one for one in remarks if one not in told], units)
        told = [one for one in remarks if one.heading in (RULING, RULING_NOTE)]


def _ruling(entry: Entry) -> RuledWeather | None:
    return entry.ruling if isinstance(entry, GmEntry) else None


def _remarks(entry: Entry, units: Units) -> Iterator[Remark]:
    if entry.route:
        yield Remark(ROUTE, "hex", route_text(entry))
    if entry.event:
        yield Remark("Supernatural", "sparkle", entry.event)
    numbers = entry.battle_numbers if isinstance(entry, GmEntry) else ()
    for battle, number in zip_longest(entry.battles, numbers):
        yield Remark("Battle", "battle", battle, battle=number)
    yield from (Remark("Disease check", "warning", check) for check in entry.checks)
    yield from (Remark("Cold and heat", "warning", roll) for roll in entry.hazard_rolls)
    if not isinstance(entry, GmEntry):
        yield from (Remark("Note", "note", text) for text in entry.notes)
        return
    if entry.ruling:
        yield Remark(RULING, "dice", ruling_text(entry.ruling, units))
    yield from (Remark(RULING_NOTE, "lock", text) for text in entry.ruling_notes)
    for note in entry.all_notes:
        heading, icon = ("Secret note", "lock") if note.secret else ("Note", "note")
        yield Remark(heading, icon, note.text, note.number)


def route_text(entry: Entry) -> str:
    return " → ".join(map(str, entry.route))


def moons_text(day: int, calendar: Calendar) -> str:
    phases = calendar.moons(day)
    return phases[0].name if len(phases) == 1 else "; ".join(f"{one.moon} {one.name}" for one in phases)


def year_title(day: int, calendar: Calendar) -> str:
    return calendar.year_title(day)


def month_title(day: int, calendar: Calendar) -> str:
    first = own_month(day, calendar).start
    return f"{calendar.date(first).month_name} {calendar.year_name(first)}"

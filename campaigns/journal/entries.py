"""One party's day in the journal. `Entry` is all that players may read; `GmEntry` adds the secrets."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, groupby
from typing import NamedTuple

from weather.calendar import Calendar
from weather.overland.ground import Ground
from weather.overland.inputs import Direction, Normal
from weather.overland.row import Value
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky
from weather.overland.travel import factor_text
from weather.story.headline import UNNAMED, Headline


class WeatherMet(NamedTuple):
    """A day's readings. The field names are the keys of `hexcast roll`."""

    high_f: int
    low_f: int
    feels_high_f: int
    feels_low_f: int
    sky: Sky
    night_sky: Sky
    wind_mph: int
    wind_from: Direction | None
    night_wind_from: Direction | None
    beaufort: int
    ground: Ground | None
    travel_factor: float | None

    @property
    def slowing(self) -> str:
        """`×½`, or nothing on a day of full speed or at sea."""
        return "" if self.travel_factor in (None, 1) else f"×{factor_text(self.travel_factor or 1)}"


class HexName(NamedTuple):
    label: str
    name: str

    def __str__(self) -> str:
        return f"{self.label} {self.name}".strip()


class Company(NamedTuple):
    """A party's id and name. Names can repeat, so the id tells parties apart."""

    number: int
    name: str


class GmNote(NamedTuple):
    number: int
    text: str
    secret: bool


@dataclass(slots=True)
class Entry:
    """`route` starts where the party woke, and is empty if it stayed there. `notes` are the public ones."""

    day: int
    party: Company | None
    hex: HexName
    terrain: str
    season: str
    weather: WeatherMet
    normal: Normal
    event: str
    sheltered: bool = False
    route: tuple[HexName, ...] = ()
    checks: tuple[str, ...] = ()
    battles: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    headline: Headline = UNNAMED
    sentence: str = ""
    recorded: bool = False
    hazard_rolls: tuple[str, ...] = ()

    @property
    def party_name(self) -> str:
        return self.party.name if self.party else ""


@dataclass(slots=True, kw_only=True)
class GmEntry(Entry):
    """`battle_numbers` are the ids of `battles`, in the same order."""

    climate: str
    rolls: dict[str, Value]
    ruling: RuledWeather | None
    all_notes: tuple[GmNote, ...] = ()
    battle_numbers: tuple[int, ...] = ()
    ruling_notes: tuple[str, ...] = ()

    @property
    def secret_notes(self) -> tuple[str, ...]:
        return tuple(note.text for note in self.all_notes if note.secret)


def by_party(entries: Iterable[Entry]) -> list[list[Entry]]:
    ordered = sorted(entries, key=lambda entry: entry.party.number if entry.party else 0)
    return [list(group) for _, group in groupby(ordered, lambda entry: entry.party)]


def by_month(entries: Iterable[Entry], calendar: Calendar) -> Iterable[list[Entry]]:
    """Groups entries by `own_month`, so that a feast day gets no table to itself."""
    return (list(group) for _, group in groupby(entries, lambda entry: own_month(entry.day, calendar)))


def own_month(day: int, calendar: Calendar) -> range:
    """The month that a day is listed under. A feast day's is the one before, or the year's first."""
    if not is_feast_day(day, calendar):
        return calendar.month_span(day)
    year = calendar.year_span(day)
    nearby = chain(range(day - 1, year.start - 1, -1), range(day + 1, year.stop))
    return calendar.month_span(next((one for one in nearby if not is_feast_day(one, calendar)), day))


def month_with_feasts(day: int, calendar: Calendar) -> range:
    """All the days that are listed under the same month as this one."""
    month = own_month(day, calendar)
    start, stop = month.start, month.stop
    while own_month(start - 1, calendar) == month:
        start -= 1
    while own_month(stop, calendar) == month:
        stop += 1
    return range(start, stop)


def is_feast_day(day: int, calendar: Calendar) -> bool:
    return len(calendar.month_span(day)) == 1 and calendar.months[calendar.date(day).month].festival


def by_year(entries: Iterable[Entry], calendar: Calendar) -> Iterable[list[Entry]]:
    return (list(group) for _, group in groupby(entries, lambda entry: calendar.year_span(entry.day)))

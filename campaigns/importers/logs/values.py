"""The plain values of a weather log's import: its surroundings, the GM's choices, and the result."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from campaigns.importers.tables import Row
from weather.calendar import Calendar
from weather.overland.logged import Logged
from weather.units import Units

EVERY_SHEET = "*"


class Role(StrEnum):
    """What a column holds."""

    NONE = "none"
    DATE = "date"
    YEAR = "year"
    MONTH = "month"
    DAY = "day"
    HEX = "hex"
    WEATHER = "weather"
    HIGH = "high"
    LOW = "low"
    WIND = "wind"
    WIND_FROM = "wind_from"
    NOTE = "note"
    SECRET_NOTE = "secret_note"
    SENTENCE = "sentence"
    THUNDER = "thunder"
    SHELTERED = "sheltered"
    EVENT = "event"
    PARTY = "party"

    @property
    def takes_many_columns(self) -> bool:
        return self in (Role.NONE, Role.WEATHER, Role.NOTE, Role.SECRET_NOTE)


@dataclass(frozen=True)
class Surroundings:
    """What the reader needs of the campaign and the party, to make its guesses."""

    calendar: Calendar
    first_day: int
    today: int
    party: str
    is_hex: Callable[[str], bool]
    usual_high_f: Callable[[int], float]


@dataclass(frozen=True)
class Choices:
    """What the GM adds to the log, or overrules in it. None leaves a thing to be guessed."""

    sheet: str | None = None
    roles: Mapping[int | str, Role] = field(default_factory=dict)
    """By a column's index, or by its heading or letter."""
    start: int | None = None
    """The day of the first row, which the others follow one by one."""
    year: int | None = None
    """Of the first row, where the dates have none."""
    temperatures: Units | None = None
    winds: Units | None = None
    meanings: Mapping[str, str] = field(default_factory=dict)
    rows_of: str | None = None
    """The party whose rows are read, in a journal of several."""


class Line(NamedTuple):
    """A row, with its sheet's name if several are read."""

    row: Row
    sheet: str = ""

    def __str__(self) -> str:
        return f"row {self.row.number}" + (f" of “{self.sheet}”" if self.sheet else "")


class Column(NamedTuple):
    number: int
    letter: str
    heading: str
    role: Role
    examples: list[str]

    def __str__(self) -> str:
        return f"“{self.heading[:40]}”" if self.heading else f"column {self.letter}"


@dataclass(frozen=True)
class Table:
    sheet: str
    sheets: list[str]
    columns: list[Column]
    lines: list[Line]
    warnings: list[str]

    def columns_for(self, role: Role) -> list[Column]:
        return [column for column in self.columns if column.role is role]

    def index(self, role: Role) -> int | None:
        return next((column.number for column in self.columns_for(role)), None)


class LogNote(NamedTuple):
    text: str
    secret: bool


class LogDay(NamedTuple):
    """`where` names its row, and `hex` is as the log writes it."""

    day: int
    where: str
    weather: Logged
    hex: str = ""
    sheltered: bool | None = None
    event: str = ""
    notes: tuple[LogNote, ...] = ()

    @property
    def public_texts(self) -> list[str]:
        notes = (note.text for note in self.notes if not note.secret)
        return [text for text in (self.weather.words, self.event, *notes) if text]


class WordReading(NamedTuple):
    word: str
    times: int
    meanings: tuple[str, ...]
    """Before any correction; none for a word that we do not know."""


@dataclass(frozen=True)
class Log:
    days: list[LogDay]
    """In order, with each day once."""
    words: list[WordReading]
    temperatures: Units
    winds: Units
    parties: list[str]
    """Those that the rows name, with the one that was read first."""
    lacks_years: bool
    contradictions: list[str]
    """Each row that goes against the rules, and what it becomes."""
    warnings: list[str]

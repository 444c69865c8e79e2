"""The plain values of a map's import: the GM's choices, the hexes as read, and the result."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal, NamedTuple

from campaigns.importers.examples import first_few
from campaigns.importers.maps.climates import Band
from weather.grid import Layout, Position
from weather.terrain import Terrain
from weather.units import METRES_PER_FOOT

FEET_PER_UNIT = {"feet": 1.0, "metres": 1 / METRES_PER_FOOT, "fathoms": 6.0}
LEAVE_OUT: Literal["none"] = "none"
Correction = Terrain | Literal["none"]


@dataclass(frozen=True)
class Remembered:
    """The choices of earlier imports. Unlike `Choices`, they never overrule what a file says."""

    corrections: Mapping[str, Correction] = field(default_factory=dict)
    band: Band | None = None
    height_unit: str | None = None
    columns: int | None = None
    rows: int | None = None


@dataclass(frozen=True)
class Choices:
    """What the GM adds to the file, or overrules in it."""

    layout: Layout | None = None
    band: Band | None = None
    latitudes: tuple[float, float] | None = None
    """The latitudes of the top and bottom rows."""
    height_unit: str | None = None
    columns: int | None = None
    rows: int | None = None
    corrections: Mapping[str, Correction] = field(default_factory=dict)
    """The terrain that the GM chose for each of the file's words."""
    own_climates: frozenset[str] = frozenset()
    earlier: Remembered = field(default_factory=Remembered)
    as_read: frozenset[str] = frozenset()
    """The words whose earlier corrections are withdrawn."""
    trails_as_roads: bool = False
    titles_as_names: bool = False
    """In a key kept as text. Players see names, so a title stays in the description unless the GM asks."""


@dataclass(frozen=True)
class FileHex:
    """A hex as its file has it. None is for what the file does not say."""

    position: Position
    label: str
    word: str = ""
    name: str | None = None
    region: str | None = None
    climate: str | None = None
    climate_from_land: bool | None = None
    elevation_ft: int | None = None
    latitude: float | None = None
    southern: bool | None = None
    mud_prone: bool | Literal["by terrain"] | None = None
    paved_road: bool | None = None
    revealed: bool | None = None
    icy: bool = False
    description: str | None = None


class LineKind(Enum):
    ROAD = auto()
    TRAIL = auto()
    OTHER = auto()


class MapLine(NamedTuple):
    """A file's word for something that runs across the map, such as a road or a river."""

    word: str
    kind: LineKind


@dataclass(frozen=True)
class LineReading:
    """`count` is the number of hexes that it crosses, or 0 if it is neither a road nor a trail."""

    word: str
    kind: LineKind
    count: int
    is_road: bool


@dataclass(frozen=True)
class FileMap:
    format: str
    hexes: list[FileHex]
    warnings: list[str]
    layout: Layout | None = None
    is_export: bool = False
    """Hexcast wrote it."""
    lines: Mapping[MapLine, set[Position]] = field(default_factory=dict)
    is_key: bool = False
    """It says what is in numbered hexes, and nothing of their land or of where they lie."""
    has_every_description: bool = False
    """True of an export, where a blank description clears the hex's. Any other file leaves that alone."""


@dataclass(frozen=True)
class WordReading:
    word: str
    count: int
    terrain: Terrain | None
    """Before any correction; None for a word we do not know."""
    is_guess: bool


@dataclass(frozen=True)
class ImportedHex:
    """A file's hex with a terrain and a climate, which are guessed if the file gave none."""

    source: FileHex
    terrain: Terrain
    terrain_known: bool
    climate: str
    climate_known: bool
    climate_from_land: bool
    southern: bool | None


@dataclass(frozen=True)
class ImportedMap:
    format: str
    layout: Layout | None
    hexes: list[ImportedHex]
    words: list[WordReading]
    warnings: list[str]
    corrections: Mapping[str, Correction] = field(default_factory=dict)
    """Those that were applied, remembered ones included."""
    forgotten: frozenset[str] = frozenset()
    lines: list[LineReading] = field(default_factory=list)
    is_key: bool = False
    has_every_description: bool = False

    @property
    def described(self) -> list[FileHex]:
        return [each.source for each in self.hexes if each.source.description]

    @property
    def paved(self) -> int:
        return sum(bool(each.source.paved_road) for each in self.hexes)

    @property
    def has_trails(self) -> bool:
        return any(line.kind is LineKind.TRAIL for line in self.lines)

    @property
    def taken_as_roads(self) -> str:
        return first_few([f"“{line.word}” ({line.count:,})" for line in self.lines if line.is_road])

    @property
    def not_taken_as_roads(self) -> str:
        return first_few([f"“{line.word}”" for line in self.lines if not line.is_road])

    @property
    def some_names(self) -> str:
        """Those with accents first, since they show whether the file's encoding was guessed right."""
        names = dict.fromkeys(each.source.name for each in self.hexes if each.source.name)
        return first_few(sorted(names, key=str.isascii))

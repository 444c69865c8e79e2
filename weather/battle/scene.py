"""What lies on the board, in terms that any game can use and one drawing can show."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

from weather.battle.geometry import Point, Quadrant


@dataclass(frozen=True, slots=True)
class Marker:
    number: int
    kind: str
    at: Point
    across: float
    came_from: Point | None = None

    @property
    def name(self) -> str:
        return f"{self.kind.capitalize()} {self.number}"


@dataclass(frozen=True, slots=True)
class MarkerKind:
    """`size_range` is set where players may use a template of their own size."""

    across: float
    size_range: tuple[float, float] | None = None
    removable: bool = True


def free_number(markers: Iterable[Marker]) -> int:
    taken = {marker.number for marker in markers}
    return next(number for number in count(1) if number not in taken)


@dataclass(frozen=True, slots=True)
class Wind:
    origin: Point
    bearing: float
    strength: str


@dataclass(frozen=True, slots=True)
class Track:
    """A tornado's path. A spent one is from an earlier turn, and has left its mark on the terrain."""

    path: tuple[Point, ...]
    width: float
    spent: bool = False


@dataclass(frozen=True, slots=True)
class Strike:
    kind: str
    quadrant: Quadrant


@dataclass(frozen=True, slots=True)
class Eye:
    at: Point
    radius: float


@dataclass(frozen=True, slots=True)
class Scene:
    """What a board shows besides its markers. `traceable` is a path that players may draw afresh."""

    wind: Wind | None = None
    eye: Eye | None = None
    strike: Strike | None = None
    tracks: tuple[Track, ...] = ()
    traceable: Track | None = None

"""The things on a battle's board: markers, the wind, a tornado's path and the like."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

from weather.battle.geometry import Point, Quadrant

# The two kinds of marker that are the ends of a tornado's path. They go by these words, not by number.
PATH_ENDS = {"touchdown": "start", "tornado": "end"}


@dataclass(frozen=True, slots=True)
class Marker:
    number: int
    kind: str
    at: Point
    across: float
    came_from: Point | None = None

    @property
    def name(self) -> str:
        if self.kind in PATH_ENDS:
            return f"Tornado’s {PATH_ENDS[self.kind]}"
        return f"{self.kind.capitalize()} {self.number}"

    @property
    def tag(self) -> str:
        """What is written beside it on the board."""
        return PATH_ENDS.get(self.kind, str(self.number)).capitalize()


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
    """The ground that a tornado or a whirlpool has swept. A `spent` track is from an earlier turn."""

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

"""Scales a battle's board and what is on it from inches to SVG units."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import dist
from typing import NamedTuple

from weather.battle.geometry import Board, Point
from weather.battle.scene import Marker, Scene, Track

# The board's longer side is always this long, so that lettering keeps one size.
SIDE = 600
# Room for the rulers and the players’ names.
LEFT, RIGHT, TOP, BOTTOM = 36, 22, 42, 68
MAX_GRID_SQUARES = 8
# The longest tornado travels 12″.
CLOSE_UP_REACH = 13


class Spot(NamedTuple):
    """A point, with the radius and rotation of whatever is drawn there."""

    x: float
    y: float
    radius: float = 0
    turn: float = 0


class Line(NamedTuple):
    inches: int
    at: float


class Piece(NamedTuple):
    marker: Marker
    spot: Spot
    trail: str


class Stroke(NamedTuple):
    points: str
    width: float
    spent: bool
    start: Spot


@dataclass(frozen=True)
class Drawing:
    board: Board
    markers: tuple[Marker, ...] = ()
    scene: Scene = field(default_factory=Scene)

    @property
    def scale(self) -> float:
        return SIDE / max(self.board.width, self.board.depth)

    @property
    def width(self) -> float:
        return self._units(self.board.width)

    @property
    def height(self) -> float:
        return self._units(self.board.depth)

    @property
    def view_box(self) -> str:
        left = (self.width - SIDE) / 2 - LEFT
        return f"{left:g} {-TOP} {LEFT + SIDE + RIGHT} {TOP + self.height + BOTTOM:g}"

    @property
    def centre(self) -> Spot:
        return self._spot(self.board.centre)

    @property
    def columns(self) -> list[Line]:
        return [Line(inches, self._units(inches)) for inches in self._grid(self.board.width)]

    @property
    def rows(self) -> list[Line]:
        return [Line(inches, self._spot(Point(0, inches)).y) for inches in self._grid(self.board.depth)]

    @property
    def pieces(self) -> list[Piece]:
        return [
            Piece(
                marker,
                self._spot(marker.at, marker.across / 2),
                self._points([marker.came_from, marker.at]) if marker.came_from else "",
            )
            for marker in self.markers
        ]

    @property
    def wind(self) -> Spot | None:
        """The wind's origin. Its radius is the length of its line across the board."""
        if (wind := self.scene.wind) is None:
            return None
        across = 2 * dist(wind.origin, self.board.centre)
        return self._spot(wind.origin, across)._replace(turn=round(wind.bearing - 90, 1))

    @property
    def wind_arrows(self) -> list[float]:
        return [round(self.wind.radius * share) for share in (0.12, 0.37, 0.68, 0.93)] if self.wind else []

    @property
    def eye(self) -> Spot | None:
        return self._spot(self.scene.eye.at, self.scene.eye.radius) if self.scene.eye else None

    @property
    def quadrant(self) -> Spot | None:
        """The struck quadrant's north-west corner."""
        if (strike := self.scene.strike) is None:
            return None
        return Spot(self.centre.x * strike.quadrant.is_east, self.centre.y * (not strike.quadrant.is_north))

    @property
    def strokes(self) -> list[Stroke]:
        return [self._stroke(track) for track in self.scene.tracks]

    @property
    def close_up(self) -> str:
        """A view box around the touchdown of the path that can be traced."""
        assert self.scene.traceable is not None
        x, y, reach, _ = self._spot(self.scene.traceable.path[0], CLOSE_UP_REACH)
        return f"{x - reach:g} {y - reach:g} {2 * reach:g} {2 * reach:g}"

    def _stroke(self, track: Track) -> Stroke:
        start = self._spot(track.path[0], track.width / 2)
        return Stroke(self._points(track.path), self._units(track.width), track.spent, start)

    def _grid(self, length: int) -> range:
        longest = max(self.board.width, self.board.depth)
        step = next(step for step in (6, 12, 24, 48) if longest <= step * MAX_GRID_SQUARES)
        return range(step, length, step)

    def _units(self, inches: float) -> float:
        return round(inches * self.scale, 2)

    def _spot(self, point: Point, radius: float = 0) -> Spot:
        return Spot(self._units(point.x), self._units(self.board.depth - point.y), self._units(radius))

    def _points(self, path: Iterable[Point]) -> str:
        return " ".join(f"{spot.x:g},{spot.y:g}" for spot in map(self._spot, path))

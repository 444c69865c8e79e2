"""Places a route map's names, camps and ends, which keep their size however far the map is scaled down.

Lengths here are pixels on a page and points in the PDF, from the frame's top left corner.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from math import ceil, dist
from typing import NamedTuple
from unicodedata import east_asian_width

from campaigns.journal.route_map import Pen, RouteMap
from campaigns.maps.shapes import HEX, Point

LARGEST_SCALE = 1.3
MAX_NAMES, NAMES_TRIED, LONGEST_NAME = 12, 60, 26
AREA_A_NAME = 110
"""In squares of the text's size."""
# These are shares of the text's size.
END_RADIUS, LETTER_WIDTH, SMALLEST_HEX_WITH_CAMPS = 0.62, 0.56, 0.85

Place = tuple[float, float]


class End(NamedTuple):
    at: Place
    pen: Pen
    number: str
    is_start: bool


class Name(NamedTuple):
    """`at` is the middle of the text. `dot` marks its hex, unless a route's end does."""

    at: Place
    text: str
    dot: Place | None


class Labels(NamedTuple):
    scale: float
    width: float
    height: float
    camps: list[tuple[Place, Pen]]
    ends: list[End]
    names: list[Name]


class _Space(NamedTuple):
    """A rectangle, by its middle and half of each side."""

    x: float
    y: float
    across: float
    down: float

    def meets(self, other: "_Space") -> bool:
        return (
            abs(self.x - other.x) < self.across + other.across
            and abs(self.y - other.y) < self.down + other.down
        )


def labels_for(drawn: RouteMap, width: float, height: float, text_size: float) -> Labels:
    """The labels that fit when the map is drawn within this width and height."""
    sheet = _Sheet(drawn, width, height, text_size)
    ends = list(sheet.ends())
    room = max(2, min(MAX_NAMES, int(sheet.width * sheet.height / text_size**2 / AREA_A_NAME)))
    return Labels(
        sheet.scale, sheet.width, sheet.height, sheet.camps(), ends, list(islice(sheet.names(), room))
    )


class _Sheet:
    """A map at one size, and the spaces on it that are taken so far."""

    def __init__(self, drawn: RouteMap, width: float, height: float, text_size: float) -> None:
        self.drawn, self.frame, self.size = drawn, drawn.plate.box, text_size
        self.scale = min(width / self.frame.width, height / self.frame.height, LARGEST_SCALE)
        self.width, self.height = self.frame.width * self.scale, self.frame.height * self.scale
        self.taken: list[_Space] = []

    def place(self, point: Point) -> Place:
        return (point[0] - self.frame.x) * self.scale, (point[1] - self.frame.y) * self.scale

    def camps(self) -> list[tuple[Place, Pen]]:
        if HEX * self.scale < SMALLEST_HEX_WITH_CAMPS * self.size:
            return []
        return [(self.place(camp), line.pen) for line in self.drawn.lines for camp in line.camps]

    def ends(self) -> Iterator[End]:
        """Ends that would cover one another are set side by side."""
        radius = END_RADIUS * self.size
        shifts = sorted(
            ((across, down) for across in range(-3, 4) for down in range(-3, 4)),
            key=lambda shift: dist(shift, (0, 0)),
        )
        for is_start in (False, True):
            for line in self.drawn.lines:
                x, y = self.place(line.start if is_start else line.end)
                spaces = [
                    _Space(x + across * radius, y + down * radius, radius * 0.95, radius * 0.95)
                    for across, down in shifts
                ]
                space = next(self._free(spaces), spaces[0])
                self.taken.append(space)
                yield End((space.x, space.y), line.pen, line.number, is_start)

    def names(self) -> Iterator[Name]:
        """Each goes on the side of its hex where it hides least of the routes."""
        crossed, ends = self._crossed_squares(), list(self.taken)
        for point, name in islice(self.drawn.names.items(), NAMES_TRIED):
            text = name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"
            x, y = self.place(point)
            dot = _Space(x, y, self.size / 4, self.size / 4)
            at_an_end = any(map(dot.meets, ends))
            if not at_an_end and not any(self._free([dot])):
                continue
            gaps = (1, 1.5) if at_an_end else (0.5,)
            if spaces := list(self._free(one for gap in gaps for one in self._beside(x, y, text, gap))):
                space = min(spaces, key=lambda one: len(crossed & self._squares_under(one)))
                self.taken += [space, dot]
                yield Name((space.x, space.y), text, None if at_an_end else (x, y))

    def _beside(self, x: float, y: float, text: str, gap: float) -> Sequence[_Space]:
        letters = sum(2 if east_asian_width(one) in "WF" else 1.3 if one.isupper() else 1 for one in text)
        across, down = letters * LETTER_WIDTH * self.size / 2, self.size * 0.62
        aside, above = across + gap * self.size, down + gap * self.size * 0.85
        shifts = [(aside, 0), (-aside, 0), (0, -above), (0, above)]
        shifts += [(side * across, level * above) for side in (1, -1) for level in (-1, 1)]
        return [_Space(x + dx, y + dy, across, down) for dx, dy in shifts]

    def _free(self, spaces: Iterable[_Space]) -> Iterator[_Space]:
        for space in spaces:
            inside = (
                space.across <= space.x <= self.width - space.across
                and space.down <= space.y <= self.height - space.down
            )
            if inside and not any(map(space.meets, self.taken)):
                yield space

    def _square(self, x: float, y: float) -> Point:
        """Where a place lies on a grid of squares half as high as the text."""
        return int(2 * x / self.size), int(2 * y / self.size)

    def _squares_under(self, space: _Space) -> set[Point]:
        left, top = self._square(space.x - space.across, space.y - space.down)
        right, bottom = self._square(space.x + space.across, space.y + space.down)
        return {(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)}

    def _crossed_squares(self) -> set[Point]:
        squares = set()
        for stroke in (stroke for line in self.drawn.lines for stroke in line.strokes):
            for (ax, ay), (bx, by) in pairwise(map(self.place, stroke)):
                parts = ceil(2 * dist((ax, ay), (bx, by)) / self.size)
                for share in (part / parts for part in range(parts)):
                    squares.add(self._square(ax + (bx - ax) * share, ay + (by - ay) * share))
        return squares

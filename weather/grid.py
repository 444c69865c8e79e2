"""Hex geometry, in the GM's own numbering: columns count rightward and rows downward."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from functools import cache
from math import atan2, sqrt, tau
from typing import NamedTuple, TypeVar

T = TypeVar("T")

MAX_HEXES = 40_000
MAX_INDEX = 9_999
HEX_MILES = 24
LANE_WIDTH = sqrt(3) / 2
"""How far apart the columns of flat-topped hexes are, or the rows of pointy ones."""

# Axial coordinates: two axes 60° apart, in which each neighbour is at the same offset from any hex.
Axial = tuple[int, int]
_STEPS: tuple[Axial, ...] = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


class Position(NamedTuple):
    column: int
    row: int


class Layout(StrEnum):
    FLAT_EVEN = "flat-even"
    FLAT_ODD = "flat-odd"
    POINTY_EVEN = "pointy-even"
    POINTY_ODD = "pointy-odd"

    @property
    def flat(self) -> bool:
        return self.startswith("flat")

    @property
    def description(self) -> str:
        parity = "odd" if self.shifted(1) else "even"
        if self.flat:
            return f"Flat tops, {parity} columns lower"
        return f"Pointy tops, {parity} rows further right"

    def centre(self, position: Position) -> tuple[float, float]:
        """Neighbouring centres are 1 apart, and y grows downward."""
        column, row = position
        if self.flat:
            return column * LANE_WIDTH, row + self.shifted(column) / 2
        return column + self.shifted(row) / 2, row * LANE_WIDTH

    def neighbours(self, position: Position) -> list[Position]:
        """All six, in order round the hex, whether the map has them or not."""
        column, row = position
        return [Position(column + right, row + down) for right, down in _offsets(self, column % 2, row % 2)]

    def distance(self, a: Position, b: Position) -> int:
        (aq, ar), (bq, br) = self._axial(a), self._axial(b)
        return max(abs(aq - bq), abs(ar - br), abs(aq + ar - bq - br))

    def bearing(self, a: Position, b: Position) -> float:
        """In radians, clockwise from the top of the map."""
        (ax, ay), (bx, by) = self.centre(a), self.centre(b)
        return atan2(bx - ax, ay - by) % tau

    def line(self, a: Position, b: Position) -> list[Position]:
        """The straightest path of hexes from `a` to `b`, without `a`."""
        (aq, ar), (bq, br) = self._axial(a), self._axial(b)
        steps = self.distance(a, b)
        shares = (step / steps for step in range(1, steps + 1))
        return [self._position(*_round(aq + (bq - aq) * share, ar + (br - ar) * share)) for share in shares]

    def shifted(self, lane: int) -> bool:
        """Whether this column sits lower or, with pointy tops, this row further right."""
        return lane % 2 == self.endswith("odd")

    def from_axial(self, q: int, r: int) -> Position:
        """As other programs number hexes: `q` is the column of flat tops, and `r` the row of pointy ones."""
        return self._position(q, r) if self.flat else self._position(r, q)

    def _slant(self, lane: int) -> int:
        return (lane + self.endswith("even")) // 2

    def _axial(self, position: Position) -> Axial:
        lane, place = position if self.flat else position[::-1]
        return lane, place - self._slant(lane)

    def _position(self, q: int, r: int) -> Position:
        place = r + self._slant(q)
        return Position(q, place) if self.flat else Position(place, q)


@cache
def _offsets(layout: Layout, column: int, row: int) -> list[tuple[int, int]]:
    """From a hex to its neighbours. They depend only on whether its column and row are odd."""
    q, r = layout._axial(Position(column, row))
    neighbours = (layout._position(q + dq, r + dr) for dq, dr in _STEPS)
    return [(there.column - column, there.row - row) for there in neighbours]


def _round(q: float, r: float) -> Axial:
    # The nudge keeps a line that runs along an edge on one side of it.
    q, r = q + 1e-6, r + 2e-6
    whole_q, whole_r, whole_sum = round(q), round(r), round(q + r)
    off_q, off_r, off_sum = abs(whole_q - q), abs(whole_r - r), abs(whole_sum - q - r)
    if off_q > max(off_r, off_sum):
        return whole_sum - whole_r, whole_r
    if off_r > off_sum:
        return whole_q, whole_sum - whole_q
    return whole_q, whole_r


_LABEL_FORMS = (
    re.compile(r"(-?[0-9]{2})(-?[0-9]{2})"),
    re.compile(r"([0-9]{3})([0-9]{3})"),
    re.compile(r"(-?[0-9]{1,4})(?: *[.,;:/_] *| +|-)(-?[0-9]{1,4})"),
)


def parse_label(text: str) -> Position | None:
    """Column then row: `0104`, `104`, `01.04`, `1,4`, `-01-02`, `100.101` or `100101`."""
    text = unicodedata.normalize("NFKC", text).replace("−", "-").strip()
    if text.isdigit():
        text = text.zfill(4)
    for form in _LABEL_FORMS:
        if found := form.fullmatch(text):
            return Position(int(found[1]), int(found[2]))
    return None


def label_for(position: Position) -> str:
    separator = "." if any(abs(index) > 99 for index in position) else ""
    return separator.join(f"{'-' * (index < 0)}{abs(index):02}" for index in position)


def nearest(layout: Layout, sources: Mapping[Position, T], targets: Iterable[Position]) -> dict[Position, T]:
    """Each target's nearest source as the crow flies; in a tie, the lowest column, then row.

    Empty without sources. The cost follows the number of hexes, however far apart they lie.
    """
    origins = [(*layout._axial(source), source) for source in sources]
    goals = [(*layout._axial(target), target) for target in targets]
    best: dict[Position, tuple[int, Position]] = {}
    for _ in _STEPS:
        for target, candidate in _nearest_in_wedge(origins, goals):
            best[target] = min(candidate, best.get(target, candidate))
        origins, goals = _turned(origins), _turned(goals)
    return {target: sources[source] for target, (_, source) in best.items()}


_Point = tuple[int, int, Position]


def _turned(points: list[_Point]) -> list[_Point]:
    return [(-r, q + r, position) for q, r, position in points]


def _nearest_in_wedge(
    sources: list[_Point], targets: list[_Point]
) -> Iterator[tuple[Position, tuple[int, Position]]]:
    """Among sources with no greater q or r than the target, the nearest has the greatest q + r.

    The sweep goes by q, and keeps a staircase of sources that get better as r rises.
    """
    sweep = [(q, r, False, at) for q, r, at in sources] + [(q, r, True, at) for q, r, at in targets]
    stairs: list[int] = []
    costs: list[tuple[int, Position]] = []
    for q, r, is_target, position in sorted(sweep):
        end = bisect_right(stairs, r)
        cost = (-q - r, position)
        if is_target and end:
            yield position, (q + r + costs[end - 1][0], costs[end - 1][1])
        elif not is_target:
            while end < len(costs) and costs[end] > cost:
                end += 1
            start = bisect_left(stairs, r)
            stairs[start:end], costs[start:end] = [r], [cost]

"""Rounded outlines of sets of hexes, for the weather chart. They never pass a hex's middle.

An outline has one point for each side of a hex that it follows. Smoothing moves that point only along the
line between the middles on either side, and only part of the way. The move depends only on the nearest few
sides, so each piece of curve is worked out once.
"""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import accumulate, pairwise

from campaigns.maps.shapes import HEX, RADIUS, Point, Shapes

Steps = tuple[Point, ...]
"""Consecutive sides of an outline, clockwise, each as the move from one corner to the next."""

# Savitzky–Golay weights, which smooth a curve without shrinking it much.
WEIGHTS = (-21, 14, 39, 54, 59, 54, 39, 14, -21)
REACH = len(WEIGHTS) // 2
MOST_SHIFT = 0.24 * HEX
BILLOW_HEIGHT = 0.19 * HEX
MOST_BILLOW_SHIFT = 0.34 * HEX


def smooth_outline(shapes: Shapes, centres: Iterable[Point]) -> str:
    return "".join(_loop(corners, _smooth_piece, sides_each=1) for corners in shapes.loops(centres))


def billowing_outline(shapes: Shapes, centres: Iterable[Point]) -> str:
    return "".join(
        _loop(_from_a_fixed_side(corners), _billow, sides_each=2) for corners in shapes.loops(centres)
    )


def _from_a_fixed_side(corners: list[Point]) -> list[Point]:
    """A billow spans two sides. Every loop pairs its sides alike, so that outlines agree where they meet."""
    (ax, ay), (bx, by) = corners[:2]
    # Cubing maps the six directions of a side onto two opposite ones, alternately.
    cubed = complex(bx - ax, by - ay) ** 3
    return corners if cubed.real + cubed.imag > 0 else [*corners[1:], corners[1]]


def _loop(corners: list[Point], piece: Callable[[Steps], tuple[complex, str]], sides_each: int) -> str:
    steps = tuple((bx - ax, by - ay) for (ax, ay), (bx, by) in pairwise(corners))
    wrapped = steps[-REACH - 1 :] + steps + steps[: REACH + 1]
    pieces = [piece(wrapped[first : first + len(WEIGHTS) + 2]) for first in range(0, len(steps), sides_each)]
    start = complex(*corners[0]) + pieces[0][0]
    return f"M{_text(start)}{''.join(curve for _, curve in pieces)}z"


@cache
def _smooth_piece(steps: Steps) -> tuple[complex, str]:
    before, after = _points_beside(steps)
    here = _point(steps[1:-1])
    return _curve("q", _whole((before + here) / 2), here, _whole((here + after) / 2))


@cache
def _billow(steps: Steps) -> tuple[complex, str]:
    before, after = _points_beside(steps)
    crest = _point(steps[1:-1], BILLOW_HEIGHT, MOST_BILLOW_SHIFT)
    chord = after - before
    # A cubic curve rises three quarters of the way to its control points.
    rise = chord * 1j * ((crest - before) / chord).imag * 4 / 3
    controls = (_whole(before + chord / 8 + rise), _whole(after - chord / 8 + rise))
    return _curve("c", before, *controls, after)


def _curve(command: str, start: complex, *points: complex) -> tuple[complex, str]:
    return start, command + " ".join(_text(point - start) for point in points).replace(" -", "-")


def _points_beside(steps: Steps) -> tuple[complex, complex]:
    """The points of the sides before and after the middle one, from the middle one's first corner."""
    return _point(steps[:-2]) - complex(*steps[REACH]), _point(steps[2:]) + complex(*steps[REACH + 1])


@cache
def _point(steps: Steps, lift: float = 0, most_outward: float = MOST_SHIFT) -> complex:
    """The middle side's point, from its first corner."""
    sides = [complex(*step) for step in steps]
    middles = [end - side / 2 for end, side in zip(accumulate(sides), sides, strict=True)]
    smoothed = sum(weight * middle for weight, middle in zip(WEIGHTS, middles, strict=True)) / sum(WEIGHTS)
    outward = sides[REACH] * -1j / RADIUS
    # Smoothing would shrink a lone hex to a dot.
    is_lone_hex = not sum(sides[:6])
    shift = 0 if is_lone_hex else ((smoothed - middles[REACH]) / outward).real
    return _whole(sides[REACH] / 2 + outward * min(max(shift, -MOST_SHIFT) + lift, most_outward))


def _whole(point: complex) -> complex:
    """Rounds halves upward, so that two pieces agree on the point where they meet."""
    return complex((point.real + 0.5) // 1, (point.imag + 0.5) // 1)


def _text(point: complex) -> str:
    return f"{int(point.real)} {int(point.imag)}"

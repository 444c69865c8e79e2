"""The grid that is drawn over a picture while the GM lines it up."""

from collections.abc import Mapping
from math import ceil, sqrt
from typing import NamedTuple

from campaigns.maps.placement import Placement
from campaigns.maps.plate import Plate, blank_plate
from campaigns.maps.shapes import Point
from weather.grid import Position

MOST_LABELS = 150


class Overlay(NamedTuple):
    """`transform` takes the map's units to the picture's pixels."""

    plate: Plate
    transform: str
    labels: list[tuple[Point, str]]


def draw_overlay(placement: Placement, labels: Mapping[Position, str]) -> Overlay:
    """Labels enough of the hexes to check their numbers against the picture's."""
    whole, (width, height) = placement.box, placement.size
    centres, plate = blank_plate(placement.layout, tuple(labels), frozenset())
    stride = ceil(sqrt(len(labels) / MOST_LABELS))
    return Overlay(
        plate,
        f"scale({width / whole.width} {height / whole.height}) translate({-whole.x} {-whole.y})",
        [(centres[at], label) for at, label in labels.items() if at.column % stride == at.row % stride == 0],
    )

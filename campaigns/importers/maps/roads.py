"""Tells roads from trails and rivers by the words that a file has for them.

Only a paved road matters to the rules. A trail counts as one if the GM says so.
"""

import re
from collections.abc import Mapping
from dataclasses import replace

from campaigns.importers.maps.values import FileHex, LineKind, LineReading, MapLine
from campaigns.importers.text import fold
from weather.grid import Position

_ROAD = re.compile(r"\b(?:(?:high|cross|kings)?road(?:way)?s?|highways?|causeways?|turnpikes?)\b")
_PAVED = re.compile(r"\b(?:paved|cobbled|cobblestones?|metalled)\b")
_TRAIL = re.compile(r"\b(?:trails?|tracks?|trackways?|(?:foot|bridle|tow)?paths?)\b")
_UNPAVED = re.compile(r"\b(?:dirt|unpaved|earthen|gravel)\b")
_DENIED = re.compile(r"\b(?:no|not|without|off) (?:an? )?\w+(?: roads?\b)?|\broadless\b|\btrackless\b")
_WATERWAY = re.compile(r"\b(?:river|stream|canal|ferry|ford|sea|shipping)\b")
_PARTS = re.compile(r"[/,;+&()]|\bwith\b|\band\b", re.IGNORECASE)


def kind_named(text: str) -> LineKind:
    """`King's Road` is a road, `dirt road` a trail, and `river` or `no road` neither."""
    words = _DENIED.sub("", fold(text))
    if _ROAD.search(words):
        return LineKind.TRAIL if _UNPAVED.search(words) else LineKind.ROAD
    if _TRAIL.search(words):
        return LineKind.ROAD if _PAVED.search(words) else LineKind.TRAIL
    return LineKind.OTHER


def named_in(text: str) -> list[tuple[str, LineKind]]:
    """The roads and trails of a list such as `Sandy Desert, Highway`."""
    kinds = ((part.strip(), kind_named(part)) for part in _PARTS.split(text))
    return [(part, kind) for part, kind in kinds if kind is not LineKind.OTHER]


def in_a_column_of(usual: LineKind, cell: str) -> list[tuple[str, LineKind]]:
    """Under a heading such as Road, a cell may give only a name or a direction."""
    if named := named_in(cell):
        return named
    words = fold(cell)
    if _DENIED.search(words) or _WATERWAY.search(words):
        return [(cell, LineKind.OTHER)]
    return [(cell, LineKind.TRAIL if _UNPAVED.search(words) else usual)]


def with_roads(
    hexes: list[FileHex], lines: Mapping[MapLine, set[Position]], *, trails: bool
) -> tuple[list[FileHex], list[LineReading]]:
    """Paves the hexes that a road runs through, and says what became of each of the file's words."""
    paving = (LineKind.ROAD, LineKind.TRAIL) if trails else (LineKind.ROAD,)
    on_the_map = {each.position for each in hexes}
    paved = {at for line, through in lines.items() if line.kind in paving for at in through}
    readings = [
        LineReading(line.word, line.kind, len(through & on_the_map), is_road=line.kind in paving)
        for line, through in lines.items()
    ]
    return (
        [replace(each, paved_road=True) if each.position in paved else each for each in hexes],
        sorted(readings, key=lambda reading: -reading.count),
    )

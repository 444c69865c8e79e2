"""Reads Text Mapper's files, which have a line for each hex, such as `0101 light-green fir-forest "Name"`.

An `include` line is skipped like any other styling: what it names is never opened.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from itertools import pairwise
from math import dist

from campaigns.importers.maps import roads, text_key
from campaigns.importers.maps.collecting import Collector
from campaigns.importers.maps.terrain_words import meaning_of
from campaigns.importers.maps.values import FileHex, FileMap
from campaigns.importers.tables import check_rows
from campaigns.importers.text import tidy
from weather.grid import Layout, Position, label_for

_HEX = re.compile(
    r"(?:(-?[0-9]{2})(-?[0-9]{2})([0-9]{2})?|(-?[0-9]{1,9})\.(-?[0-9]{1,9})(?:\.([0-9]{1,9}))?)"
    r"(?:\s+(?![\s,;|])|$)"
)
_PATH = re.compile(r"-?[0-9][-0-9.]{2,20}-[0-9][-0-9.]*(?:\s|$)")
_POINT = re.compile(
    r"(?:(-?[0-9]{1,9})\.(-?[0-9]{1,9})(?:\.([0-9]{1,9}))?|(-?[0-9]{2})(-?[0-9]{2})([0-9]{2})?)(?:-|$)"
)
_STYLE = re.compile(
    r"[#<]|(?:include|license|text|glow|label|url|other|option)\s|\S+\s+(?:attributes|path|lib|xml)\s",
    re.IGNORECASE,
)
_INCLUDE_OR_STYLE = re.compile(
    r'^(?:include \S+[./]\S+ *$|\S+ (?:path )?attributes \S+="'
    r'|[-0-9.]{4,20}-[0-9][-0-9.]+ [a-z]+ *(?:["“]|$))',
    re.MULTILINE,
)
_FENCE = re.compile(r"^(?:```|~~~)[`~]* *text-mapper.*\n", re.MULTILINE)
_NAME = re.compile(r'(?:\bname=)?["“„]([^"“”]*)["“”]?')
_ATTRIBUTE = re.compile(r'\b(?!name=)\w{1,20}="[^"]*"')
_BACKGROUNDS = ("sand", "rock")
_WATER = ("coast", "coastal")
_PROSE_LEFT_OUT = (
    "Only the terrain was read, and no name or description: {}. "
    "To keep those, use a table with the headings Hex, Terrain, Name and Description."
)


def looks_like(text: str) -> bool:
    """Whether more of its lines are Text Mapper's than a table's."""
    votes = Counter(_vote(line.strip()) for line in text[:200_000].split("\n"))
    if _FENCE.search(text) or (votes["drawing"] and votes["hex"] + votes["tabbed hex"] > votes["row"]):
        return True
    return votes["hex"] > votes["row"] + votes["tabbed hex"]


def is_drawing(text: str) -> bool:
    """Whether it has lines that only Text Mapper's files have, which no key does."""
    return bool(_FENCE.search(text) or _INCLUDE_OR_STYLE.search(text[:200_000]))


def _vote(line: str) -> str:
    if found := _HEX.match(line):
        if "\t" in line:
            return "tabbed hex" if line.count("\t") == 1 else "row"
        return "hex" if line[found.end() :] else ""
    if line.startswith("include ") or (_PATH.match(line) and " " in line):
        return "drawing"
    return "row" if re.search(r"[\t;,|]", line) and not _STYLE.match(line) else ""


def read(text: str) -> FileMap:
    lines = _map_lines(text)
    collector, layout = Collector(), _layout([line for _, line in lines])
    terrain_word, may_be_a_key = cache(_terrain_word), not is_drawing(text)
    first_level = None
    for number, line in lines:
        if found := _HEX.match(line):
            position, level = _place(found)
            first_level = level if first_level is None else first_level
            if level != first_level:
                collector.warn("Only the map's first level was read, and not level {}.", str(level))
                continue
            layers, name = _split(words := line[found.end() :])
            if may_be_a_key and text_key.holds_prose(words):
                # Players see names, and what a description quotes may be a secret.
                name = None
                collector.warn(_PROSE_LEFT_OUT, f"line {number}")
            collector.add(FileHex(position, label_for(position), terrain_word(layers), name))
        elif not (_PATH.match(line) or _STYLE.match(line)):
            collector.warn("Skipped, as neither a hex nor a path: {}.", f"line {number}")
    for _, line in lines:
        if _PATH.match(line) and not _HEX.match(line):
            _add_path(collector, layout, line, first_level)
    return collector.finish("Text Mapper", layout)


def _place(found: re.Match[str]) -> tuple[Position, int]:
    """A hex's or a point's position, and its level."""
    column, row, level = (int(found[index] or found[index + 3] or 0) for index in (1, 2, 3))
    return Position(column, row), level


def _add_path(collector: Collector, layout: Layout, line: str, level: int | None) -> None:
    """A line such as `0101-0302-0304 road "Name"`. Its one word says what it is, whatever its name."""
    points, word, *_ = [*line.split(), ""]
    places = [_place(found) for found in _POINT.finditer(points)]
    if word and places and places[0][1] == level:
        collector.add_line(word, roads.kind_named(word), _joined(layout, [at for at, _ in places]))


def _joined(layout: Layout, points: list[Position]) -> Iterator[Position]:
    """As Text Mapper joins them, which is not always the straightest way.

    Each step goes to the neighbour whose column and row numbers are nearest to the next point's. In a tie,
    it is the first clockwise from the upper left.
    """
    yield points[0]
    for here, goal in pairwise(points):
        while here != goal:
            *others, upper_left = layout.neighbours(here)
            here = min(upper_left, *others, key=partial(dist, goal))
            yield here


def _map_lines(text: str) -> list[tuple[int, str]]:
    """In an Obsidian note, only those of the fenced block."""
    if fence := _FENCE.search(text):
        block = re.split(r"^(?:```|~~~)", text[fence.end() :], maxsplit=1, flags=re.MULTILINE)[0]
        text = "\n" * text.count("\n", 0, fence.end()) + block
    check_rows(text.count("\n"))
    numbered = enumerate(text.split("\n"), start=1)
    return [(number, tidy(line)) for number, line in numbered if line.strip()]


def _split(rest: str) -> tuple[str, str | None]:
    """The drawing layers, and the label if there is one."""
    rest = _ATTRIBUTE.sub("", rest)
    found = _NAME.search(rest)
    name = found[1].partition("|")[0].strip() if found else ""
    return _NAME.sub(" ", rest).partition("#")[0].lower(), name or None


def _terrain_word(text: str) -> str:
    """The layers that tell the terrain, without the colours and settlements round them."""
    layers = [layer for layer in dict.fromkeys(text.split()) if not re.fullmatch(r"(cliff)?[0-9]+", layer)]
    telling = [layer for layer in layers if (meaning := meaning_of(layer)) and not meaning.is_guess]
    telling = [layer for layer in telling if layer not in _BACKGROUNDS] or telling
    return " ".join(f"{layer} water" if layer in _WATER else layer for layer in telling or layers)


def _layout(lines: list[str]) -> Layout:
    swapped = "option swap-even-odd" in lines
    if "option horizontal" in lines:
        return Layout.POINTY_ODD if swapped else Layout.POINTY_EVEN
    return Layout.FLAT_ODD if swapped else Layout.FLAT_EVEN

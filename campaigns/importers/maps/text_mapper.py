"""Reads Text Mapper's files, which have a line for each hex, such as `0101 light-green fir-forest "Name"`.

An `include` line is skipped like any other styling: what it names is never opened.
"""

import re
from collections import Counter
from functools import cache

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
_STYLE = re.compile(
    r"[#<]|(?:include|license|text|glow|label|url|other|option)\s|\S+\s+(?:attributes|path|lib|xml)\s",
    re.IGNORECASE,
)
_FENCE = re.compile(r"^(?:```|~~~)[`~]* *text-mapper.*\n", re.MULTILINE)
_NAME = re.compile(r'(?:\bname=)?["“„]([^"“”]*)["“”]?')
_ATTRIBUTE = re.compile(r'\b(?!name=)\w{1,20}="[^"]*"')
_BACKGROUNDS = ("sand", "rock")
_WATER = ("coast", "coastal")


def looks_like(text: str) -> bool:
    """Whether more of its lines are Text Mapper's than a table's."""
    votes = Counter(_vote(line.strip()) for line in text[:200_000].split("\n"))
    if _FENCE.search(text) or (votes["drawing"] and votes["hex"] + votes["tabbed hex"] > votes["row"]):
        return True
    return votes["hex"] > votes["row"] + votes["tabbed hex"]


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
    collector = Collector()
    terrain_word = cache(_terrain_word)
    first_level = None
    for number, line in lines:
        if found := _HEX.match(line):
            column, row, level = (int(found[index] or found[index + 3] or 0) for index in (1, 2, 3))
            first_level = level if first_level is None else first_level
            if level != first_level:
                collector.warn("Only the map's first level was read, and not level {}.", str(level))
                continue
            layers, name = _split(line[found.end() :])
            position = Position(column, row)
            collector.add(FileHex(position, label_for(position), terrain_word(layers), name))
        elif not (_PATH.match(line) or _STYLE.match(line)):
            collector.warn("Skipped, as neither a hex nor a path: {}.", f"line {number}")
    return collector.finish("Text Mapper", _layout([line for _, line in lines]))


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

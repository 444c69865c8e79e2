"""Reads Worldographer's XML, which a .wxx file holds gzipped."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from campaigns.importers.maps import roads
from campaigns.importers.maps.collecting import Collector, check_count, feet
from campaigns.importers.maps.html_text import text_of
from campaigns.importers.maps.other_programs import OTHER_WAY
from campaigns.importers.maps.values import Choices, FileHex, FileMap, LineKind
from campaigns.importers.text import tidy
from weather.errors import InputError
from weather.grid import MAX_INDEX, Layout, Position, label_for

MAX_ELEMENTS = 1_000_000
_HEX_SIZE = 300
_LANE_WIDTH = 225
_BLANK = ("Blank", "Border Only")
_CURE = "Save it again in Worldographer."
_ELSEWHERE = "Notes and GM-only labels that lie off the map or on another zoom level were skipped: {}."
_CURVE_SHARES = (0.25, 0.5, 0.75)
# Newer files are XML 1.1, which the parser refuses, and which may refer to control characters.
_XML_1_1 = re.compile(r"\A\s*<\?xml[^>]*>|&#(?:x0*1?[0-9a-fA-F]|0*(?:[12]?[0-9]|3[01]));")


@dataclass(frozen=True)
class _Grid:
    """Turns the file's indexes, which count from 0, into the numbers that the GM sees."""

    flat: bool
    first: Position
    row_first: bool

    @property
    def layout(self) -> Layout:
        if self.flat:
            return Layout.FLAT_EVEN if self.first.column % 2 else Layout.FLAT_ODD
        return Layout.POINTY_EVEN if self.first.row % 2 else Layout.POINTY_ODD

    def position(self, column: int, row: int) -> Position:
        return Position(self.first.column + column, self.first.row + row)

    def label(self, position: Position) -> str:
        return label_for(Position(position.row, position.column) if self.row_first else position)

    def under(self, x: float, y: float) -> Position:
        across, along = (x, y) if self.flat else (y, x)
        lane = round((across - _HEX_SIZE / 2) / _LANE_WIDTH)
        place = math.floor(along / _HEX_SIZE - lane % 2 / 2)
        return self.position(lane, place) if self.flat else self.position(place, lane)


def read(text: str, choices: Choices) -> FileMap:
    root = _parse(text)
    grid = _grid(root)
    collector = Collector()
    blocks = root.findall("tiles")
    if not blocks:
        raise InputError(f"The map has no tiles. {_CURE}")
    if len(blocks) > 1:
        collector.warn("The file has several zoom levels. Only the first was read.")
    unit = choices.height_unit or (collector.assumed_unit(choices) if choices.earlier.height_unit else "feet")
    hexes = {tile.position: tile for tile in _tiles(blocks[0], root, grid, unit)}
    level = blocks[0].get("viewLevel")
    for position, name in _names(root, level, grid):
        if position in hexes and not hexes[position].name:
            hexes[position] = replace(hexes[position], name=name)
    for tile in hexes.values():
        collector.add(tile)
    for position, word in _extra_terrain(root, grid):
        if position in hexes:
            collector.add(FileHex(position, grid.label(position), word))
    for place, text in _descriptions(root, level, grid):
        if place and place in hexes:
            collector.add(FileHex(place, grid.label(place), description=text))
        else:
            collector.warn(_ELSEWHERE, f"“{tidy(text)[:30]}”")
    _add_lines(collector, root, level, grid)
    return collector.finish("Worldographer", grid.layout)


def _parse(text: str) -> Element:
    if text.count("<") > 2 * MAX_ELEMENTS or text.count("=") > 4 * MAX_ELEMENTS:
        raise InputError(f"The file is over the limit of {MAX_ELEMENTS:,} items. Remove some of its shapes.")
    try:
        root: Element = fromstring(_XML_1_1.sub(" ", text), forbid_dtd=True)
    except ParseError as error:
        raise InputError(f"The file's XML is broken at line {error.position[0]}. {_CURE}") from error
    except DefusedXmlException as error:
        raise InputError(f"The file's XML declares a document type, which no map does. {_CURE}") from error
    if root.tag != "map" or "hexOrientation" not in root.attrib:
        raise InputError(f"This XML file is not a Worldographer map, the only XML that is read. {OTHER_WAY}")
    return root


def _grid(root: Element) -> _Grid:
    orientation = root.attrib["hexOrientation"]
    if orientation not in ("COLUMNS", "ROWS"):
        raise InputError("This map has squares, not hexes. Choose a world or kingdom map.")
    found = root.find("gridandnumbering")
    numbering = {} if found is None else found.attrib
    column, row = (_number(numbering.get(key, "0"), key) for key in ("numberFirstCol", "numberFirstRow"))
    row_first = numbering.get("numberOrder", "").startswith("ROW")
    return _Grid(orientation == "COLUMNS", Position(int(column), int(row)), row_first)


def _number(text: str, what: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not abs(number) < 1e12:
        raise InputError(f"The map's {what} is “{tidy(text)[:20]}”, which is not a number. {_CURE}")
    return number


def _terrain_names(root: Element) -> dict[str, str]:
    fields = root.findtext("terrainmap", "").strip().split("\t")
    return {number.strip(): _word(name) for name, number in zip(fields[::2], fields[1::2], strict=False)}


def _word(name: str) -> str:
    """Without the name of its tile set."""
    word = tidy(name.rpartition("/")[2])
    return "" if word in _BLANK else word


def _tiles(block: Element, root: Element, grid: _Grid, unit: str) -> Iterator[FileHex]:
    wide, high = (int(_number(block.get(key, ""), key)) for key in ("tilesWide", "tilesHigh"))
    check_count(wide * high)
    words = _terrain_names(root)
    # Each <tilerow> is a column, whichever way the hexes point.
    columns = [(each.text or "").strip().split("\n") for each in block.findall("tilerow")]
    if len(columns) != wide or any(len(lines) != high for lines in columns):
        raise InputError(f"The map should have {wide} columns of {high} tiles, and does not. {_CURE}")
    for column, lines in enumerate(columns):
        for row, line in enumerate(lines):
            position = grid.position(column, row)
            label = grid.label(position)
            terrain, height, icy, *_ = [*line.split(), "", "", ""]
            if terrain not in words:
                raise InputError(f"Hex {label} has a terrain number that the file does not name. {_CURE}")
            elevation_ft = feet(_number(height, f"elevation at {label}"), unit)
            yield FileHex(position, label, words[terrain], elevation_ft=elevation_ft, icy=icy == "1")


def _names(root: Element, level: str | None, grid: _Grid) -> Iterator[tuple[Position, str]]:
    """The labels of features, except those kept from players, who see a hex's name."""
    for feature in root.iterfind("features/feature"):
        label, location = feature.find("label"), feature.find("location")
        if label is None or location is None or location.get("viewLevel") != level:
            continue
        name = tidy("".join(label.itertext()))
        if name and not _is_secret(feature, label):
            yield grid.under(*_point(location, "a feature")), name


def _is_secret(*elements: Element | None) -> bool:
    return any(each is not None and each.get("isGMOnly") == "true" for each in elements)


def _point(element: Element, what: str, axes: tuple[str, str] = ("x", "y")) -> tuple[float, float]:
    x, y = (_number(element.get(axis, ""), f"place for {what}") for axis in axes)
    return x, y


def _descriptions(root: Element, level: str | None, grid: _Grid) -> Iterator[tuple[Position | None, str]]:
    """GM-only features and labels, and every note. The position is None on another zoom level."""
    for location, text in (*_secret_labels(root), *_notes(root)):
        if text and location is not None:
            is_here = location.get("viewLevel") == level
            yield grid.under(*_point(location, "a note or a label")) if is_here else None, text


def _secret_labels(root: Element) -> Iterator[tuple[Element | None, str]]:
    for feature in root.iterfind("features/feature"):
        if _is_secret(feature, label := feature.find("label")):
            text = "" if label is None else tidy("".join(label.itertext()))
            unlabelled = _word(feature.get("type", "")) if _is_secret(feature) else ""
            yield feature.find("location"), text or unlabelled
    for label in root.iterfind("labels/label"):
        if _is_secret(label):
            yield label.find("location"), tidy("".join(label.itertext()))


def _notes(root: Element) -> Iterator[tuple[Element | None, str]]:
    """Older files give a note's place in its own attributes."""
    for note in root.iterfind("notes/note"):
        parts = (tidy(note.get("title", "")), text_of(note.findtext("notetext", "")))
        yield next(note.iterfind("location"), note), "\n".join(filter(None, parts))


def _add_lines(collector: Collector, root: Element, level: str | None, grid: _Grid) -> None:
    """Only a shape's tags say what it is. The program's own styles set them, to `road` or `trail`."""
    for shape in root.iterfind("shapes/shape"):
        if shape.get("type") in ("Path", "Polygon") and shape.get("currentShapeViewLevel", level) == level:
            word = tidy(shape.get("tags", ""))
            kind = roads.kind_named(word)
            if kind is not LineKind.OTHER and _is_secret(shape):
                # Players see the roads of their hexes.
                word, kind = f"gm-only {word}", LineKind.OTHER
            collector.add_line(word or "shapes with no tag", kind, _hexes_along(shape, grid))


def _hexes_along(shape: Element, grid: _Grid) -> Iterator[Position]:
    for stroke in _strokes(shape):
        hexes = [grid.under(*point) for point in stroke]
        hexes = [each for each in hexes if max(map(abs, each)) <= MAX_INDEX]
        yield from hexes[:1]
        for here, there in pairwise(hexes):
            yield from grid.layout.line(here, there)


def _strokes(shape: Element) -> list[list[tuple[float, float]]]:
    """A point of type `m` lifts the pen, and one with control points ends a Bézier curve."""
    strokes: list[list[tuple[float, float]]] = []
    for element in shape.iterfind("p"):
        point = _point(element, "a road")
        if not strokes or element.get("type") == "m":
            strokes.append([])
        elif "cx2" in element.attrib:
            first, second = (_point(element, "a road", (f"cx{n}", f"cy{n}")) for n in (1, 2))
            strokes[-1] += [_on_curve([strokes[-1][-1], first, second, point], at) for at in _CURVE_SHARES]
        strokes[-1].append(point)
    if strokes and shape.get("type") == "Polygon":
        strokes[-1].append(strokes[-1][0])
    return strokes


def _on_curve(points: list[tuple[float, float]], share: float) -> tuple[float, float]:
    while len(points) > 1:
        points = [(x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in pairwise(points)]
    return points[0]


def _extra_terrain(root: Element, grid: _Grid) -> Iterator[tuple[Position, str]]:
    for extra in root.iterfind("extraTerrain/mapLayer/terrainAndLocation"):
        corner = extra.get("location", "").partition(",")[::2]
        x, y = (_number(part, "place for a terrain") + _HEX_SIZE / 2 for part in corner)
        yield grid.under(x, y), _word(extra.get("name", ""))

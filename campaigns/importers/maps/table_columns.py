"""Finds which column of a table holds what: by its heading or, without headings, by its contents."""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from campaigns.importers.maps import table_prose
from campaigns.importers.maps.table_keys import position_of
from campaigns.importers.maps.terrain_words import meaning_of
from campaigns.importers.tables import Row
from campaigns.importers.text import fold
from campaigns.lengths import LABEL_LENGTH
from weather.climate import CODES
from weather.grid import parse_label

_SEARCHED_ROWS = 50
_SAMPLED_ROWS = 200
_INDEX = re.compile(r"([-+]?[0-9]{1,9})(?:[.,]0{1,2})?")
# Each field's headings, the likeliest first.
_HEADINGS = {
    "key": "hex|hex key|hex number|hex no|hex nr|hex id|hex label|hex code|hex coordinates|hex ref"
    "|label|key|coordinates|coordinate|coords|coord|xxyy|id|location",
    "column": "column|col|x|x index|hex x|x coord|x coordinate|hex column",
    "row": "row|y|y index|hex y|y coord|y coordinate|hex row",
    "q": "q|axial q|hex q",
    "r": "r|axial r|hex r",
    "cube": "s|z",
    "terrain": "terrain|terrain type|primary terrain|main terrain|base terrain|hex terrain|terrains"
    "|biome|landscape|hex type|type",
    "climate": "koppen|koeppen|koppen code|koppen climate|koppen geiger|climate|climate code|climate zone",
    "climate_from_land": "climate from land",
    "elevation": "elevation|elev|altitude|alt|height",
    "latitude": "latitude|lat",
    "name": "name|hex name|place name|place|title|settlement",
    "region": "region|region name",
    "hemisphere": "hemisphere",
    "mud_prone": "mud prone|mud",
    "paved_road": "paved road|paved",
    "road": "road|roads|road type|road name|has road|highway|highways|road trail|roads trails",
    "trail": "trail|trails|track|tracks|path|paths",
    "revealed": "revealed",
    "layout": "layout",
}
_FIELDS = {
    heading.replace(" ", ""): (field, rank)
    for field, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split("|"))
}
UNIT_WORDS = {
    **dict.fromkeys(("ft", "feet", "foot"), "feet"),
    **dict.fromkeys(("m", "metre", "metres", "meter", "meters", "masl"), "metres"),
}


@dataclass(frozen=True)
class Table:
    columns: dict[str, int]
    rows: list[Row]
    """The rows below the headings."""
    height_unit: str | None = None
    headings: tuple[str, ...] = ()
    prose: tuple[int, ...] = ()
    """The columns that make up a hex's description."""

    def cell(self, row: Row, field: str) -> str:
        return row.cell(self.columns.get(field))

    def heading(self, field: str) -> str:
        return Row(0, list(self.headings)).cell(self.columns.get(field))

    @property
    def is_axial(self) -> bool:
        return "q" in self.columns

    @property
    def has_coordinates(self) -> bool:
        return self.is_axial or {"column", "row"} <= self.columns.keys()

    @property
    def is_key(self) -> bool:
        """Whether it only adds descriptions or roads to hexes that it numbers."""
        adds = bool(self.prose or self.columns.keys() & {"road", "trail"})
        return adds and self.columns.keys() <= {"key", "name", "road", "trail", "paved_road"}

    @property
    def unread_headings(self) -> list[str]:
        used = [*self.columns.values(), *self.prose]
        return [heading for index, heading in enumerate(self.headings) if heading and index not in used]

    def cells(self, field: str) -> list[str]:
        return [self.cell(row, field) for row in self.rows]


def by_headings(rows: list[Row]) -> Table | None:
    """Titles and notes may stand above the headings, so the row that names the most fields is taken."""
    candidates = [(_fields(row), index) for index, row in enumerate(rows[:_SEARCHED_ROWS])]
    usable = [(columns, index) for columns, index in candidates if _are_headings(rows[index], columns)]
    if not usable:
        return None
    columns, index = max(usable, key=lambda candidate: len(candidate[0]))
    heading, body = rows[index], [row for row in rows[index + 1 :] if row.cells != rows[index].cells]
    columns = _with_one_kind_of_place(heading, body, columns)
    if _is_prose_under_key(heading, body, columns):
        del columns["key"]
    if "key" not in columns and not Table(columns, body).has_coordinates:
        key = _column_of(body, _is_key, taken=columns.values())
        if key is None:
            return None
        columns["key"] = key
    # The unit may have a row of its own under the headings.
    unit = _unit_in(heading.cell(columns.get("elevation")))
    if body and (below := fold(body[0].cell(columns.get("elevation")))) in UNIT_WORDS:
        unit, body = UNIT_WORDS[below], body[1:]
    sample = body[:_SAMPLED_ROWS]
    named = [at for at in table_prose.headed_as_prose(heading, body) if at not in columns.values()]
    # A column headed Description may hold nothing but terrains.
    kept_apart = [at for at in named if not table_prose.lists_terrains(sample, at)]
    columns = _with_land_by_contents(body, columns, kept_apart)
    prose = sorted({*named, *table_prose.holding_prose(body)} - {*columns.values()})
    return Table(columns, body, unit, tuple(heading.cells), tuple(prose))


def separator_of_headings(line: str) -> str | None:
    """The separator that makes this line a row of headings, if one does."""
    for separator in "\t;,":
        row = Row(1, [cell.strip(' "') for cell in line.split(separator)])
        if _are_headings(row, _fields(row)):
            return separator
    return None


def _are_headings(row: Row, fields: dict[str, int]) -> bool:
    others = [cell for at, cell in enumerate(row.cells) if at != fields.get("key")]
    return len(fields) > 1 or ("key" in fields and any(map(table_prose.is_plain_heading, others)))


def _is_prose_under_key(heading: Row, rows: list[Row], columns: dict[str, int]) -> bool:
    """Key and Location may head a hex's number, or what is found there."""
    if fold(heading.cell(columns.get("key"))) not in ("key", "location"):
        return False
    cells = [cell for row in rows[:_SAMPLED_ROWS] if (cell := row.cell(columns["key"]))]
    if 2 * sum(bool(position_of(cell)) for cell in cells) >= len(cells):
        return False
    return not Table(columns, rows).has_coordinates or any(len(cell) > LABEL_LENGTH for cell in cells)


def _with_one_kind_of_place(heading: Row, rows: list[Row], named: dict[str, int]) -> dict[str, int]:
    """Keeps one way of placing hexes: column and row, or else axial or cube coordinates, or else a key."""
    columns = {field: at for field, at in named.items() if field not in ("q", "r", "cube")}
    if {"column", "row", "cube"} <= named.keys() and _sum_to_zero(rows, named):
        axial = {"q": columns.pop("column"), "r": named["cube"], "cube": columns.pop("row")}
    elif {"q", "r"} <= named.keys() and not {"column", "row"} <= named.keys():
        axial = {field: at for field, at in named.items() if field not in columns}
    else:
        return columns
    if fold(heading.cell(columns.get("key"))) == "id":
        del columns["key"]  # A program's own number for a hex makes a misleading label.
    return columns | axial


def _sum_to_zero(rows: list[Row], named: dict[str, int]) -> bool:
    """Whether the rows' x, y and z sum to zero, as cube coordinates do."""
    triples = [[row.cell(named[axis]) for axis in ("column", "row", "cube")] for row in rows[:_SAMPLED_ROWS]]
    places = [[*map(index_in, triple)] for triple in triples]
    sums = [sum(filter(None, place)) for place in places if None not in place]
    return len(sums) > 1 and not any(sums)


def index_in(cell: str) -> int | None:
    found = _INDEX.fullmatch(unicodedata.normalize("NFKC", cell).replace("−", "-"))
    return int(found[1]) if found else None


def by_contents(rows: list[Row]) -> Table | None:
    columns = _places_by_contents(rows)
    with_land = _with_land_by_contents(rows, columns)
    is_key = "key" in columns and table_prose.holding_prose(rows)
    if not columns or (with_land == columns and not is_key):
        return None
    prose = [at for at in table_prose.holding_words(rows) if at not in with_land.values()]
    return Table(with_land, rows, prose=tuple(prose))


def _with_land_by_contents(
    rows: list[Row], known: dict[str, int], prose: Sequence[int] = ()
) -> dict[str, int]:
    """Adds the terrain and climate columns, recognised by their cells whatever their other headings."""
    columns = dict(known)
    apart = [*prose, *table_prose.holding_prose(rows[:_SAMPLED_ROWS], share=1 / 3)]
    for field, test in (("terrain", _is_terrain), ("climate", _is_climate)):
        taken = [*columns.values(), *apart]
        if field not in columns and (column := _column_of(rows, test, taken)) is not None:
            columns[field] = column
    return columns


def _places_by_contents(rows: list[Row]) -> dict[str, int]:
    """Two neighbouring columns of small numbers, or one of keys."""
    key = _column_of(rows, _is_key, taken=())
    first = _column_of(rows, _is_index, taken=())
    if first is not None and _column_of(rows, _is_index, taken=[first]) == first + 1:
        pair = {"column": first, "row": first + 1}
        if key is None or (key > first and not _spells(rows, key, first)):
            return pair
    return {} if key is None else {"key": key}


def _spells(rows: list[Row], key: int, first: int) -> bool:
    """Whether a key repeats the two numbers, and so is not a height."""
    for row in rows[:_SAMPLED_ROWS]:
        position = parse_label(row.cell(key))
        if position and parse_label(f"{row.cell(first)},{row.cell(first + 1)}") in (position, position[::-1]):
            return True
    return False


def _fields(row: Row) -> dict[str, int]:
    named = [(found, index) for index, cell in enumerate(row.cells) if (found := _field_named(cell))]
    return {field: index for (field, _), index in sorted(named, reverse=True)}


def _field_named(heading: str) -> tuple[str, int] | None:
    words = fold(re.split(r"[(\[]", heading[:100])[0]).split()
    return _FIELDS.get("".join(word for word in words if word not in UNIT_WORDS and word != "in"))


def _unit_in(heading: str) -> str | None:
    return next((UNIT_WORDS[word] for word in fold(heading).split() if word in UNIT_WORDS), None)


def _column_of(rows: list[Row], test: Callable[[str], bool], taken: Collection[int]) -> int | None:
    """The leftmost free column of those in which many cells pass the test."""
    rows = rows[:_SAMPLED_ROWS]
    scores = {}
    for column in range(max((len(row.cells) for row in rows), default=0)):
        filled = [cell[:100] for row in rows if (cell := row.cell(column))]
        passed = sum(map(test, filled))
        if column not in taken and passed * 3 > len(filled):
            scores[column] = passed
    return next((column for column, score in scores.items() if score * 2 > max(scores.values())), None)


def _is_key(cell: str) -> bool:
    return not _is_index(cell) and parse_label(cell) is not None


def _is_index(cell: str) -> bool:
    return bool(re.fullmatch(r"-?[0-9]{1,2}", cell))


def _is_terrain(cell: str) -> bool:
    """Whether the cell names a terrain. Longer text is a description, which may mention a forest too."""
    return len(cell.split()) <= 4 and meaning_of(cell) is not None


def _is_climate(cell: str) -> bool:
    return cell.casefold() in map(str.casefold, CODES)

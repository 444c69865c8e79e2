"""Reads a map from a spreadsheet or CSV table that has a row for each hex."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import Literal

from campaigns.importers.cell_words import is_total, yes_or_no
from campaigns.importers.maps import roads, table_checks, table_columns, table_keys, table_prose, table_writer
from campaigns.importers.maps.collecting import Collector, check_count, feet
from campaigns.importers.maps.table_columns import UNIT_WORDS, Table, index_in
from campaigns.importers.maps.terrain_words import meaning_of
from campaigns.importers.maps.values import Choices, FileHex, FileMap, LineKind
from campaigns.importers.tables import Row
from campaigns.importers.text import decimal_mark, fold, parse_decimal, parse_number
from weather.errors import InputError
from weather.grid import Layout, Position

_EMPTY = ("", "-", "–", "—", "?", "n/a", "na", "#n/a", "null", "none", "nan")
_PLACES = ("key", "column", "q")
_ONE_COLUMN = (
    "The hexes are numbered in a single run, so they were put in one column. "
    "To lay them out, add the columns Column and Row."
)
_AXIAL = (
    "The table has axial coordinates, which were turned into columns and rows. "
    "If your hexes have pointy tops, choose such a layout."
)
_HEIGHT = re.compile(r"(.*?)(?: ?([A-Za-z]{1,6})\.?|(['’]))?")


def read(sheets: list[list[Row]], choices: Choices) -> FileMap:
    for find in (table_columns.by_headings, table_columns.by_contents):
        if found := [(rows, table) for rows in sheets if (table := find(rows))]:
            tables = _tables_of_hexes(found)
            return _Reader(tables[0], choices).read(more_sheets=len(tables) > 1)
    for rows in sheets:
        table_checks.refuse_log_by_headings(rows)
        table_checks.refuse_log_by_words(rows)
    raise InputError(
        "No map was found. Use a Text Mapper, Worldographer or Azgaar file, "
        "a table with the headings Hex and Terrain, or a key whose entries start with numbers such as 0104."
    )


def _tables_of_hexes(found: list[tuple[list[Row], Table]]) -> list[Table]:
    """A workbook may have a sheet of people or days before its map."""
    tables, refusals = [], []
    for rows, table in found:
        try:
            table_checks.refuse_log_by_headings(rows)
            table_checks.check_keys(table)
            tables.append(table)
        except InputError as refusal:
            refusals.append(refusal)
    if not tables:
        raise refusals[0]
    return tables


class _Reader:
    def __init__(self, table: Table, choices: Choices) -> None:
        self.table = table
        self.collector = Collector()
        self.choices = choices
        self.layout = self._layout() or (Layout.FLAT_EVEN if table.is_axial else None)
        self.is_export = table_writer.is_export(table.headings)
        self.roads_in = cache(roads.named_in)
        self.height_unit = choices.height_unit or table.height_unit
        self.decimal_mark = decimal_mark([_split_height(cell)[0] for cell in table.cells("elevation")])

    def read(self, *, more_sheets: bool) -> FileMap:
        self._warn_of_the_whole(more_sheets)
        places = list(self._places())
        positions = {position for _, _, position in places}
        check_count(len(positions))
        keyed = sum(any(self.table.cell(row, field) for field in _PLACES) for row in self.table.rows)
        table_checks.check_places(self.table, positions, unplaced=keyed - len(places))
        if (
            len(places) > 2
            and not self.table.has_coordinates
            and all(len(key) < 3 and key.isdigit() for _, key, _ in places)
        ):
            self.collector.warn(_ONE_COLUMN)
        for row, key, position in places:
            with _naming_the_line(row):
                self.collector.add(self._hex(row, position, table_keys.label_of(key, position)))
            for word, kind in self._roads(row):
                self.collector.add_line(word, kind, [position])
        found = self.collector.finish("table", self.layout, is_key=self.table.is_key)
        has_every_description = self.table.headings == table_writer.HEADINGS
        return replace(found, is_export=self.is_export, has_every_description=has_every_description)

    def _places(self) -> Iterator[tuple[Row, str, Position]]:
        keys = self.table.cells("key")
        if not self.table.has_coordinates:
            keys = table_keys.repaired(keys)
        for row, key in zip(self.table.rows, keys, strict=True):
            with _naming_the_line(row):
                position = self._position(row, key)
            if position:
                yield row, key, position
            else:
                self.collector.warn("Skipped, as naming no hex: {}.", f"line {row.number}")

    def _warn_of_the_whole(self, more_sheets: bool) -> None:
        if more_sheets:
            self.collector.warn("Several sheets look like maps. Only the first was read.")
        if self.table.is_axial:
            self.collector.warn(_AXIAL)
        for heading in self.table.unread_headings:
            self.collector.warn("Columns that were not read: {}.", f"“{heading[:40]}”")
        if not self.table.headings:
            self.collector.warn(
                "The table has no headings, so only hex numbers, terrains and climates were looked for. "
                "Any other words were read as descriptions."
            )

    def _position(self, row: Row, key: str) -> Position | None:
        """None for a note or a total, but an error for what is plainly meant as a hex."""
        if not self._value(row, "terrain") and is_total(next(filter(None, row.cells))):
            return None
        indexes = [
            self._value(row, axis) for axis in (("q", "r") if self.table.is_axial else ("column", "row"))
        ]
        across, down = map(index_in, indexes)
        if across is not None and down is not None:
            if self.table.is_axial:
                return (self.choices.layout or self.layout or Layout.FLAT_EVEN).from_axial(across, down)
            return Position(across, down)
        if position := table_keys.position_of(key):
            return position
        typed = key or ", ".join(index for index in indexes if index)
        if typed and meaning_of(self._value(row, "terrain")) and (self.table.headings or typed[0].isdigit()):
            if any(indexes) and not key:
                shown = " and ".join(f"“{index[:20]}”" for index in indexes)
                raise InputError(f"{shown} do not place a hex. Write a whole number for each coordinate.")
            raise InputError(
                f"“{typed[:40]}” is not a hex number. Write the column, then the row: 0104, or 100.101."
            )
        return None

    def _hex(self, row: Row, position: Position, label: str) -> FileHex:
        return FileHex(
            position,
            label,
            word=self._value(row, "terrain"),
            name=self._text(row, "name"),
            region=self._text(row, "region"),
            climate=self._climate(row),
            climate_from_land=self._flag(row, "climate_from_land"),
            elevation_ft=self._elevation_ft(row),
            latitude=self._latitude(row),
            southern=self._southern(row),
            mud_prone=self._mud_prone(row),
            paved_road=self._paved(row),
            revealed=self._flag(row, "revealed", empty=False),
            description=self._description(row),
        )

    def _description(self, row: Row) -> str | None:
        if self.is_export:
            return table_keys.unmarked(row.prose(len(table_writer.HEADINGS) - 1)) or None
        filled = [at for at in self.table.prose if _says_something(row.cell(at))]
        return table_prose.description(Row(0, list(self.table.headings)), row, filled) or None

    def _paved(self, row: Row) -> bool | None:
        """What a column of roads says outright. A road that is given in words is paved later."""
        if self.roads_in(self._value(row, "paved_road")):
            return False
        paved = self._flag(row, "paved_road", empty=False)
        return bool(paved) if "road" in self.table.columns else paved

    def _roads(self, row: Row) -> Iterator[tuple[str, LineKind]]:
        for field in ("terrain", "paved_road"):
            yield from self.roads_in(self._value(row, field))
        for field, kind in (("road", LineKind.ROAD), ("trail", LineKind.TRAIL)):
            cell = self._value(row, field)
            if yes_or_no(cell):
                yield self.table.heading(field), kind
            elif _says_something(cell):
                yield from roads.in_a_column_of(kind, cell)

    def _text(self, row: Row, field: str) -> str | None:
        return table_keys.unmarked(self.table.cell(row, field)) if field in self.table.columns else None

    def _value(self, row: Row, field: str) -> str:
        text = self._text(row, field)
        return "" if text is None or text.casefold() in _EMPTY else text

    def _climate(self, row: Row) -> str | None:
        text = self._text(row, "climate")
        return text if text in self.choices.own_climates else self._value(row, "climate") or None

    def _flag(self, row: Row, field: str, *, empty: bool | None = None) -> bool | None:
        text = self._value(row, field).casefold()
        if not text:
            return empty if field in self.table.columns else None
        if (answer := yes_or_no(text)) is None:
            raise InputError(f"“{text[:40]}” under {field.replace('_', ' ')} is unclear. Write yes or no.")
        return answer

    def _mud_prone(self, row: Row) -> bool | Literal["by terrain"] | None:
        flag = self._flag(row, "mud_prone")
        return "by terrain" if flag is None and "mud_prone" in self.table.columns else flag

    def _elevation_ft(self, row: Row) -> int | None:
        text = self._value(row, "elevation")
        if not text:
            return None
        digits, own_unit = _split_height(text)
        unit = own_unit or self.height_unit or self.collector.assumed_unit(self.choices)
        return feet(self._height(digits), unit)

    def _height(self, digits: str) -> float:
        try:
            return parse_number(digits, decimal_mark=self.decimal_mark)
        except InputError:
            # Nobody measures a hill to a thousandth of a foot.
            height = parse_number(digits, decimal_mark="." if "," in digits else ",")
            self.collector.warn("Elevations were read as thousands, not as decimals: {}.", digits)
            return height

    def _latitude(self, row: Row) -> float | None:
        text = self._value(row, "latitude").upper()
        if not text:
            return None
        degrees = parse_decimal(text.rstrip("°NS "))
        if abs(degrees) > 90:
            raise InputError(f"There is no latitude {degrees:g}. Write one from −90 to 90.")
        return -abs(degrees) if text.endswith("S") else degrees

    def _southern(self, row: Row) -> bool | None:
        text = fold(self._value(row, "hemisphere"))
        if text and not ("northern".startswith(text) or "southern".startswith(text)):
            raise InputError(f"“{text[:40]}” is not a hemisphere. Write north or south.")
        return text.startswith("s") if text else None

    def _layout(self) -> Layout | None:
        named = {fold(cell).replace(" ", "-") for cell in self.table.cells("layout")} - {""}
        if len(named) > 1 or not named <= set(Layout):
            self.collector.warn(f"The layout column was ignored: it should give one of {', '.join(Layout)}.")
            return None
        return Layout(named.pop()) if named else None


@contextmanager
def _naming_the_line(row: Row) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"Line {row.number}: {error}") from error


def _says_something(cell: str) -> bool:
    return cell.casefold() not in _EMPTY and yes_or_no(cell) is not False


def _split_height(text: str) -> tuple[str, str | None]:
    """The number, and its own unit if it has one."""
    found = _HEIGHT.fullmatch(text)
    unit = found and UNIT_WORDS.get("ft" if found[3] else (found[2] or "").lower())
    return (found[1], unit) if found and unit else (text, None)

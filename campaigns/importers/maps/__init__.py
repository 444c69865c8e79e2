"""Reads a map's file, in any supported format, into plain values and warnings."""

import gzip
import io
import re
import zlib
from dataclasses import replace

from campaigns.importers import tables
from campaigns.importers.maps import azgaar, table, table_columns, text_key, text_mapper, worldographer
from campaigns.importers.maps.interpreting import interpret
from campaigns.importers.maps.other_programs import GZIP, refuse_other_programs
from campaigns.importers.maps.values import Choices, FileMap, ImportedMap
from campaigns.importers.text import (
    MAX_UNPACKED_BYTES,
    check_size,
    check_unpacked_size,
    decode,
    encoding_warnings,
)
from weather.errors import InputError
from weather.grid import MAX_HEXES


def read_map(data: bytes, choices: Choices) -> ImportedMap:
    """The format is recognised by content. Raises only InputError."""
    refuse_other_programs(data)
    check_size(len(data))
    try:
        return interpret(_read(data, choices), choices)
    except tables.TooManyRowsError as error:
        limits = f"{MAX_HEXES:,} hexes, in at most {tables.MAX_ROWS:,} lines"
        raise InputError(f"The map is over the limit of {limits}. Import a part of it.") from error


def _read(data: bytes, choices: Choices) -> FileMap:
    if tables.is_workbook(data):
        return table.read(tables.read_sheets(data), choices)
    plain = _unpacked(data) if data.startswith(GZIP) else data
    found = _read_text(decode(plain), choices)
    return replace(found, warnings=[*encoding_warnings(plain), *found.warnings])


def _read_text(text: str, choices: Choices) -> FileMap:
    if not text.strip():
        raise InputError("The file is empty. Check that it is the right one.")
    if re.match(r"\s*<(?:\?xml|map\b|!DOCTYPE)", text):
        return worldographer.read(text, choices)
    check_size(len(text))
    if re.match(r'\s*(?:\{\s*["}]|\[\s*[\[\]{])', text):
        return azgaar.read(text, choices)
    if rows := _under_headings(text):
        return table.read([rows], choices)
    if not text_mapper.is_drawing(text) and text_key.looks_like(text):
        return text_key.read(text, choices)
    if text_mapper.looks_like(text):
        return text_mapper.read(text)
    return table.read([tables.read_text(text)], choices)


def _under_headings(text: str) -> list[tables.Row]:
    """The rows of a table that starts with its headings, whatever its cells of prose may look like."""
    first = text.lstrip("\n")[:5000].partition("\n")[0]
    separator = None if first.startswith(("#", "|")) else table_columns.separator_of_headings(first)
    rows = tables.read_text(f"sep={separator}\n{text}") if separator else []
    return [row._replace(number=row.number - 1) for row in rows]


def _unpacked(data: bytes) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            unpacked = file.read(MAX_UNPACKED_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError("The file is damaged or cut short. Save it again.") from error
    check_unpacked_size(len(unpacked))
    return unpacked

"""Writes a map as a CSV file that imports again unchanged."""

import csv
import io
from collections.abc import Iterable

from campaigns.escaping import TEXT_MARK, is_formula
from campaigns.importers.maps.table_keys import label_of, unmarked
from campaigns.importers.maps.values import FileHex
from weather.grid import Layout

HEADINGS = (
    "Hex",
    "Column",
    "Row",
    "Name",
    "Terrain",
    "Climate",
    "Elevation (ft)",
    "Region",
    "Hemisphere",
    "Climate from land",
    "Mud-prone",
    "Paved road",
    "Revealed",
    "Layout",
    "Description",
)


def is_export(headings: tuple[str, ...]) -> bool:
    """Older exports end with the layout."""
    return headings in (HEADINGS, HEADINGS[:-1])


def write_csv(layout: Layout, hexes: Iterable[FileHex]) -> bytes:
    """With a byte order mark, without which Excel garbles accents."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(HEADINGS)
    writer.writerows([*_cells(each), layout, _text(each.description)] for each in hexes)
    return text.getvalue().encode("utf-8-sig")


def _cells(each: FileHex) -> list[object]:
    return [
        _marked(each.label, misread=label_of(each.label, each.position) != each.label),
        *each.position,
        _text(each.name),
        each.word,
        _text(each.climate),
        each.elevation_ft,
        _text(each.region),
        "south" if each.southern else "north",
        *map(_flag, (each.climate_from_land, each.mud_prone, each.paved_road, each.revealed)),
    ]


def _text(text: str | None) -> str:
    return _marked(text, misread=unmarked(text) != text) if text else ""


def _marked(text: str, *, misread: bool) -> str:
    return TEXT_MARK + text.lstrip() if misread or is_formula(text) else text


def _flag(value: object) -> str:
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else ""

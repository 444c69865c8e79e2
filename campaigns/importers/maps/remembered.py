"""Stores the GM's choices at an import, to use again where a later file and its choices say nothing."""

from dataclasses import replace
from typing import Any

from campaigns.importers.maps.climates import Band
from campaigns.importers.maps.values import FEET_PER_UNIT, LEAVE_OUT, Choices, ImportedMap, Remembered
from weather.errors import InputError
from weather.grid import MAX_INDEX
from weather.terrain import Terrain


def from_json(stored: dict[str, Any]) -> Remembered:
    """`stored` is a campaign's `map_choices`, which is empty until its first import."""
    words, band, unit = stored.get("words", {}), stored.get("band"), stored.get("height_unit")
    columns, rows = stored.get("columns"), stored.get("rows")
    sizes = [size for size in (columns, rows) if size is not None]
    if unit not in (None, *FEET_PER_UNIT) or not all(type(n) is int and 0 < n <= MAX_INDEX for n in sizes):
        raise InputError("“map_choices” has an unknown unit or size.")
    corrections = {word: LEAVE_OUT if to == LEAVE_OUT else Terrain(to) for word, to in words.items()}
    return Remembered(corrections, None if band is None else Band(band), unit, columns, rows)


def to_json(remembered: Remembered) -> dict[str, Any]:
    return {
        "words": {word: str(to) for word, to in remembered.corrections.items()},
        "band": remembered.band and remembered.band.value,
        "height_unit": remembered.height_unit,
        "columns": remembered.columns,
        "rows": remembered.rows,
    }


def after_import(choices: Choices, imported: ImportedMap) -> Remembered:
    earlier = choices.earlier
    kept = {word: to for word, to in earlier.corrections.items() if word not in imported.forgotten}
    sized = choices if choices.columns or choices.rows else earlier
    return replace(
        earlier,
        corrections={**kept, **imported.corrections},
        band=choices.band or earlier.band,
        height_unit=choices.height_unit or earlier.height_unit,
        columns=sized.columns,
        rows=sized.rows,
    )

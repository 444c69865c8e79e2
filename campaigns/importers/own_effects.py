"""Reads and writes a set of the GM's own effects as a small spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from campaigns.escaping import marked_text, unmarked_text
from campaigns.importers.cell_words import SECRET_WORDS, UNITS_OF_WORD, yes_or_no
from campaigns.importers.tables import Row, read_sheets, sheet_warnings
from campaigns.importers.text import fold, parse_decimal
from weather.errors import InputError
from weather.overland.effects.own import OwnEffect, Time
from weather.overland.ground import Ground
from weather.overland.sky import Sky
from weather.terrain import Terrain
from weather.units import Units, nearest

HEADINGS = {
    "text": "Effect",
    "skies": "Sky",
    "feels_from_f": "Feels from (°F)",
    "feels_to_f": "Feels to (°F)",
    "wind_from_mph": "Wind from (mph)",
    "wind_to_mph": "Wind to (mph)",
    "grounds": "Ground",
    "terrains": "Terrain",
    "time": "Time",
    "secret": "Secret",
}
# The h is that of km/h.
_IGNORED_IN_HEADINGS = (*UNITS_OF_WORD, "h")
_EMPTY = ("", "any", "all", "n a")
_SEARCHED_ROWS = 30


def _by_name(members: Iterable[StrEnum]) -> dict[str, tuple[Any, ...]]:
    return {fold(member): (member,) for member in members}


_LISTS: dict[str, dict[str, tuple[Any, ...]]] = {
    "skies": _by_name(Sky)
    | {
        "rain": (Sky.DRIZZLY, Sky.RAINY),
        "drizzle": (Sky.DRIZZLY,),
        "snow": (Sky.FLURRY, Sky.SNOWY),
        "fog": (Sky.FOGGY,),
    },
    "grounds": _by_name(Ground),
    "terrains": _by_name(Terrain),
}
_TIMES = {"day": Time.DAY, "night": Time.NIGHT, "both": Time.ANY}


class EffectSet(NamedTuple):
    effects: list[OwnEffect]
    warnings: list[str]


def write_effects_table(effects: Iterable[OwnEffect]) -> bytes:
    """With a byte order mark, without which Excel garbles a minus sign."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(HEADINGS.values())
    writer.writerows([_cell(getattr(effect, name)) for name in HEADINGS] for effect in effects)
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    match value:
        case bool():
            return "yes" if value else "no"
        case tuple():
            return ", ".join(member.replace("_", " ") for member in value)
        case str():
            return marked_text(value)
    return value


def read_effects_table(data: bytes) -> EffectSet:
    """Raises only InputError."""
    for rows in read_sheets(data):
        for at, heading in enumerate(rows[:_SEARCHED_ROWS]):
            columns = {
                name: index for index, cell in enumerate(heading.cells) if (name := _field_named(cell))
            }
            if "text" in columns and len(columns) > 1:
                found = _read(heading, columns, [row for row in rows[at + 1 :] if row.cells != heading.cells])
                return found._replace(warnings=sheet_warnings(data) + found.warnings)
    raise InputError(f"No effects were found. The table needs the headings {', '.join(HEADINGS.values())}.")


def _field_named(heading: str) -> str | None:
    if _bare(heading).removesuffix("only") in SECRET_WORDS:
        return "secret"
    return next((name for name, ours in HEADINGS.items() if _bare(heading) == _bare(ours)), None)


def _bare(heading: str) -> str:
    return "".join(word for word in fold(heading).split() if word not in _IGNORED_IN_HEADINGS)


def _read(heading: Row, columns: Mapping[str, int], rows: Sequence[Row]) -> EffectSet:
    if not rows:
        raise InputError("The table has headings, but no effects under them.")
    unread = [
        f"“{cell[:40]}”" for at, cell in enumerate(heading.cells) if cell and at not in columns.values()
    ]
    effects = []
    for row in rows:
        values = {}
        try:
            for name, column in columns.items():
                if not _is_left_empty(name, row.cell(column)):
                    values[name] = _value(name, row.cell(column), heading.cell(column))
            effects.append(effect := OwnEffect(**values))
            for fault in effect.faults(Units.IMPERIAL):
                name = fault.field or name
                raise fault
        except InputError as error:
            raise InputError(
                f"Line {row.number}, under {heading.cell(columns.get(name))}: {error}"
            ) from error
    return EffectSet(
        list(dict.fromkeys(effects)), [f"Columns that were not read: {', '.join(unread)}."] if unread else []
    )


def _is_left_empty(name: str, cell: str) -> bool:
    """Under Secret, a symbol other than a dash may be meant to hide the effect."""
    if name == "secret" and not fold(cell):
        return not cell.strip("-–—")
    return name != "text" and fold(cell) in _EMPTY


def _value(name: str, cell: str, heading: str) -> Any:
    if name == "text":
        return unmarked_text(cell)
    if known := _LISTS.get(name):
        words = filter(None, map(fold, re.split(r"[,;/|]| or ", cell)))
        chosen = {member for word in words for member in _one_of(word, known)}
        return tuple(member for member in (*Sky, *Ground, *Terrain) if member in chosen)
    if name == "time":
        return _one_of(fold(cell), _TIMES)
    if name == "secret":
        if (answer := yes_or_no(cell)) is None:
            raise InputError(f"“{cell[:40]}” is unclear. Write yes or no.")
        return answer
    number = re.sub(r" ?(?:° ?[FC]?|[FC]|mph|km/?h)$", "", cell, flags=re.IGNORECASE)
    # A unit in the cell wins over one in the heading.
    marks = reversed(fold(f"{heading} {cell.removeprefix(number)}").split())
    units = next((UNITS_OF_WORD[word] for word in marks if word in UNITS_OF_WORD), Units.IMPERIAL)
    figure = parse_decimal(number)
    return units.to_fahrenheit(figure) if name.endswith("_f") else nearest(units.to_miles(figure))


def _one_of(word: str, known: Mapping[str, Any]) -> Any:
    if word not in known:
        raise InputError(f"“{word[:40]}” is unknown. Write one of: {', '.join(known)}.")
    return known[word]

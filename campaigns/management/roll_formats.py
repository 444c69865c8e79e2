"""The three ways that `roll` prints its rows."""

import csv
import json
from collections.abc import Iterable, Iterator
from io import StringIO
from typing import Any

from weather.overland.forecast import Outlook
from weather.overland.travel import factor_text

Rows = Iterable[dict[str, Any]]
# The forecast's columns in two groups: those of version 1.0.0, and those added since.
_FIRST_ADDED = Outlook._fields.index("low_from_f")
FORECAST_COLUMNS = (Outlook._fields[1:_FIRST_ADDED], Outlook._fields[_FIRST_ADDED:])
STORY_COLUMNS = ("thunder", "headline", "sentence")


def as_json(rows: Rows) -> Iterator[str]:
    for index, row in enumerate(rows):
        yield (",\n" if index else "[\n") + json.dumps(row)
    yield "\n]\n"


def as_csv(rows: Rows) -> Iterator[str]:
    for index, row in enumerate(map(_flat, rows)):
        lines = StringIO()
        csv.writer(lines, lineterminator="\n").writerows([row.values()] if index else [row, row.values()])
        yield lines.getvalue()


def _flat(row: dict[str, Any]) -> dict[str, Any]:
    """Columns that were added later come after every day's earlier ones, which keep their places."""
    outlooks = row.pop("forecast", [])
    story = {key: row.pop(key) for key in STORY_COLUMNS if key in row}
    if "effects" in row:
        story["effects"] = "; ".join(map("{subject} {value} ({cause})".format_map, row.pop("effects")))
    for keys in FORECAST_COLUMNS:
        row |= {f"forecast_{one['days_ahead']}_{key}": one[key] for one in outlooks for key in keys}
    return row | story


def as_table(rows: Rows) -> Iterator[str]:
    days = [_cells(row) for row in rows]
    widths = {heading: max(len(heading), *(len(day[heading]) for day in days)) for heading in days[0]}
    headings = {heading: heading for heading in widths}
    rules = {heading: "─" * width for heading, width in widths.items()}
    for cells in (headings, rules, *days):
        yield "  ".join(cells[heading].ljust(width) for heading, width in widths.items()).rstrip() + "\n"


def _cells(row: dict[str, Any]) -> dict[str, str]:
    travel = row["travel_factor"]
    cells = {
        "Day": str(row["day"]),
        "Dice": "{temperature_dice:2} {precipitation_dice:2} {wind_dice:2}".format_map(row),
        "°F": "{high_f}/{low_f}".format_map(row),
        "Feels": "{feels_high_f}/{feels_low_f}".format_map(row),
        "Sky": row["sky"].label,
        "Wind": "{wind_from} {wind_mph} mph".format_map(row) if row["wind_mph"] else "Calm",
        "Ground": row["ground"].label if row["ground"] else "",
        "Travel": f"×{factor_text(travel)}" if travel else "",
        "Disease": "check" if row["disease_check"] else "",
    }
    told = "{wet_chance:.0%} wet, {high_from_f} to {high_to_f}, {slowed_chance:.0%} slow"
    cells |= {f"Day +{one['days_ahead']}": told.format_map(one) for one in row.get("forecast", [])}
    if "headline" in row:
        cells |= {"Headline": row["headline"], "Words": row["sentence"]}
    if "effects" in row:
        cells["Effects"] = " · ".join(map("{subject} {value}".format_map, row["effects"]))
    return cells


FORMATS = {"table": as_table, "csv": as_csv, "json": as_json}

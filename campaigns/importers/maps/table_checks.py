"""Refuses a table that lists something other than hexes, such as days, people or encounters."""

import re
from itertools import pairwise

from campaigns.importers.maps.table_columns import Table
from campaigns.importers.maps.terrain_words import meaning_of
from campaigns.importers.tables import Row
from campaigns.importers.text import fold
from weather.errors import InputError
from weather.grid import MAX_HEXES, Layout, Position

_SEARCHED_ROWS = 5
_SAMPLED_ROWS = 50
_TIMES = {"date", "day", "weekday", "month"}
_WEATHER = {"weather", "sky", "temp", "temperature", "high", "wind", "precipitation"}
_WEATHER_WORD = re.compile(
    r"(?:rain|snow|wind|cloud|storm|mist|sleet|chill|frost|shower)[sy]?|fog(?:gy)?|sun(?:ny)?|drizzl[ey]"
    r"|overcast|cold|cool|mild|warm|hot|freezing|breez[ey]|snowflakes|thunder(?:storms?)?|blizzard|clear|calm"
)
_LOG_CURE = "A weather log is imported under “Bring your campaign”, or with hexcast import-log."
_HEX_HEADING = re.compile(r"hex|xxyy|coord")
_CURE = "A map has a row for each hex, under headings such as Hex and Terrain, with numbers such as 0104."


def _refusal(cause: str, cure: str = _CURE) -> InputError:
    return InputError(f"The table does not seem to list hexes: {cause}. {cure}")


def refuse_log_by_headings(rows: list[Row]) -> None:
    for row in rows[:_SEARCHED_ROWS]:
        headings = [fold(cell) for cell in row.cells]
        if _TIMES.intersection(headings) and _WEATHER & {each.partition(" ")[0] for each in headings}:
            raise _a_log()


def refuse_log_by_words(rows: list[Row]) -> None:
    """For a table that gives no terrain: a log without headings is known by its words for weather."""
    rows = rows[:_SAMPLED_ROWS]
    if 2 * sum(any(map(_is_weather, row.cells)) for row in rows) > len(rows):
        raise _a_log()


def _is_weather(cell: str) -> bool:
    words = fold(cell[:100]).split()
    return bool(words) and 2 * sum(bool(_WEATHER_WORD.fullmatch(word)) for word in words) >= len(words)


def _a_log() -> InputError:
    return _refusal("it lists days and their weather", _LOG_CURE)


def check_keys(table: Table) -> None:
    """Under a heading such as Id, or none, refuses numbers unless the other columns suggest hexes."""
    if not table.headings and not _describes_land(table):
        refuse_log_by_words(table.rows)
    if table.has_coordinates or _HEX_HEADING.match(fold(table.heading("key"))):
        return
    keys = [key for key in table.cells("key") if key[:1].isdigit()]
    if _are_rolls(keys):
        raise _refusal(f"{keys[0]} and {keys[1]} look like rolls of dice")
    if table.headings and _are_serial(keys):
        raise _refusal(f"the numbers under “{table.heading('key')[:40]}” only count its rows")
    if not _describes_land(table) and not any(key.startswith("0") for key in keys):
        raise _refusal("it has no Hex column, and no terrains or climates")


def check_places(table: Table, positions: set[Position], unplaced: int) -> None:
    """`unplaced` counts the rows that have something else where a hex's number should be."""
    if _describes_land(table):
        return
    if positions and unplaced > max(len(positions), 2):
        raise _refusal(f"{unplaced:,} of its rows name none")
    if table.has_coordinates and _are_scattered(positions):
        raise _refusal("its places lie far apart, like points on a picture")


def _describes_land(table: Table) -> bool:
    """Whether it has terrains or climates. A column headed Type may hold anything, so its cells decide."""
    if fold(table.heading("terrain")) == "type" and "climate" not in table.columns:
        words = {cell[:100] for cell in table.cells("terrain")} - {""}
        return 2 * sum(meaning_of(word) is not None for word in words) >= len(words)
    return "terrain" in table.columns or "climate" in table.columns


def _are_rolls(keys: list[str]) -> bool:
    """As in 1-2, 3, 4-6."""
    spans = [re.fullmatch(r"([0-9]{1,3})(?: ?[-–] ?([0-9]{1,3}))?", key) for key in keys]
    ends = [(int(span[1]), int(span[2] or span[1])) for span in spans if span]
    in_a_row = all(first <= last == following - 1 for (first, last), (following, _) in pairwise(ends))
    return len(ends) == len(keys) > 1 and in_a_row and any(first < last for first, last in ends)


def _are_serial(keys: list[str]) -> bool:
    """1, 2, 3 or 1000, 1001, 1002. A map of some size has a jump between its columns."""
    if not keys or not all(re.fullmatch(r"0|[1-9][0-9]{0,8}", key) for key in keys):
        return False
    numbers = sorted({int(key) for key in keys})
    unbroken = len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1
    return numbers[-1] < 100 or unbroken


def _are_scattered(positions: set[Position]) -> bool:
    if len(positions) < 3:
        return False
    wide, high = (max(axis) - min(axis) for axis in zip(*positions, strict=True))
    touching = (near in positions for each in positions for near in Layout.FLAT_EVEN.neighbours(each))
    return wide * high > MAX_HEXES and not any(touching)

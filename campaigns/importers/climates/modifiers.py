"""Reads and writes a table of climates' modifiers.

A line holds a code and sixteen numbers, or a code, a season and four. Headings, where there are any, give the
order of the seasons and of the four modifiers.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import takewhile

from campaigns.importers.climates.headings import PROSE_HEADINGS, SEASON_WORDS, Headings, is_label
from campaigns.importers.tables import Row
from campaigns.importers.text import fold, parse_number
from weather.climate import Climate, parse_code
from weather.climate.climate import checked_modifiers
from weather.errors import InputError
from weather.overland.inputs import Modifiers
from weather.season import SEASONS, Season

Table = dict[str, dict[Season, Modifiers]]

MAX_LINES = 2_000
MAX_LINE_LENGTH = 2_000
_WIDTH = len(Modifiers._fields)
_NUMBER = re.compile(r"(?:[-+−\u2010-\u2014] ?)?[0-9]+(?:\.[0-9]+)?")
# A spreadsheet's error, and an accountant's ways of writing a negative.
_DOUBTFUL = re.compile(r"#DIV/0!|\([1-9][0-9]?(?:[.,]0+)?\)|[0-9.,]+[-−]")
_MISTYPED = re.compile(r"[-+−]?(?:[0-9]+(?:[^\W\d]+|\?)|[lIO][0-9])")
_CODE = re.compile(r"[^\W\d_][\w-]*")
_SHAPE = "Give each line a code and 16 modifiers, or a code, a season and 4: day, night, precipitation, wind."


def write_table(climates: Iterable[Climate]) -> str:
    """Codes and numbers only, so nothing needs quoting and no spreadsheet takes a cell for a formula."""
    lines = [["code", *(f"{season} {name}" for season in SEASONS for name in Modifiers._fields)]]
    lines += [[climate.code, *(str(n) for season in climate.table for n in season)] for climate in climates]
    return "".join(",".join(line) + "\r\n" for line in lines)


def read_table(rows: list[Row], codes: Iterable[str]) -> Table:
    """The modifiers that the rows give for any of `codes`."""
    if len(rows) > MAX_LINES:
        raise InputError(f"The table is over the limit of {MAX_LINES:,} lines. {_SHAPE}")
    reader = _Reader({code.casefold(): code for code in codes})
    for row in rows:
        try:
            reader.read(row)
        except InputError as error:
            raise InputError(f"Line {row.number}: {error}") from error
    if not reader.table:
        raise InputError(f"No line holds a climate's modifiers. {_SHAPE}")
    return reader.table


@dataclass
class _Reader:
    known: Mapping[str, str]
    table: Table = field(default_factory=dict)
    # What the lines so far have said about the lines to come.
    headings: Headings = field(default_factory=Headings)
    prose_columns: set[int] = field(default_factory=set)
    codes_above: list[str] = field(default_factory=list)
    season_above: Season | None = None

    def read(self, row: Row) -> None:
        line = row.cells
        if sum(map(len, line)) > MAX_LINE_LENGTH:
            raise InputError(f"It is over the limit of {MAX_LINE_LENGTH:,} characters. {_SHAPE}")
        cells = [cell for column, cell in enumerate(line) if column not in self.prose_columns]
        codes, rest = _take_codes(cells, self.known)
        numbers = [number for cell in rest for number in _numbers(cell)]
        names_a_code = any(cell.casefold() in self.known for cell in cells)
        # A title or a footer may hold a number or two, but a short line of the table is a mistake.
        if len(numbers) >= _WIDTH or (numbers and (names_a_code or self._is_in_table(codes, rest))):
            self._read_modifiers(codes, rest, numbers)
        elif names_a_code:
            _check_cells(rest)
            self.codes_above = codes
        else:
            self._read_heading(row)

    def _is_in_table(self, codes: list[str], cells: list[str]) -> bool:
        opens_with_season = fold(" ".join(cells)).partition(" ")[0] in SEASON_WORDS
        if codes:
            return bool(self.table or self.season_above or opens_with_season)
        has_season = opens_with_season or any(fold(cell) in SEASON_WORDS for cell in cells)
        return bool(self.codes_above) and has_season and (len(cells) > 1 or _are_small(cells))

    def _read_heading(self, row: Row) -> None:
        words = fold(" ".join(row.cells)).split()
        seasons = {SEASON_WORDS[word] for word in words if word in SEASON_WORDS}
        if len(seasons) == 1 and len(words) <= 2:
            self.season_above = seasons.pop()
        self.headings = self.headings.after(row)
        prose = {n for n, cell in enumerate(row.cells) if fold(cell) in PROSE_HEADINGS}
        if prose and len(row.cells) > 2:
            self.prose_columns = prose

    def _read_modifiers(self, codes: list[str], cells: list[str], numbers: list[float]) -> None:
        _check_cells(cells)
        by_season = self._by_season(cells, numbers)
        self.codes_above = codes or self._codes_of_a_line_without(cells, len(by_season))
        for code in self.codes_above:
            for season, named in by_season.items():
                modifiers = checked_modifiers(
                    [named[name] for name in Modifiers._fields], f"{code} in {season}"
                )
                if self.table.setdefault(code, {}).setdefault(season, modifiers) != modifiers:
                    raise InputError(f"{code} in {season} is given twice, differently. Remove one.")

    def _by_season(self, cells: list[str], numbers: list[float]) -> dict[Season, dict[str, float]]:
        headings = self.headings.with_labels(_NUMBER.split(" ".join(cells))[:-1])
        if len(numbers) == _WIDTH and (season := self._season_of(cells)):
            return {season: dict(zip(headings.modifiers(), numbers, strict=True))}
        if len(numbers) == _WIDTH:
            raise InputError(f"It names no season. {_SHAPE}")
        if len(numbers) != _WIDTH * len(SEASONS):
            typed = " ".join(cells).split()
            strays = [
                f", and “{word[:20]}” is not one" for word in _between_numbers(typed) if not is_label(word)
            ]
            raise InputError(f"It has {len(numbers)} numbers{''.join(strays[:1])}. {_SHAPE}")
        by_season: dict[Season, dict[str, float]] = {}
        for (season, name), number in zip(headings.columns(), numbers, strict=True):
            by_season.setdefault(season, {})[name] = number
        return by_season

    def _season_of(self, cells: list[str]) -> Season | None:
        """A climate's name may hold a season too, so the word must stand alone or just before the numbers."""
        alone = [fold(cell) for cell in cells if fold(cell) in SEASON_WORDS]
        if alone:
            return SEASON_WORDS[alone[0]]
        before_numbers = fold(_NUMBER.split(" ".join(cells))[0]).rpartition(" ")[2]
        return self.season_above or SEASON_WORDS.get(before_numbers)

    def _codes_of_a_line_without(self, cells: list[str], seasons: int) -> list[str]:
        """A merged cell leaves the code on the first of its seasons' lines only."""
        words = [word for word in _CODE.findall(" ".join(cells)) if fold(word) not in SEASON_WORDS]
        if words:
            return [parse_code(words[0], self.known.values())]
        if not self.codes_above or (seasons > 1 and self.codes_above[0] in self.table):
            raise InputError(f"It names no climate. {_SHAPE}")
        return self.codes_above


def _take_codes(cells: list[str], known: Mapping[str, str]) -> tuple[list[str], list[str]]:
    """The codes that open a cell, or stand in brackets in it, and the line without them."""
    for column, cell in sorted(enumerate(cells), key=lambda each: each[1].casefold() not in known):
        words = re.findall(r"\(([\w-]+)\)", cell)[:1]
        if not (words and words[0].casefold() in known):
            words = list(takewhile(lambda word: word.casefold() in known, _CODE.findall(cell)))
        if words:
            for word in words:
                cell = cell.replace(word, "", 1)
            return [known[word.casefold()] for word in words], [*cells[:column], cell, *cells[column + 1 :]]
    return [], cells


def _numbers(cell: str) -> list[float]:
    if _DOUBTFUL.fullmatch(cell):
        raise InputError(f"“{cell}” is not a plain number. Write it as 3 or −3.")
    try:
        return [parse_number(cell)]
    except InputError:
        return [parse_number(text, decimal_mark=".") for text in _NUMBER.findall(cell)]


def _between_numbers(words: list[str]) -> list[str]:
    numbered = [n for n, word in enumerate(words) if _NUMBER.search(word)]
    return [word for word in words[numbered[0] : numbered[-1]] if not _NUMBER.search(word)]


def _are_small(cells: list[str]) -> bool:
    """Whether every number is small enough to be a modifier, unlike the year in "Winter 2024"."""
    return all(abs(number) < 100 for cell in cells for number in _numbers(cell))


def _check_cells(cells: list[str]) -> None:
    """From a line's season or first number to its last, a cell holds a number or a label."""
    numbered = [n for n, cell in enumerate(cells) if any(map(str.isdecimal, cell))]
    seasons = [n for n, cell in enumerate(cells) if fold(cell) in SEASON_WORDS]
    plain = [n for n in numbered if _NUMBER.fullmatch(cells[n])]
    first = min([*plain[:1], *seasons[:1]], default=len(cells))
    last = max([*plain[-1:], *(n + _WIDTH for n in seasons[:1])], default=0)
    for n, cell in enumerate(cells):
        is_stray = first <= n <= last and cell and n not in numbered and not is_label(cell)
        if is_stray or (n >= first and _MISTYPED.fullmatch(cell)):
            raise InputError(f"“{cell[:20]}” is not a number. Write it as 3 or −3.")

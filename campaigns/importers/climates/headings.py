"""The order of the numbers in a table of modifiers, as its headings give it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, product, takewhile
from typing import TypeVar

from campaigns.importers.tables import Row
from campaigns.importers.text import fold
from weather.errors import InputError
from weather.overland.inputs import Modifiers
from weather.season import SEASONS, Season

T = TypeVar("T")

SEASON_WORDS = {
    **dict.fromkeys(("winter", "wint", "win", "wi"), Season.WINTER),
    **dict.fromkeys(("spring", "spr", "sp"), Season.SPRING),
    **dict.fromkeys(("summer", "summ", "sum", "su"), Season.SUMMER),
    **dict.fromkeys(("autumn", "aut", "au", "fall", "fal", "fa"), Season.AUTUMN),
}
PROSE_HEADINGS = {"name", "climate name", "description", "note", "notes", "comment", "comments", "page"}
_MODIFIER_WORDS = {
    **dict.fromkeys(("day", "daytime", "d", "high", "highs", "hi", "max", "maximum", "tmax"), "day"),
    **dict.fromkeys(("night", "nighttime", "n", "low", "lows", "lo", "min", "minimum", "tmin"), "night"),
    **dict.fromkeys(
        ("precipitation", "precip", "prec", "p", "rain", "rainfall", "r", "sky"), "precipitation"
    ),
    **dict.fromkeys(("wind", "winds", "wnd", "w"), "wind"),
}
_TEMPERATURE_WORDS = {"temperature", "temperatures", "temp", "temps", "t"}
_ROW_LABELS = {"code", "climate", "koppen", "koppen code", "climate code", "season", *PROSE_HEADINGS}
_GROUP = len(Modifiers._fields)
_COLUMNS = _GROUP * len(SEASONS)


@dataclass(frozen=True, slots=True)
class Headings:
    """Seasons and modifiers are each listed once, or once for every column, or are not given."""

    seasons: tuple[Season, ...] = ()
    names: tuple[str, ...] = ()
    not_understood: Row | None = None

    def after(self, row: Row) -> "Headings":
        """The headings after reading a line without modifiers: a heading, a title or a remark."""
        cells = [words for cell in row.cells if (words := fold(cell)) and words not in _ROW_LABELS]
        seasons, names = _mentions(cells)
        given = Headings(_order(seasons), _order(names))
        if set(names) == {"day", "night"} and self.names:
            # The line under a "Temperature" that spans two columns.
            halves = iter(names[:2] * len(self.names))
            names = [next(halves) if name in ("day", "night") else name for name in self.names]
            return replace(self, names=tuple(names))
        # So many different headings must each name both a season and a modifier.
        must_give_both = len({cell for cell in cells if any(_mentions([cell]))}) > _COLUMNS // 2
        if given.seasons or given.names:
            understood = bool(given.seasons and given.names) or not (must_give_both or (seasons and names))
        else:
            understood = not _looks_like_headings(row, cells)
        if not understood:
            return replace(given, not_understood=row)
        return replace(self, seasons=given.seasons or self.seasons, names=given.names or self.names)

    def with_labels(self, texts: list[str]) -> "Headings":
        """For a line that labels its own numbers, as in `W+1 P+2 T-1/-3`. `texts` stand before each."""
        first = reversed(list(takewhile(is_label, reversed(fold(texts[0]).split()))))
        seasons, names = _mentions([" ".join([*first, *map(fold, texts[1:])])])
        return replace(self, seasons=_order(seasons) or self.seasons, names=_order(names) or self.names)

    def modifiers(self) -> Sequence[str]:
        """The order of the four modifiers, in a line that holds one season."""
        self._check(bool(self.names))
        return list(dict.fromkeys(self.names)) or Modifiers._fields

    def columns(self) -> list[tuple[Season, str]]:
        """The season and modifier of each number, in a line that holds all four seasons."""
        self._check(bool(self.names and self.seasons))
        seasons, names = self.seasons or SEASONS, self.names or Modifiers._fields
        if len(seasons) == len(names) == _GROUP:
            return list(product(seasons, names))
        seasons = seasons if len(seasons) == _COLUMNS else _in_turn(seasons, beside=names)
        names = names if len(names) == _COLUMNS else _in_turn(names, beside=seasons)
        columns = list(zip(seasons, names, strict=True))
        if len(set(columns)) < _COLUMNS:
            raise InputError("The headings above it name a season’s modifier twice. Give each one column.")
        return columns

    def _check(self, order_is_given: bool) -> None:
        if self.not_understood and not order_is_given:
            number, cells = self.not_understood
            shown = ", ".join(filter(None, cells))[:80]
            raise InputError(
                f"Its headings, on line {number}, are not understood: “{shown}”. Call the modifiers day, "
                "night, precipitation and wind, and the seasons winter, spring, summer and autumn. "
                "If they are in that order, you can delete the headings."
            )


def is_label(text: str) -> bool:
    """Whether it only names seasons or modifiers, or is a mark that parts them."""
    known = (SEASON_WORDS, _MODIFIER_WORDS, _TEMPERATURE_WORDS)
    return text in ("|", "/") or (
        bool(fold(text)) and all(any(w in each for each in known) for w in fold(text).split())
    )


def _mentions(cells: list[str]) -> tuple[list[Season], list[str]]:
    """The seasons and modifiers in folded cells, in order. A bare "temperature" stands for day and night."""
    is_bare = "night" not in map(_MODIFIER_WORDS.get, " ".join(cells).split())
    seasons: list[Season] = []
    names: list[str] = []
    for words in map(str.split, cells):
        named = []
        for word in words:
            if word in _MODIFIER_WORDS:
                named.append(_MODIFIER_WORDS[word])
            elif word in _TEMPERATURE_WORDS and is_bare:
                named += ["day", "night"]
        own = [SEASON_WORDS[word] for word in words if word in SEASON_WORDS]
        if len(own) <= 1:
            named = [name for name, _ in groupby(named)]
            own *= max(len(named), 1)
        seasons += own
        names += named
    return seasons, names


def _order(mentions: list[T]) -> tuple[T, ...]:
    """The order in which four seasons or modifiers are mentioned, or () unless all four are."""
    counts = Counter(mentions)
    if len(counts) != _GROUP:
        return ()
    if set(counts.values()) == {_GROUP}:
        return tuple(mentions)
    # The last mention counts, because a name or title that comes first may hold one of the words.
    return tuple(reversed(dict.fromkeys(reversed(mentions))))


def _in_turn(four: Sequence[T], *, beside: Sequence[object]) -> tuple[T, ...]:
    """For each of sixteen columns: the first of `four` where its heading first occurs, and so on."""
    return tuple(four[beside[:n].count(heading)] for n, heading in enumerate(beside))


def _looks_like_headings(row: Row, cells: list[str]) -> bool:
    if len(row.cells) > 1:
        return len(cells) >= _GROUP or sum(map(is_label, cells)) > 1
    words = fold(row.cells[0]).split()
    return len(words) >= _GROUP and (words[0] == "code" or sum(map(is_label, words)) * 2 >= len(words))

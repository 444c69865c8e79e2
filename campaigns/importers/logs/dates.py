"""Gives each row of a log its day, by its date or by counting."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from campaigns.importers.logs.date_cells import FROM_EXCEL, IN_FIGURES, count_in, joined_date
from campaigns.importers.logs.date_columns import date_texts
from campaigns.importers.logs.values import Choices, Line, Surroundings, Table
from campaigns.importers.text import fold
from weather.calendar import Calendar
from weather.errors import InputError

# A date without a year may lie this share of a year before the row above it. Any more, and it is next year's.
_BACKWARD_SHARE = 0.1


class UndatedError(InputError):
    """`likely_start` would make the log end on the eve of the party's first day."""

    def __init__(self, likely_start: int, calendar: Calendar) -> None:
        super().__init__(
            "The log has no dates. Give the date of its first row: "
            f"from {calendar.label(likely_start)}, it ends where the party’s journal begins.",
            field="start",
        )
        self.likely_start = likely_start


class Dates(NamedTuple):
    days: list[int | None]
    """For each line; None where it has no date of its own."""
    lack_years: bool = False
    warning: str = ""
    """Given if they could be read another way."""


class _Dated(NamedTuple):
    """A line's date. `text` is what the calendar parses, and `typed` what an error shows."""

    at: int
    text: str
    typed: str


def date_lines(table: Table, lines: Sequence[Line], choices: Choices, around: Surroundings) -> Dates:
    texts = list(date_texts(table, lines, around))
    counts = [count_in(text) for text in texts if text]
    if choices.start is None and None in counts:
        return _Reader(lines, choices.year, around).read(texts)
    offsets = _offsets(texts)
    if choices.start is None:
        raise UndatedError(around.first_day - 1 - max(filter(None, offsets), default=0), around.calendar)
    return Dates([None if offset is None else choices.start + offset for offset in offsets])


def _offsets(texts: Sequence[str]) -> list[int | None]:
    """Days since the first row. A column that counts the days keeps its gaps."""
    counts = [count_in(text) for text in texts]
    given = [count for count in counts if count is not None]
    if given and len(given) == sum(map(bool, texts)) and given == sorted(given) and counts[0] is not None:
        return [None if count is None else count - given[0] for count in counts]
    return list(range(len(texts)))


class _Reader:
    def __init__(self, lines: Sequence[Line], year: int | None, around: Surroundings) -> None:
        self.lines, self.year, self.around, self.calendar = lines, year, around, around.calendar
        self.year_days = around.calendar.common_year_days

    def read(self, texts: Sequence[str]) -> Dates:
        """3/5 may be in March or in May: the reading that makes the shorter log counts."""
        readings, refusals = [], []
        orders = (True, False) if any(map(IN_FIGURES.fullmatch, texts)) else (True,)
        for day_first in orders:
            try:
                readings.append(self._days_of([self._spelt_out(text, day_first) for text in texts], texts))
            except _BadDateError as refusal:
                refusals.append(refusal)
        if not readings:
            raise InputError(str(max(refusals, key=lambda refusal: refusal.rows_read)))
        best = min(readings, key=lambda dates: _length([day for day in dates.days if day is not None]))
        for text, one, other, day in zip(texts, readings[0].days, readings[-1].days, best.days, strict=True):
            if day is not None and one != other:
                warning = f"“{text}” is read as {self.calendar.label(day)}. If not, write year-month-day."
                return best._replace(warning=warning)
        return best

    def _spelt_out(self, text: str, day_first: bool) -> str:
        if excel := FROM_EXCEL.fullmatch(text):
            return f"{excel[1]} {excel[2]} {self._whole_year(excel[3] or '')}".strip()
        found = IN_FIGURES.fullmatch(text)
        if not found or (found[3] == "-" and len(found[4]) <= len("31")):
            return text  # With hyphens and no long year, it is year-month-day.
        day, month = found.group(1, 2) if day_first else found.group(2, 1)
        return joined_date(int(day), month, self._whole_year(found[4] or ""), self.calendar)

    def _whole_year(self, year: str) -> str:
        """Two figures stand for the nearest year that ends in them."""
        now = self.calendar.reckoning.year_and_name(self.calendar.date(self.around.today))[0]
        return str(now + (int(year) - now + 50) % 100 - 50) if len(year) == len("24") and now > 99 else year

    def _days_of(self, texts: Sequence[str], typed: Sequence[str]) -> Dates:
        dated = [_Dated(at, text, typed[at]) for at, text in enumerate(texts) if text]
        near = self._parse(dated[0], self.around.today)
        # A date without a year moves with the day that it is looked for near.
        lack_years = near != self._parse(dated[0], near + 2 * self.year_days)
        if lack_years:
            opening = [self._parse(each, near) for each in dated[:10]]
            if sum(later - earlier < 0 for earlier, later in pairwise(opening)) * 2 >= len(opening):
                dated.reverse()  # The newest day is at the top.
            near = self._likely_start(dated)
        days = dict(zip((each.at for each in dated), self._following(dated, near, lack_years), strict=True))
        return Dates([days.get(at) for at in range(len(texts))], lack_years)

    def _likely_start(self, dated: Sequence[_Dated]) -> int:
        """The first day of a log whose dates have no years.

        It is in the year that the GM gave. Otherwise the log ends just before the party's first day, or
        starts just after today, whichever its dates fit better.
        """
        if self.year is not None:
            return self._parse(dated[0]._replace(text=f"{dated[0].text} {self.year}"), self.around.today)
        ahead = self._parse(dated[0], self.around.today)
        length = _length(list(self._following(dated, ahead, strict=False)))
        end = self._parse(dated[-1], self.around.today - self.year_days // 2 + 1)
        is_past = abs(end - self.around.first_day + 1) <= abs(ahead - self.around.today - 1)
        return self._parse(dated[0], end - length) if is_past else ahead

    def _following(self, dated: Sequence[_Dated], start: int, strict: bool) -> Iterator[int]:
        """Each date's day, looked for in the year after the one before.

        A leap day that its year lacks is refused if `strict`, and otherwise taken as the next day.
        """
        yield (day := start)
        for each in dated[1:]:
            found = self._parse(each, day + round(self.year_days * (0.5 - _BACKWARD_SHARE)))
            far = abs(found - day) > self.year_days
            if far and found != self._parse(each, found + 9 * self.year_days) and not _has_year(each.text):
                if strict:
                    cause = f"{self.calendar.year_name(day)} has no “{each.typed}”. Give the first row’s year"
                    raise _BadDateError(self.lines[each.at], f"{cause}.", each.at)
                found = day + 1
            yield (day := found)

    def _parse(self, dated: _Dated, near: int) -> int:
        at, text, typed = dated
        try:
            if count_in(text) is not None or fold(text) in ("today", "tomorrow", "yesterday"):
                raise InputError(f"“{typed}” names no month.")
            return self.calendar.parse(text, near)
        except InputError as error:
            cause = str(error) if text == typed else f"“{typed[:60]}” cannot be read as a date. {error}"
            cure = " If the log is in another calendar, bring that in first, or give the first row’s date."
            raise _BadDateError(self.lines[at], cause + (cure if at == 0 else ""), at) from error


class _BadDateError(Exception):
    def __init__(self, line: Line, cause: str, rows_read: int) -> None:
        super().__init__(f"In {line}: {cause}")
        self.rows_read = rows_read


def _has_year(text: str) -> bool:
    return len(re.findall("[0-9]+", text)) > 1


def _length(days: Sequence[int]) -> int:
    return max(days) - min(days)


def filled_in(days: Sequence[int | None], has_weather: Sequence[bool]) -> list[int]:
    """Undated rows with weather are the next days, if there is room. Any other adds to the day above."""
    filled: list[int] = []
    for is_dated, group in groupby(range(len(days)), lambda at: days[at] is not None):
        run = list(group)
        if is_dated:
            filled += [days[at] or 0 for at in run]
            continue
        following = days[run[-1] + 1] if run[-1] + 1 < len(days) else None
        needed = sum(has_weather[at] for at in run)
        day = filled[-1] if filled else (following or 0) - needed - 1
        has_room = following is None or following - day > needed
        for at in run:
            day += has_room and has_weather[at]
            filled.append(day)
    return filled

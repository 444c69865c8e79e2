"""Gives each row of a log its day, from one column of dates, from several, or by counting."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date as earthly_date
from datetime import timedelta
from itertools import groupby, pairwise
from typing import NamedTuple

from campaigns.importers.logs.values import Choices, Line, Role, Surroundings, Table
from campaigns.importers.text import fold
from weather.calendar import EARTH, Calendar
from weather.errors import InputError

_TIME = re.compile(r"[ T]\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AP]M|Z)?$", re.IGNORECASE)
_IN_FIGURES = re.compile(r"([0-9]{1,2}) ?[/.-] ?([0-9]{1,2})(?: ?([/.-]) ?([0-9]{1,9})|\.)?")
_FROM_EXCEL = re.compile(r"([0-9]{1,2})-([^\W\d]+)(?:-([0-9]{1,9}))?")
_COUNT = re.compile(r"(?:day|d|#)? ?(-?[0-9]{1,9})(?:st|nd|rd|th|\.0?)?", re.IGNORECASE)
_YEAR = re.compile(r"(?:year )?([-−]?[0-9]{1,9})", re.IGNORECASE)
# A date without a year may lie this share of a year before the row above it. Any more, and it is next year's.
_BACKWARD_SHARE = 0.1
_DAY_ZERO_IN_SPREADSHEETS = earthly_date(1899, 12, 30)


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
    doubt: str = ""
    """A warning, if they could be read another way."""


def count_in(text: str) -> int | None:
    """The number in "12", "12th" or "Day 12"."""
    return int(found[1]) if (found := _COUNT.fullmatch(text)) else None


def is_date(text: str, calendar: Calendar, near: int) -> bool:
    if count_in(text) is not None:
        return False
    with suppress(InputError):
        return bool(_IN_FIGURES.fullmatch(_TIME.sub("", text)) or [calendar.parse(_plain(text), near)])
    return False


def is_month(text: str, calendar: Calendar, near: int) -> bool:
    """Whether it names a month, with or without its year."""
    return any(map(str.isalpha, text)) and is_date(f"1 {text}", calendar, near)


def date_lines(table: Table, lines: Sequence[Line], choices: Choices, around: Surroundings) -> Dates:
    texts = list(_date_texts(table, lines, around))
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


def _date_texts(table: Table, lines: Sequence[Line], around: Surroundings) -> Iterator[str]:
    """Each line's date as one text. A month or a year holds until the next, as in merged cells."""
    columns = [table.index(role) for role in (Role.DATE, Role.DAY, Role.MONTH, Role.YEAR)]
    titles, month, year = _titles(table, lines, around), "", ""
    for line in lines:
        date, day, own_month, own_year = map(line.row.cell, columns)
        titled_month, titled_year = titles.get((line.sheet, line.row.number), ("", ""))
        month, year = own_month or titled_month or month, own_year or titled_year or year
        text = _TIME.sub("", _from_serial(date, around.calendar) or day)
        if (number := count_in(text)) is not None and month:
            yield _joined(number, month, year, around.calendar)
        elif text or own_month:
            # A feast day between months has a name and no number.
            yield _with_year(text or own_month, own_year or year, around)
        else:
            yield ""


def _from_serial(text: str, calendar: Calendar) -> str:
    """A spreadsheet may save a date on Earth as its own count of days."""
    if calendar.months == EARTH.months and re.fullmatch("[2-7][0-9]{4}", text):
        return str(_DAY_ZERO_IN_SPREADSHEETS + timedelta(days=int(text)))
    return text


def _titles(
    table: Table, lines: Sequence[Line], around: Surroundings
) -> dict[tuple[str, int], tuple[str, str]]:
    """The month and year that a sheet's name, or a row to itself, gives to the line below."""
    titles: dict[tuple[str, int], tuple[str, str]] = {}
    days = {(line.sheet, line.row.number) for line in lines}
    month, year, sheet = "", "", None
    for line in table.lines:
        key = line.sheet, line.row.number
        words = [line.sheet or table.sheet] if line.sheet != sheet else []
        for text in words + ([] if key in days else [" ".join(filter(None, line.row.cells))]):
            if found := _YEAR.fullmatch(text):
                year = found[1]
            elif is_month(text, around.calendar, around.today):
                month = text
        sheet = line.sheet
        if key in days and (month or year):
            titles[key], month, year = (month, year), "", ""
    return titles


def _joined(day: int, month: str, year: str, calendar: Calendar) -> str:
    names = [each.name for each in calendar.months if not each.festival]
    if (number := count_in(month)) and 1 <= number <= len(names):
        month = names[number - 1]
    own_year = month.rpartition(" ")[2] == year
    return f"{day} {month} {'' if own_year else year}".strip()


def _with_year(text: str, year: str, around: Surroundings) -> str:
    dated = f"{text} {year}"
    return dated if year and not _IN_FIGURES.fullmatch(text) and is_date(dated, around.calendar, 1) else text


def _plain(text: str) -> str:
    text = _TIME.sub("", text)
    return " ".join(filter(None, found.groups())) if (found := _FROM_EXCEL.fullmatch(text)) else text


class _Reader:
    def __init__(self, lines: Sequence[Line], year: int | None, around: Surroundings) -> None:
        self.lines, self.year, self.around, self.calendar = lines, year, around, around.calendar
        self.year_days = around.calendar.common_year_days

    def read(self, texts: Sequence[str]) -> Dates:
        """3/5 may be in March or in May: the reading that makes the shorter log counts."""
        readings, refusals = [], []
        orders = (True, False) if any(map(_IN_FIGURES.fullmatch, texts)) else (True,)
        for day_first in orders:
            try:
                readings.append(self._in_order([self._spelt_out(text, day_first) for text in texts], texts))
            except _UnreadError as refusal:
                refusals.append(refusal)
        if not readings:
            raise InputError(str(max(refusals, key=lambda refusal: refusal.rows_read)))
        best = min(readings, key=lambda dates: _length([day for day in dates.days if day is not None]))
        for text, one, other, day in zip(texts, readings[0].days, readings[-1].days, best.days, strict=True):
            if day is not None and one != other:
                doubt = f"“{text}” is read as {self.calendar.label(day)}. If not, write year-month-day."
                return best._replace(doubt=doubt)
        return best

    def _spelt_out(self, text: str, day_first: bool) -> str:
        if excel := _FROM_EXCEL.fullmatch(text):
            return f"{excel[1]} {excel[2]} {self._whole_year(excel[3] or '')}".strip()
        found = _IN_FIGURES.fullmatch(text)
        if not found or (found[3] == "-" and len(found[4]) <= len("31")):
            return text  # With hyphens and no long year, it is year-month-day.
        day, month = found.group(1, 2) if day_first else found.group(2, 1)
        return _joined(int(day), month, self._whole_year(found[4] or ""), self.calendar)

    def _whole_year(self, year: str) -> str:
        """Two figures stand for the nearest year that ends in them."""
        now = self.calendar.reckoning.year_and_name(self.calendar.date(self.around.today))[0]
        return str(now + (int(year) - now + 50) % 100 - 50) if len(year) == len("24") and now > 99 else year

    def _in_order(self, texts: Sequence[str], typed: Sequence[str]) -> Dates:
        dated = [(at, text, typed[at]) for at, text in enumerate(texts) if text]
        near = self._parse(dated[0], self.around.today)
        lack_years = near != self._parse(dated[0], near + 2 * self.year_days)
        if lack_years:
            opening = [self._parse(each, near) for each in dated[:10]]
            if sum(later - earlier < 0 for earlier, later in pairwise(opening)) * 2 >= len(opening):
                dated.reverse()
            near = self._likely_start(dated)
        days = dict(zip((at for at, *_ in dated), self._following(dated, near, lack_years), strict=True))
        return Dates([days.get(at) for at in range(len(texts))], lack_years)

    def _likely_start(self, dated: Sequence[tuple[int, str, str]]) -> int:
        """In the year given, or else so that it ends near the first day or starts near today."""
        if self.year is not None:
            at, text, typed = dated[0]
            return self._parse((at, f"{text} {self.year}", typed), self.around.today)
        ahead = self._parse(dated[0], self.around.today)
        length = _length(list(self._following(dated, ahead, strict=False)))
        end = self._parse(dated[-1], self.around.today - self.year_days // 2 + 1)
        is_past = abs(end - self.around.first_day + 1) <= abs(ahead - self.around.today - 1)
        return self._parse(dated[0], end - length) if is_past else ahead

    def _following(self, dated: Sequence[tuple[int, str, str]], start: int, strict: bool) -> Iterator[int]:
        """A leap day without its year may be found years away. Unless `strict`, that is let pass."""
        yield (day := start)
        for each in dated[1:]:
            found = self._parse(each, day + round(self.year_days * (0.5 - _BACKWARD_SHARE)))
            far = abs(found - day) > self.year_days
            if far and found != self._parse(each, found + 9 * self.year_days) and not _has_year(each[1]):
                if strict:
                    cause = f"{self.calendar.year_name(day)} has no “{each[2]}”. Give the first row’s year"
                    raise _UnreadError(self.lines[each[0]], f"{cause}.", each[0])
                found = day + 1
            yield (day := found)

    def _parse(self, dated: tuple[int, str, str], near: int) -> int:
        at, text, typed = dated
        try:
            if count_in(text) is not None or fold(text) in ("today", "tomorrow", "yesterday"):
                raise InputError(f"“{typed}” names no month.")
            return self.calendar.parse(text, near)
        except InputError as error:
            cause = str(error) if text == typed else f"“{typed[:60]}” cannot be read as a date. {error}"
            cure = " If the log is in another calendar, bring that in first, or give the first row’s date."
            raise _UnreadError(self.lines[at], cause + (cure if at == 0 else ""), at) from error


class _UnreadError(Exception):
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

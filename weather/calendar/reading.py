"""Reading a typed date, such as "14 Harvest 1021", "14 harv" or "tomorrow"."""

import re

from weather.calendar.era_names import EraNames
from weather.calendar.eras import Count
from weather.calendar.limits import MAX_NAME, check_range
from weather.calendar.locating import Typed, locate, nearest_era
from weather.calendar.names import Names, Place
from weather.calendar.protocol import CalendarLike
from weather.calendar.words import Words, is_number, plain
from weather.errors import InputError

LONGEST_DATE = 4 * MAX_NAME
_NEARBY = {"today": 0, "tomorrow": 1, "yesterday": -1}
_STEP = re.compile(r"([+-]) ?(\d{1,9})(?: ?d(?:ays?)?)?|in (\d{1,9}) days?|(\d{1,9}) days? ago")
_DAY_NUMBER = re.compile(r"day (-?\d{1,9})")
_FILLER = {"the", "of", "day", "year", "in", "on"}
_MAX_CHOICES = 4


class _UnclearError(Exception):
    """A date that cannot be read. The message is put after the typed text: “…” names no month."""


class DateReader:
    def __init__(self, calendar: CalendarLike, names: Names) -> None:
        self._calendar = calendar
        self._names = names
        self._lone_days = names.lone_days()
        self._words = names.split
        weekdays = {*calendar.weekdays, *(name for month in calendar.months for name in month.own_week)}
        self._asides = {*_FILLER, *(word for name in weekdays for word in self._words(name))}
        self._eras = EraNames(calendar.reckoning.counts, names, self._asides)
        if not calendar.eras:
            self._asides.update(self._words(calendar.era))

    def read(self, text: str, near: int) -> int:
        text = " ".join(text.split())
        if not text or len(text) > LONGEST_DATE:
            raise InputError(f"Type a date, such as {self._calendar.label(near)}.")
        typed = self._as_labelled(self._words(text), near)
        if typed is None and (day := _relative(plain(text), near)) is not None:
            return day
        try:
            return locate(self._calendar, typed or self._loosely(text, near), near)
        except _UnclearError as error:
            raise InputError(f"“{text}” {error}.") from None

    def _as_labelled(self, text: Words, near: int) -> Typed | None:
        """A date written as `DateWriter` writes it. Tried first, so that every label reads back."""
        for body, era in self._eras.endings(text):
            if typed := self._with_year(body):
                return typed._replace(era=era)
        if typed := self._as_short_label(text, None):
            return typed
        typed = self._with_year(text)
        if typed and self._has_day(typed.month, typed.day):
            return typed._replace(era=nearest_era(self._calendar, typed, near))
        return None

    def _with_year(self, text: Words) -> Typed | None:
        return self._as_short_label(text[:-1], int(text[-1])) if text and is_number(text[-1]) else None

    def _as_short_label(self, text: Words, year: int | None) -> Typed | None:
        if feast := self._lone_days.get(text):
            return Typed(feast.month, feast.day or 1, year, feast.name)
        if numbered := self._as_day_and_month(text, year):
            return numbered
        for size in range(1, len(text)):
            if feast := self._lone_days.get(text[:size]):
                numbered = self._as_day_and_month(text[size:], year)
                if numbered and (numbered.month, numbered.day) == (feast.month, feast.day):
                    return numbered._replace(festival=feast.name)
        return None

    def _as_day_and_month(self, text: Words, year: int | None) -> Typed | None:
        if text and is_number(text[0]) and (month := self._names.month(text[1:])):
            return Typed(month.month, int(text[0]), year)
        return None

    def _loosely(self, text: str, near: int) -> Typed:
        parts, era = self._eras.taken_from(self._words(text))
        typed = self._without_era(parts, text, near)
        if era and self._calendar.eras and (typed.year is None or typed.era):
            raise _UnclearError(f"names an era but no year; {self._example(near)}")
        return typed._replace(era=typed.era or era or nearest_era(self._calendar, typed, near))

    def _without_era(self, parts: Words, text: str, near: int) -> Typed:
        for places, around in self._names.within(parts):
            if all(is_number(word) or word in self._asides for word in around):
                return self._choose(places, _numbers(around), near)
        letters = tuple(word for word in parts if not is_number(word) and word not in _FILLER)
        telling = tuple(word for word in letters if word not in self._asides)
        if places := self._names.abbreviated(letters) or self._names.abbreviated(telling):
            return self._choose(places, _numbers(parts), near)
        if telling:
            what = "month, festival or era" if self._calendar.eras else "month or festival"
            raise _UnclearError(f"names no {what}; {self._example(near)}")
        return self._in_figures(_numbers(parts), text, near)

    def _choose(self, places: list[Place], numbers: list[int], near: int) -> Typed:
        """Where a month and a festival share a name, one number is the month's day, or else the year."""
        readings = {typed: place for place in places if (typed := self._reading(place, numbers))}
        if not readings:
            fault = "has too many numbers" if numbers else f"does not say which day of {places[0].name}"
            raise _UnclearError(f"{fault}; {self._example(near)}")
        feasts = [typed for typed, place in readings.items() if place.day]
        dates = [typed for typed in readings if typed not in feasts and self._has_day(typed.month, typed.day)]
        best = dates or feasts or list(readings)
        if len(best) > 1:
            choices = " or ".join(self._describe(readings[typed]) for typed in best[:_MAX_CHOICES])
            raise _UnclearError(f"could be {choices}; say which")
        return best[0]

    def _reading(self, place: Place, numbers: list[int]) -> Typed | None:
        match place.day, numbers:
            case int(day), []:
                return Typed(place.month, day, None, place.name)
            case int(day), [year]:
                return Typed(place.month, day, year, place.name)
            case None, [day]:
                return Typed(place.month, day, None)
            case None, [year, day] if _looks_like_year(year) and not self._has_day(place.month, year):
                return Typed(place.month, day, year)
            case None, [day, year]:
                return Typed(place.month, day, year)
        return None

    def _in_figures(self, numbers: list[int], text: str, near: int) -> Typed:
        """A day of the present month, or year, month and day. Festivals have no month number."""
        if len(numbers) == 1:
            today = self._calendar.date(near)
            return Typed(today.month, numbers[0], today.year, era=Count(""))
        if len(numbers) != 3 or not _has_year_first(numbers, text):
            raise _UnclearError("is unclear; name the month, or write year-month-day")
        year, month, day = numbers
        months = self._calendar.months
        numbered = [index for index, each in enumerate(months) if not each.festival] or range(len(months))
        check_range(month, 1, len(numbered), "In year-month-day, the month")
        return Typed(numbered[month - 1], day, year)

    def _has_day(self, month: int, day: int) -> bool:
        return 1 <= day <= self._calendar.years.longest(month)

    def _describe(self, place: Place) -> str:
        month = self._calendar.months[place.month].name
        return f"{place.name} ({place.day} {month})" if place.day and place.name != month else month

    def _example(self, near: int) -> str:
        return f"write a date like {self._calendar.label(near)}"


def _numbers(text: Words) -> list[int]:
    return [int(word) for word in text if is_number(word)]


def _looks_like_year(number: int) -> bool:
    return not 0 <= number <= 99


def _has_year_first(numbers: list[int], text: str) -> bool:
    has_hyphens = re.search(r"\d-\d+-\d", plain(text)) is not None
    return _looks_like_year(numbers[0]) or (has_hyphens and not _looks_like_year(numbers[-1]))


def _relative(text: str, near: int) -> int | None:
    if text in _NEARBY:
        return near + _NEARBY[text]
    if number := _DAY_NUMBER.fullmatch(text):
        return int(number[1])
    if step := _STEP.fullmatch(text):
        sign, days, ahead, ago = step.groups()
        return near + (int(sign + days) if sign else int(ahead) if ahead else -int(ago))
    return None

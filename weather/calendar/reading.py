"""Dates as people type them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from weather.calendar.limits import MAX_CYCLE_YEARS, MAX_NAME, MAX_YEAR, check_range
from weather.calendar.words import Words, is_number, plain, words
from weather.calendar.writing import year_label
from weather.errors import InputError

if TYPE_CHECKING:
    from weather.calendar.calendar import Calendar

_LONGEST_TEXT = 4 * MAX_NAME
_NEARBY = {"today": 0, "tomorrow": 1, "yesterday": -1}
_STEP = re.compile(r"([+-]) ?(\d{1,9})(?: ?d(?:ays?)?)?|in (\d{1,9}) days?|(\d{1,9}) days? ago")
_DAY_NUMBER = re.compile(r"day (-?\d{1,9})")
_FILLER = {"the", "of", "day", "year", "in", "on"}


class Place(NamedTuple):
    """What a name stands for: a month, or with `day` one day of it."""

    name: str
    month: int
    day: int | None


class Typed(NamedTuple):
    month: int
    day: int
    year: int | None


class DateReader:
    def __init__(self, calendar: "Calendar") -> None:
        self._calendar = calendar
        self._era = words(calendar.era)
        self._places: dict[Words, list[Place]] = defaultdict(list)
        for index, month in enumerate(calendar.months):
            self._places[words(month.name)].append(Place(month.name, index, None))
        for festival in calendar.festivals:
            self._places[words(festival.name)].append(Place(festival.name, festival.month, festival.day))
        weekdays = {*calendar.weekdays, *(name for month in calendar.months for name in month.own_week)}
        self._weekday_words = {word for name in weekdays for word in words(name) if not is_number(word)}

    def read(self, text: str, near: int) -> int:
        text = " ".join(text.split())
        if not text or len(text) > _LONGEST_TEXT:
            raise InputError(f"Type a date, such as {self._calendar.label(near)}.")
        typed = self._as_labelled(words(text))
        if typed is None:
            day = _relative(plain(text), near)
            if day is not None:
                return day
            typed = self._loosely(text, near)
        return self._nearest(typed, near) if typed.year is None else self._in_year(typed, typed.year)

    def _as_labelled(self, text: Words) -> Typed | None:
        """Our own way of writing a date, which must win over any looser reading."""
        readings: list[tuple[Words, int | None]] = [(text, None)]
        body = text[: len(text) - len(self._era)]
        if body and text[len(body) :] == self._era and is_number(body[-1]):
            readings.insert(0, (body[:-1], int(body[-1])))
        for rest, year in readings:
            if rest and is_number(rest[0]):
                for place in self._places.get(rest[1:], ()):
                    if place.day is None:
                        return Typed(place.month, int(rest[0]), year)
            elif len(days := self._single_days(self._places.get(rest, []))) == 1:
                return Typed(*days.pop(), year)
        return None

    def _single_days(self, places: list[Place]) -> set[tuple[int, int]]:
        months = self._calendar.months
        return {(each.month, each.day or 1) for each in places if each.day or months[each.month].days <= 1}

    def _loosely(self, text: str, near: int) -> Typed:
        rest = words(text)
        if self._era and rest[-len(self._era) :] == self._era:
            rest = rest[: -len(self._era)]
        for name, others in self._whole_names(rest):
            numbers = self._numbers(others)
            if numbers is not None:
                return self._combine(self._places[name], numbers, text, near)
        numbers = [int(word) for word in rest if is_number(word)]
        letters = [word for word in rest if not is_number(word) and word not in _FILLER]
        if self._numbers(tuple(letters)) == [] and not self._partly_named(letters):
            return self._numeric(numbers, text, near)
        places = self._partly_named(letters) or self._partly_named(self._without_asides(letters))
        if not places:
            raise InputError(f"“{text}” names no month or festival; {self._example(near)}.")
        return self._combine(places, numbers, text, near)

    def _whole_names(self, text: Words) -> Iterator[tuple[Words, Words]]:
        """Each name in the text, longest first, with the words around it."""
        for size in range(len(text), 0, -1):
            for start in range(len(text) - size + 1):
                name = text[start : start + size]
                if name in self._places and not all(map(is_number, name)):
                    yield name, text[:start] + text[start + size :]

    def _without_asides(self, text: Words | list[str]) -> list[str]:
        return [
            word for word in text if not (word in _FILLER or word in self._weekday_words or word in self._era)
        ]

    def _numbers(self, text: Words) -> list[int] | None:
        """The numbers in the text, if nothing else in it matters."""
        rest = self._without_asides(tuple(word for word in text if not is_number(word)))
        return None if rest else [int(word) for word in text if is_number(word)]

    def _partly_named(self, letters: list[str]) -> list[Place]:
        """Places whose names begin as the letters do, or failing that have later words that do."""
        if not letters:
            return []
        matches = [
            (start > 0, place.day is not None, place)
            for name, places in self._places.items()
            for start in range(len(name) - len(letters) + 1)
            if all(map(str.startswith, name[start:], letters))
            for place in places
        ]
        best = min((later for later, _, _ in matches), default=False)
        return list(dict.fromkeys(place for later, _, place in matches if later == best))

    def _combine(self, places: list[Place], numbers: list[int], text: str, near: int) -> Typed:
        """A month needs a day; a festival needs none, so a lone number beside it is the year."""
        readings = {typed: place for place in places if (typed := self._reading(place, numbers))}
        with_day = {
            typed: place for typed, place in readings.items() if self._is_day_of(place, typed, numbers)
        }
        readings = (
            with_day
            or {typed: place for typed, place in readings.items() if place.day or len(readings) == 1}
            or readings
        )
        if len(readings) > 1:
            choices = [self._describe(place) for place in readings.values()][:4]
            raise InputError(f"“{text}” could be {' or '.join(choices)}; say which.")
        if not readings:
            fault = "has too many numbers" if numbers else f"does not say which day of {places[0].name}"
            raise InputError(f"“{text}” {fault}; {self._example(near)}.")
        return next(iter(readings))

    def _is_day_of(self, place: Place, typed: Typed, numbers: list[int]) -> bool:
        longest = self._calendar.years.longest(place.month)
        return place.day is None and typed.day in numbers and 1 <= typed.day <= longest

    def _reading(self, place: Place, numbers: list[int]) -> Typed | None:
        longest = self._calendar.years.longest(place.month)
        if self._single_days([place]) and len(numbers) <= 1:
            return Typed(place.month, place.day or 1, numbers[0] if numbers else None)
        if place.day or len(numbers) not in (1, 2):
            return None
        day, year = numbers[0], numbers[1] if len(numbers) == 2 else None
        if year is not None and not 1 <= day <= longest and 1 <= year <= longest and not 0 <= day <= 99:
            day, year = year, day
        return Typed(place.month, day, year)

    def _describe(self, place: Place) -> str:
        month = self._calendar.months[place.month].name
        return f"{place.name} ({place.day} {month})" if place.day else month

    def _numeric(self, numbers: list[int], text: str, near: int) -> Typed:
        """Year, month, day; or a day of the present month."""
        if len(numbers) == 1:
            today = self._calendar.date(near)
            return Typed(today.month, numbers[0], today.year)
        if len(numbers) != 3 or (not re.search(r"\d-\d+-\d", plain(text)) and 0 < numbers[0] <= 31):
            raise InputError(f"“{text}” is unclear; name the month, or write year-month-day.")
        year, month, day = numbers
        months = self._calendar.months
        numbered = [index for index, each in enumerate(months) if not each.festival] or range(len(months))
        check_range(month, 1, len(numbered), "In year-month-day, the month")
        return Typed(numbered[month - 1], day, year)

    def _in_year(self, typed: Typed, year: int) -> int:
        calendar = self._calendar
        check_range(year, -MAX_YEAR, MAX_YEAR, "The year")
        if year == 0 and not calendar.has_year_zero:
            raise InputError("This calendar has no year 0; the year before 1 is −1.")
        days = calendar.years[calendar.counted_year(year)].lengths[typed.month]
        if not 1 <= typed.day <= days:
            raise self._no_such_day(typed, days, f" in {year_label(year)}")
        return calendar.day_number(year, typed.month, typed.day)

    def _nearest(self, typed: Typed, near: int) -> int:
        """A tie goes to the future. A leap day may be years away."""
        years, offset = self._calendar.years, self._calendar.offset
        if not 1 <= typed.day <= years.longest(typed.month):
            raise self._no_such_day(typed, years.longest(typed.month), "")
        this_year, _, _ = years.locate(near + offset)
        days = []
        for first, step in ((this_year, 1), (this_year + 1, 1), (this_year - 1, -1)):
            onward = range(first, first + step * MAX_CYCLE_YEARS, step)
            year = next(year for year in onward if typed.day <= years[year].lengths[typed.month])
            days.append(years.ordinal(year, typed.month, typed.day) - offset)
        return min(days, key=lambda day: (abs(day - near), -day))

    def _no_such_day(self, typed: Typed, days: int, when: str) -> InputError:
        name = self._calendar.months[typed.month].name
        if not days:
            return InputError(f"There is no {name}{when}; choose a leap year.")
        return InputError(f"There is no day {typed.day} of {name}{when}; choose a day from 1 to {days}.")

    def _example(self, near: int) -> str:
        date = self._calendar.date(near)
        return f"write a date like {date.day} {date.month_name} {year_label(date.year)}"


def _relative(text: str, near: int) -> int | None:
    if text in _NEARBY:
        return near + _NEARBY[text]
    if number := _DAY_NUMBER.fullmatch(text):
        return int(number[1])
    if step := _STEP.fullmatch(text):
        sign, days, ahead, ago = step.groups()
        return near + (int(sign + days) if sign else int(ahead) if ahead else -int(ago))
    return None

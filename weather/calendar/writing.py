"""Dates in words."""

from collections import Counter
from typing import TYPE_CHECKING

from weather.calendar.parts import Date
from weather.calendar.words import is_number, words

if TYPE_CHECKING:
    from weather.calendar.calendar import Calendar


class DateWriter:
    def __init__(self, calendar: "Calendar") -> None:
        self._era = f" {calendar.era}" if calendar.era else ""
        self._known_by_name = _days_known_by_name(calendar)

    def label(self, date: Date) -> str:
        return f"{self.short_label(date)} {year_label(date.year)}{self._era}"

    def short_label(self, date: Date) -> str:
        if date.festival and (date.festival, date.month, date.day) in self._known_by_name:
            return date.festival
        return f"{date.day} {date.month_name}"


def year_label(year: int) -> str:
    return str(year).replace("-", "−")


def _days_known_by_name(calendar: "Calendar") -> set[tuple[str, int, int]]:
    """Festivals whose name alone says which day is meant, so that it can be typed back."""
    days = {(festival.name, festival.month, festival.day) for festival in calendar.festivals}
    months = {(month.name, index, 1) for index, month in enumerate(calendar.months)}
    uses = Counter(words(name) for name, _, _ in days | months)
    days |= {day for day in months if calendar.months[day[1]].festival and calendar.months[day[1]].days <= 1}
    return {day for day in days if uses[words(day[0])] == 1 and _begins_with_word(day[0])}


def _begins_with_word(name: str) -> bool:
    return any(not is_number(word) for word in words(name)[:1])

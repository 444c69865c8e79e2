"""Recognises a date, a month or a count of days in one cell of a log."""

import re
from contextlib import suppress

from weather.calendar import Calendar
from weather.errors import InputError

_TIME = re.compile(r"[ T]\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AP]M|Z)?$", re.IGNORECASE)
# Such as 4/3, 04.03.2024 or 4-3-24.
IN_FIGURES = re.compile(r"([0-9]{1,2}) ?[/.-] ?([0-9]{1,2})(?: ?([/.-]) ?([0-9]{1,9})|\.)?")
# Such as 4-Mar or 4-Mar-24.
FROM_EXCEL = re.compile(r"([0-9]{1,2})-([^\W\d]+)(?:-([0-9]{1,9}))?")
_COUNT = re.compile(r"(?:day|d|#)? ?(-?[0-9]{1,9})(?:st|nd|rd|th|\.0?)?", re.IGNORECASE)


def count_in(text: str) -> int | None:
    """The number in "12", "12th" or "Day 12"."""
    return int(found[1]) if (found := _COUNT.fullmatch(text)) else None


def without_time(text: str) -> str:
    return _TIME.sub("", text)


def is_date(text: str, calendar: Calendar, near: int) -> bool:
    if count_in(text) is not None:
        return False
    text = without_time(text)
    if IN_FIGURES.fullmatch(text):
        return True
    if excel := FROM_EXCEL.fullmatch(text):
        text = " ".join(filter(None, excel.groups()))
    with suppress(InputError):
        calendar.parse(text, near)
        return True
    return False


def is_month(text: str, calendar: Calendar, near: int) -> bool:
    """Whether it names a month, with or without its year."""
    return any(map(str.isalpha, text)) and is_date(f"1 {text}", calendar, near)


def joined_date(day: int, month: str, year: str, calendar: Calendar) -> str:
    """A date in words. `month` is a number or a name, and may already end with the year."""
    names = [each.name for each in calendar.months if not each.festival]
    if (number := count_in(month)) and 1 <= number <= len(names):
        month = names[number - 1]
    own_year = month.rpartition(" ")[2] == year
    return f"{day} {month} {'' if own_year else year}".strip()

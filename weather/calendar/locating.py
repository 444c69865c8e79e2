"""Finding the day number of a month and day, in a given year or in the nearest one."""

from typing import NamedTuple

from weather.calendar.eras import Count
from weather.calendar.limits import MAX_CYCLE_YEARS, MAX_YEAR, check_range
from weather.calendar.protocol import CalendarLike
from weather.calendar.writing import year_label
from weather.errors import InputError

# A year typed without its era is taken for the running count only if no era has it within so many years.
_NEAR_YEARS = 100


class Typed(NamedTuple):
    month: int
    day: int
    year: int | None
    festival: str | None = None
    # The era in which `year` is counted. None is the running count.
    era: Count | None = None


def locate(calendar: CalendarLike, typed: Typed, near: int) -> int:
    return _nearest(calendar, typed, near) if typed.year is None else _in_year(calendar, typed, typed.year)


def nearest_era(calendar: CalendarLike, typed: Typed, near: int) -> Count | None:
    """For a date with a year and no era: of the eras that have such a date, the one that puts it nearest."""
    year, eras = typed.year, calendar.reckoning
    if year is None or not eras.restart:
        return None
    days: dict[Count | None, int] = {}
    for era in (*eras.counts, None):
        if year == 0 and (era is None or era.zero is None) and not eras.has_year_zero:
            continue
        counted = _counted(calendar, year, era)
        if era is None and any(away < _NEAR_YEARS * calendar.years.mean_days for away in days.values()):
            break
        if era is None or eras.at(counted, typed.month, typed.day) == era:
            days[era] = abs(calendar.years.ordinal(counted, typed.month, typed.day) - calendar.offset - near)
    return min(reversed(days), key=days.__getitem__, default=None)


def _counted(calendar: CalendarLike, year: int, era: Count | None) -> int:
    return calendar.counted_year(year) if era is None or era.zero is None else era.zero + year


def _in_year(calendar: CalendarLike, typed: Typed, year: int) -> int:
    counted = _counted(calendar, year, typed.era)
    check_range(calendar.reckoning.running(counted), -MAX_YEAR, MAX_YEAR, "The year")
    when = f" in {year_label(year)} {typed.era.name if typed.era and calendar.eras else ''}".rstrip()
    if typed.festival and not _falls_in(calendar, typed, counted):
        raise InputError(f"There is no {typed.festival}{when}; choose a year that has it.")
    _check_day(calendar, typed, calendar.years[counted].lengths[typed.month], when)
    return calendar.years.ordinal(counted, typed.month, typed.day) - calendar.offset


def _nearest(calendar: CalendarLike, typed: Typed, near: int) -> int:
    """The matching day closest to `near`, or the later of two. A leap day may be several years away."""
    years = calendar.years
    _check_day(calendar, typed, years.longest(typed.month), "")
    this_year, _, _ = years.locate(near + calendar.offset)
    days = []
    for first, step in ((this_year, 1), (this_year + 1, 1), (this_year - 1, -1)):
        onward = range(first, first + step * MAX_CYCLE_YEARS, step)
        year = next((year for year in onward if _falls_in(calendar, typed, year)), None)
        if year is None:
            raise InputError(f"No year has {typed.festival}; check its leap rule in the calendar.")
        days.append(years.ordinal(year, typed.month, typed.day) - calendar.offset)
    return min(days, key=lambda day: (abs(day - near), -day))


def _falls_in(calendar: CalendarLike, typed: Typed, year: int) -> bool:
    kind = calendar.years[year]
    if typed.day > kind.lengths[typed.month]:
        return False
    is_month = typed.festival in (None, calendar.months[typed.month].name)
    return is_month or typed.festival in kind.festivals.get(kind.day_of_year(typed.month, typed.day), ())


def _check_day(calendar: CalendarLike, typed: Typed, month_days: int, when: str) -> None:
    name = calendar.months[typed.month].name
    if not month_days:
        raise InputError(f"There is no {name}{when}; choose a leap year.")
    if not 1 <= typed.day <= month_days:
        raise InputError(f"There is no day {typed.day} of {name}{when}; choose a day from 1 to {month_days}.")

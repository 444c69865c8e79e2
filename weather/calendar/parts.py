"""The parts of a calendar: months, leap days, festivals, seasons and eras.

Months count from 0, days from 1.
"""

from dataclasses import dataclass
from typing import NamedTuple

from weather.calendar.limits import (
    MAX_MONTH_DAYS,
    MAX_WEEKDAYS,
    MAX_YEAR,
    check_count,
    check_name,
    check_range,
)
from weather.calendar.year_rule import YearRule
from weather.season import Season


class Date(NamedTuple):
    """`year` is in the running count, whatever an era calls it."""

    year: int
    month: int
    day: int
    month_name: str
    weekday: str | None
    festival: str | None


@dataclass(frozen=True)
class Month:
    """A month, or with `festival` a day or days between months. `days` is its length without leap days."""

    name: str
    days: int
    festival: bool = False
    in_week: bool = True
    first_weekday: int | None = None
    own_week: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        check_name(self.name, "A month")
        check_range(self.days, 0, MAX_MONTH_DAYS, f"The days in {self.name}")
        check_week(self.own_week)

    @property
    def is_feast_day(self) -> bool:
        """A single day between months, which goes by its name alone."""
        return self.festival and self.days <= 1


@dataclass(frozen=True)
class Leap:
    """Days added to the end of a month in some years, or taken from it."""

    month: int
    days: int
    years: YearRule

    def __post_init__(self) -> None:
        check_range(self.days, -MAX_MONTH_DAYS, MAX_MONTH_DAYS, "The days that a leap rule adds")


@dataclass(frozen=True)
class Festival:
    """A name for one day of a month, in each year that has the day and that `years` includes."""

    name: str
    month: int
    day: int
    in_week: bool = True
    years: YearRule | None = None

    def __post_init__(self) -> None:
        check_name(self.name, "A festival")
        check_range(self.day, 1, MAX_MONTH_DAYS, f"The day of {self.name}")


@dataclass(frozen=True)
class SeasonStart:
    """The first day of a season in the north, with the world's own name for it if it has one."""

    season: Season
    month: int
    day: int
    name: str = ""

    def __post_init__(self) -> None:
        if self.name:
            check_name(self.name, "A season")
        check_range(self.day, 1, MAX_MONTH_DAYS, f"The first day of {self.title}")

    @property
    def title(self) -> str:
        return self.name or self.season.value


@dataclass(frozen=True)
class OwnSeason:
    """The first day, in the north, of a season such as the wet one. It names days and changes no weather."""

    name: str
    month: int
    day: int

    def __post_init__(self) -> None:
        check_name(self.name, "A season")
        check_range(self.day, 1, MAX_MONTH_DAYS, f"The first day of {self.name}")

    @property
    def title(self) -> str:
        return self.name


@dataclass(frozen=True)
class Era:
    """An era that begins in `year` of the running count and calls it `first_year`. None keeps that count."""

    name: str
    year: int
    month: int = 0
    day: int = 1
    first_year: int | None = 1

    def __post_init__(self) -> None:
        check_name(self.name, "An era")
        check_range(self.year, -MAX_YEAR, MAX_YEAR, f"The year in which {self.name} begins")
        check_range(self.day, 1, MAX_MONTH_DAYS, f"The first day of {self.name}")
        check_range(self.first_year or 0, 0, MAX_YEAR, f"The first year of {self.name}")


def check_week(weekdays: tuple[str, ...]) -> None:
    check_count(weekdays, MAX_WEEKDAYS, "weekdays")
    for weekday in weekdays:
        check_name(weekday, "A weekday")

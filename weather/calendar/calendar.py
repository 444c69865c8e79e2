"""The `Calendar` class, which gives a campaign's day numbers their dates, seasons and moons.

A `day` is always the campaign's day number, in which the first played day is 1.
"""

import json
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Any

from weather.calendar.checks import check_calendar, within_reach
from weather.calendar.eras import Eras
from weather.calendar.moons import Moon, MoonPhase, rounded_days
from weather.calendar.names import Names
from weather.calendar.parts import Date, Era, Festival, Leap, Month, OwnSeason, SeasonStart
from weather.calendar.reading import DateReader
from weather.calendar.seasons import OwnSeasons, Seasons
from weather.calendar.stored import read, write
from weather.calendar.words import words
from weather.calendar.writing import DateWriter
from weather.calendar.years import Year, Years, lay_out
from weather.errors import InputError
from weather.season import Season


@dataclass(frozen=True, eq=False)
class Calendar:
    """A day number plus `offset` is an ordinal: the number of days since year 0 began.

    `first_weekday` is the index of the weekday on which year 0 began. `satellites` are the moons.
    `era` names the years before any of `eras` begins. `seasons` set the weather, and name the days too
    unless there are `own_seasons`.
    """

    months: tuple[Month, ...]
    seasons: tuple[SeasonStart, ...]
    weekdays: tuple[str, ...] = ()
    first_weekday: int = 0
    week_restarts: bool = False
    leaps: tuple[Leap, ...] = ()
    festivals: tuple[Festival, ...] = ()
    satellites: tuple[Moon, ...] = ()
    has_year_zero: bool = True
    era: str = ""
    offset: int = 0
    eras: tuple[Era, ...] = ()
    own_seasons: tuple[OwnSeason, ...] = ()

    def __post_init__(self) -> None:
        check_calendar(self)
        self._seasons, self._own_seasons  # noqa: B018 (laying the seasons out checks them)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Calendar) and self._fingerprint == other._fingerprint

    def __hash__(self) -> int:
        return hash(self._fingerprint)

    def date(self, day: int) -> Date:
        year, kind, day_of_year = self.years.locate(day + self.offset)
        index = kind.month_of(day_of_year)
        month, festivals = self.months[index], kind.festivals.get(day_of_year)
        return Date(
            self.reckoning.running(year),
            index,
            day_of_year - kind.starts[index] + 1,
            month.name,
            self._weekday(year, kind, index, day_of_year),
            festivals[0] if festivals else month.name if month.festival else None,
        )

    def counted_year(self, year: int) -> int:
        """The year as `Years` numbers it. In a calendar without a year 0, the written year −1 is 0."""
        return self.reckoning.counted(year)

    def with_year_beginning_on(self, counted_year: int, weekday: int) -> "Calendar":
        first_weekday = weekday - self.years.week_days_before(counted_year)
        return replace(self, first_weekday=first_weekday % (len(self.weekdays) or 1))

    def label(self, day: int) -> str:
        return self._writer.label(self.date(day))

    def full_label(self, day: int) -> str:
        """For pages: as `label`, but a named day keeps its date, as in "Green Fire, 15 Bee 313"."""
        return self._writer.full_label(self.date(day))

    def short_label(self, day: int) -> str:
        return self._writer.short_label(self.date(day))

    def year_name(self, day: int) -> str:
        """The year as the day's label ends, such as "20 New Age"."""
        return self._writer.year_name(self.date(day))

    def year_title(self, day: int) -> str:
        """For a whole year. One in which an era begins has two names: "1001 Old Age / 1 New Age"."""
        days = self.year_span(day)
        return " / ".join(dict.fromkeys(map(self.year_name, (days[0], days[-1]))))

    def parse(self, text: str, near: int = 1) -> int:
        return within_reach(self._read(text, near), text)

    def dated(self, day: int, text: str) -> "Calendar":
        return replace(self, offset=self.offset + self._read(text, day) - day)

    def starting_on(self, day: int) -> "Calendar":
        """The same calendar, with the date of its day 1 moved to `day`."""
        return replace(self, offset=self.offset + 1 - day)

    def starting_from(self, day: int) -> "Calendar":
        """The same calendar, with the date of `day` moved to day 1."""
        return replace(self, offset=self.offset + day - 1)

    def season(self, day: int, southern: bool = False) -> Season:
        season = self._seasons.start_before(day + self.offset).season
        return season.opposite if southern else season

    def season_name(self, day: int, southern: bool = False) -> str:
        """The south has the `own_seasons` half a year on or, without them, the plain name of its weather."""
        ordinal = day + self.offset
        if self.own_seasons:
            return self._own_seasons.name(self._seasons.opposite(ordinal) if southern else ordinal)
        start = self._seasons.start_before(ordinal)
        return start.season.opposite.value if southern else start.title

    def year_phase(self, day: int, southern: bool = False) -> float:
        phase = self._seasons.phase(day + self.offset)
        return (phase + 0.5) % 1 if southern else phase

    def moons(self, day: int) -> tuple[MoonPhase, ...]:
        return tuple(moon.phase(self.moon_age(moon, day)) for moon in self.satellites)

    def moon_age(self, moon: Moon, day: int) -> Decimal:
        """Days since the moon was new."""
        ordinal = day + self.offset
        if not moon.restart_years:
            return moon.wrap(ordinal - moon.new_at)
        year, _, _ = self.years.locate(ordinal)
        years_since = year % moon.restart_years
        if not years_since and moon.first_year is not None:
            return moon.wrap(ordinal - self.years.start(moon.first_year) - moon.new_at)
        # As in Simple Calendar, each year since the restart adds an equal share of one day.
        gain = rounded_days(Decimal(years_since) / moon.restart_years)
        return moon.wrap(ordinal - self.years.start(year - years_since) + gain - moon.new_at)

    def with_moon_age(self, moon: Moon, day: int, age: Decimal) -> Moon:
        """The moon, moved along its cycle so that it is `age` days old on `day`."""
        return replace(moon, new_at=moon.new_at + self.moon_age(moon, day) - rounded_days(age))

    def month_span(self, day: int) -> range:
        _, kind, day_of_year = self.years.locate(day + self.offset)
        month = kind.month_of(day_of_year)
        return range(day - day_of_year + kind.starts[month], day - day_of_year + kind.starts[month + 1])

    def year_span(self, day: int) -> range:
        _, kind, day_of_year = self.years.locate(day + self.offset)
        return range(day - day_of_year, day - day_of_year + kind.days)

    def week(self, day: int) -> tuple[str, ...]:
        """The weekday names of this day's month; none if the month is outside the week."""
        month = self.months[self.date(day).month]
        return (month.own_week or self.weekdays) if month.in_week else ()

    @property
    def common_year_days(self) -> int:
        return sum(month.days for month in self.months)

    def to_json(self) -> dict[str, Any]:
        return write(self)

    @classmethod
    def from_json(cls, data: object) -> "Calendar":
        return cls(**read(data))

    @cached_property
    def years(self) -> Years:
        return lay_out(self.months, self.leaps, self.festivals)

    @cached_property
    def reckoning(self) -> Eras:
        return Eras(self.era, self.eras, self.has_year_zero)

    @cached_property
    def _own_seasons(self) -> OwnSeasons:
        return OwnSeasons(self.own_seasons, self.years)

    @cached_property
    def _seasons(self) -> Seasons:
        return Seasons(self.seasons, self.years)

    @cached_property
    def _names(self) -> Names:
        return Names(self.months, self.festivals)

    @cached_property
    def _writer(self) -> DateWriter:
        return DateWriter(self._names, self.reckoning)

    @cached_property
    def _reader(self) -> DateReader:
        return DateReader(self, self._names)

    @cached_property
    def _forgiving_reader(self) -> DateReader:
        return DateReader(self, Names(self.months, self.festivals, words))

    @cached_property
    def _fingerprint(self) -> str:
        return json.dumps(self.to_json())

    def _read(self, text: str, near: int) -> int:
        """Names as they are spelt come first, so that "Sol" is Sol even beside a Søl."""
        try:
            return self._reader.read(text, near)
        except InputError:
            return self._forgiving_reader.read(text, near)

    def _weekday(self, year: int, kind: Year, index: int, day_of_year: int) -> str | None:
        month = self.months[index]
        week = month.own_week or self.weekdays
        if not week or not month.in_week or (kind.weekless and kind.skips_week(day_of_year)):
            return None
        count = kind.week_days_before(index, day_of_year)
        if self.week_restarts or month.own_week or month.first_weekday is not None:
            count += (month.first_weekday or 0) - kind.week_days_before(index, kind.starts[index])
        else:
            count += self.first_weekday + self.years.week_days_before(year)
        return week[count % len(week)]

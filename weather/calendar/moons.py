"""Moons and their phases. Decimals keep a phase exact, however far a date is from the new moon."""

from bisect import bisect_right
from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum
from itertools import accumulate

from weather.calendar.limits import MAX_CYCLE_YEARS, MAX_MOON_CYCLE, MAX_YEAR, check_name, check_range
from weather.errors import InputError

PRECISION = Decimal("1e-9")
_LARGEST = 10**16


class Moonlight(IntEnum):
    NONE = 0
    CRESCENT = 1
    HALF = 2
    FULL = 3


_PHASES = (
    ("new", Moonlight.NONE),
    ("waxing crescent", Moonlight.CRESCENT),
    ("first quarter", Moonlight.HALF),
    ("waxing gibbous", Moonlight.HALF),
    ("full", Moonlight.FULL),
    ("waning gibbous", Moonlight.HALF),
    ("last quarter", Moonlight.HALF),
    ("waning crescent", Moonlight.CRESCENT),
)


@dataclass(frozen=True)
class MoonPhase:
    moon: str
    eighth: int

    @property
    def name(self) -> str:
        return _PHASES[self.eighth][0]

    @property
    def light(self) -> Moonlight:
        return _PHASES[self.eighth][1]


@dataclass(frozen=True)
class Moon:
    """A moon that is new `new_at` days after the start of year 0, and every `cycle` days from then.

    Its eight phases are equal, and centred on the exact new and full moon, unless `phase_days` gives
    their lengths, which run from the exact new moon. With `restart_years`, the count starts afresh in
    every year that is a multiple of it. With `first_year` too, those years themselves count from that
    year instead, as Simple Calendar's do.
    """

    name: str
    cycle: Decimal
    new_at: Decimal = Decimal(0)
    phase_days: tuple[Decimal, ...] = ()
    restart_years: int = 0
    first_year: int | None = None

    def __post_init__(self) -> None:
        check_name(self.name, "A moon")
        if not 1 <= self.cycle <= MAX_MOON_CYCLE:
            raise InputError(f"The cycle of {self.name} must be from 1 to {MAX_MOON_CYCLE:,} days.")
        if self.phase_days and (len(self.phase_days) != len(_PHASES) or min(self.phase_days) < 0):
            raise InputError(f"Give {self.name} eight phase lengths in days, from the new moon on, or none.")
        if self.phase_days and abs(sum(self.phase_days) - self.cycle) > 1:
            raise InputError(
                f"The phases of {self.name} do not add up to its cycle of {self.cycle:f} days; "
                "change their lengths, or clear them for eight equal phases."
            )
        check_range(self.restart_years, 0, MAX_CYCLE_YEARS, f"The years between restarts of {self.name}")
        check_range(self.first_year or 0, -MAX_YEAR, MAX_YEAR, f"The year that {self.name} counts from")
        # The numbers are normalised, so that equal calendars give equal JSON.
        object.__setattr__(self, "cycle", rounded_days(self.cycle))
        object.__setattr__(self, "new_at", rounded_days(self.wrap(rounded_days(self.new_at))))
        object.__setattr__(self, "phase_days", tuple(map(rounded_days, self.phase_days)))

    def wrap(self, days: Decimal) -> Decimal:
        """`days` modulo the cycle. Decimal's `%` alone would leave a negative number negative."""
        return (days % self.cycle + self.cycle) % self.cycle

    def phase(self, age: Decimal) -> MoonPhase:
        if self.phase_days:
            eighth = bisect_right(list(accumulate(self.phase_days)), age)
        else:
            eighth = int((age * 16 + self.cycle) // (self.cycle * 2))
        return MoonPhase(self.name, eighth % len(_PHASES))

    def turns_new_or_full(self, age: Decimal) -> bool:
        """True on one day of each new moon and each full moon, which a month's page marks."""
        phase = self.phase(age)
        if phase.light not in (Moonlight.NONE, Moonlight.FULL):
            return False
        if self.phase_days:
            return phase != self.phase(self.wrap(age - 1))
        return self.wrap(age + Decimal("0.5")) % (self.cycle / 2) < 1


def rounded_days(days: Decimal) -> Decimal:
    """To nine decimal places, without trailing zeros or an exponent."""
    if days.copy_abs() > _LARGEST:
        raise InputError("A moon has a number of days that is too large; use a smaller one.")
    return Decimal(f"{days.quantize(PRECISION).normalize() + 0:f}")

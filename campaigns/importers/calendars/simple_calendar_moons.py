"""Reading one of Simple Calendar's moons."""

from decimal import Decimal
from itertools import accumulate

from campaigns.importers.calendars.document import Node
from campaigns.importers.calendars.moons import with_phases
from campaigns.importers.calendars.report import Report
from campaigns.importers.calendars.simple_calendar_days import YEARS_CHECKED, DayCount
from campaigns.importers.calendars.structure import Structure
from weather.calendar import Moon


class MoonReader:
    """`year` is the file's current year: where a moon cannot match in every year, it matches in that one."""

    def __init__(self, structure: Structure, count: DayCount, year: int, report: Report) -> None:
        self._structure = structure
        self._count = count
        self._year = year
        self._report = report

    def read(self, name: str, entry: Node, month: int, day: int) -> Moon:
        """`month` and `day` are those of its first new moon."""
        first, adjust = entry["firstNewMoon"], entry["cycleDayAdjust"].number(0)
        first_year, restart = first["year"].whole(0), self._restart_years(name, first)
        # Under "x-years", the years that `yearX` divides are the only ones in which it does not restart.
        keeps_first_year = bool(restart) and first["yearReset"].word() == "x-years"

        def new_at(year: int) -> int:
            """As `Moon.new_at`, for the days of this year."""
            restarts = restart and not (keeps_first_year and year % restart == 0)
            since = year - year % restart if restarts else first_year
            miscount = self._count.extra_days(since) - self._count.extra_days(year)
            start = self._structure.years.start(since) if restart else 0
            return self._structure.ordinal(since, month, day) + miscount - start

        if len({new_at(year) for year in range(self._year, self._year + YEARS_CHECKED)}) > 1:
            self._report.warn(
                f"Simple Calendar’s count of leap days moves {name} in some years; here it runs on evenly."
            )
        moon = Moon(
            name,
            entry["cycleLength"].number(),
            new_at(self._year) - adjust,
            restart_years=restart,
            first_year=first_year if keeps_first_year else None,
        )
        phases = entry["phases"].items("phases")
        moon = with_phases(moon, phases, [phase["length"].number(0) for phase in phases], self._report)
        self._warn_of_phase_edges(moon, adjust)
        return moon

    def _restart_years(self, name: str, first: Node) -> int:
        reset, leap_years = first["yearReset"].word(), self._count.leap_years
        if reset == "x-years":
            years = first["yearX"].whole(0)
        elif reset == "leap-year" and leap_years:
            years = leap_years.intervals[0].every
            if len(leap_years.intervals) > 1 or self._count.leap_start:
                self._report.warn(
                    f"{name} starts its cycle afresh in each year that {years} divides, "
                    "not in each leap year as in the file."
                )
        else:
            return 0
        if self._year < (0 if reset == "x-years" else years):
            self._report.warn(
                f"Simple Calendar restarts {name} differently in its earliest years, so check it."
            )
        return years

    def _warn_of_phase_edges(self, moon: Moon, adjust: Decimal) -> None:
        if not moon.phase_days:
            return
        if not 0 <= adjust <= moon.phase_days[0]:
            self._report.warn(
                f"The cycle adjustment of {moon.name} lengthens its new moon in Simple Calendar; "
                "here every phase keeps its length."
            )
        if _is_rounded_there(moon, adjust):
            self._report.warn(
                "Simple Calendar’s rounding starts some phases of the moon a day late; "
                "here each starts on its exact day."
            )


def _is_rounded_there(moon: Moon, adjust: Decimal) -> bool:
    """It works in floating point, which errs where a day falls exactly on the edge of a phase.

    A cycle that is a power of two divides without error.
    """
    numerator, denominator = moon.cycle.as_integer_ratio()
    step = Decimal(1) / (denominator * (moon.restart_years or 1))
    on_edge = any((edge - adjust) % step == 0 for edge in accumulate(moon.phase_days[:-1]))
    return on_edge and numerator.bit_count() > 1 and denominator <= 100

"""Times turning a day number into a date, in early and late years, and reading dates back."""

from collections.abc import Iterator
from dataclasses import replace

from scripts.benchmarks.tools import CENTURY, Figure, seconds
from weather.calendar import EARTH, Era


def measure() -> Iterator[Figure]:
    for year in (1, 100_000_000):
        yield Figure(f"A day number to a date, in year {year:,}", _each_date(year), "the same in any year")
    yield Figure("Reading a century of dates that name none of ten eras", _typed_dates(), "a few seconds")


def _typed_dates() -> str:
    calendar = replace(
        EARTH, eras=tuple(Era(f"Age of {name}", 1200 + 10 * n) for n, name in enumerate("ABCDEFGHIJ"))
    )
    dates = [calendar.label(day).partition(" Age")[0] for day in range(1, CENTURY)]
    return f"{seconds(lambda: [calendar.parse(date, day) for day, date in enumerate(dates)]):.1f} s"


def _each_date(year: int) -> str:
    calendar = EARTH.dated(1, f"1 January {year}")
    best = min(seconds(lambda: [calendar.date(day) for day in range(CENTURY)]) for _ in range(5))
    return f"{best / CENTURY * 1e6:.1f} µs"

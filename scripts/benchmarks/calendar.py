"""Times turning a day number into a date, in early and late years."""

from collections.abc import Iterator

from scripts.benchmarks.tools import CENTURY, Figure, seconds
from weather.calendar import EARTH


def measure() -> Iterator[Figure]:
    for year in (1, 100_000_000):
        yield Figure(f"A day number to a date, in year {year:,}", _each_date(year), "the same in any year")


def _each_date(year: int) -> str:
    calendar = EARTH.dated(1, f"1 January {year}")
    best = min(seconds(lambda: [calendar.date(day) for day in range(CENTURY)]) for _ in range(5))
    return f"{best / CENTURY * 1e6:.1f} µs"

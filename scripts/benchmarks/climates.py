"""Times working out a climate's odds, and fitting a climate."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from scripts.benchmarks.tools import Figure, seconds
from weather.climate import CODES, builtin
from weather.climate.fit import fitted_climate
from weather.climate.outcome import outcomes


def measure() -> Iterator[Figure]:
    for mode, natural in (("by the book", False), ("natural", True)):
        times = [seconds(partial(outcomes, builtin(code), natural=natural)) for code in CODES]
        yield Figure(
            f"A climate's odds, {mode} (median of the 30)", f"{median(times) * 1000:.0f} ms", "as you type"
        )
    fits = [seconds(partial(fitted_climate, code, code, code, builtin(code).months)) for code in CODES]
    yield Figure("Fitting a climate to twelve months", f"{median(fits) * 1000:.0f} ms", "at once")

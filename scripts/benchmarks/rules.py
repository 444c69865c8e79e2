"""Times the rules alone: folding days, forecasts and `hexcast roll`."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from io import StringIO

from django.core.management import call_command

from scripts.benchmarks.tools import CENTURY, Figure, seconds
from weather.calendar import EARTH
from weather.climate import builtin
from weather.overland.day import Carry
from weather.overland.drift import DriftingDice
from weather.overland.forecast import FORECAST_DAYS, forecast
from weather.overland.inputs import Options, Site, Storms
from weather.overland.rolls import PlaceDice
from weather.place import Place, Year

MODES = (("by the book", False, False), ("natural temperatures", True, False), ("living weather", True, True))
TRIES = 3
FORECASTS = 200
ROLLED_DAYS = 100_000


def measure() -> Iterator[Figure]:
    for mode, natural, living in MODES:
        year = Year(builtin("Dfb"), EARTH, southern=False, natural=natural)
        options = Options(drifting_systems=living, storms=Storms.TRUE if living else Storms.NONE)
        # Each try has a seed of its own, so that no dice are remembered.
        seeds = (f"benchmark {number}" for number in range(TRIES))
        sources = [DriftingDice(seed, 0, 0) if living else PlaceDice(seed, "Dfb") for seed in seeds]
        places = [Place(dice, year, Site(), options) for dice in sources]
        best = min(seconds(partial(place.carry_after, 1, CENTURY, Carry())) for place in places)
        yield Figure(
            f"The rules, dice and all, over 100 years, {mode} (best of {TRIES})",
            f"{round(CENTURY / best, -3):,.0f} days a second",
            "30,000 or more" if living else "50,000 or more",
        )
        each = seconds(partial(_forecast_daily, places[0])) / FORECASTS
        yield Figure(f"A five-day forecast, {mode}", f"{each * 1000:.1f} ms", "at once")
    roll = ["--climate=Dfb", "--season=spring", f"--days={ROLLED_DAYS}", "--format=json"]
    took = seconds(partial(call_command, "roll", *roll, stdout=StringIO()))
    yield Figure(f"`roll` of {ROLLED_DAYS:,} days as JSON", f"{took:.1f} s", "a few seconds")


def _forecast_daily(place: Place) -> None:
    days = place.fold(1, FORECAST_DAYS + FORECASTS, Carry(), {})
    coming = deque(next(days) for _ in range(FORECAST_DAYS))
    for latest in days:
        coming.append(latest)
        forecast(coming.popleft(), [(day, None) for day in coming])

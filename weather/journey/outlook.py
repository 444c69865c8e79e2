"""When a journey may end, as far as the forecast may know.

It marches the party through imagined weather several times over. The imagined dice agree with the forecast's
hints, and are otherwise unrelated to the true ones. They are the same on every reading.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import accumulate
from typing import NamedTuple

from weather.dice import entropy
from weather.journey.march import Progress, Toll, march
from weather.overland.day import Carry, Day
from weather.overland.drift import DriftingDice
from weather.overland.forecast import FORECAST_DAYS, RANGE_HOLDS, Quality, known_totals
from weather.overland.odds import Chances
from weather.overland.rolls import Dice, Totals, roll_dice
from weather.overland.travel import Means, miles_earned
from weather.place import Place, ruled_days
from weather.survey import what_weather_feels_of

TRIALS = 30
HORIZON_DAYS = 60
# A hex's imagined weather starts from today's ground, at most this many days before the party reaches it.
LEAD_IN_DAYS = 14
_LEFT_OUT_EACH_SIDE = round(TRIALS * (1 - RANGE_HOLDS) / 2) - 1


class KnownHex(NamedTuple):
    """`place` has only the rulings that players may foresee."""

    place: Place
    today: Day


class Setout(NamedTuple):
    """Where a journey stands. `weather` is the day that counts for the party today."""

    today: int
    weather: Day
    leaves: int
    progress: Progress
    tolls: Sequence[Toll]
    means: Means


class Arrival(NamedTuple):
    """Day numbers. None is later than the horizon."""

    earliest: int | None
    latest: int | None


def likely_arrival(setout: Setout, hexes: Sequence[KnownHex], quality: Quality) -> Arrival:
    """A range that holds about four journeys in five. `hexes` are the party's own, then one for each toll."""
    kind = cache(partial(_Kind, today=setout.today, quality=quality))
    route = [(kind(*_kind_of(known)), known.place) for known in hexes]
    arrivals = sorted(_trial(number, setout, route) for number in range(TRIALS))
    ends = arrivals[_LEFT_OUT_EACH_SIDE], arrivals[-1 - _LEFT_OUT_EACH_SIDE]
    return Arrival._make(day if day <= setout.today + HORIZON_DAYS else None for day in ends)


def _kind_of(known: KnownHex) -> tuple[Place, Carry]:
    return known.place._replace(site=what_weather_feels_of(known.place.site)), known.today.carry


class _Kind:
    """Hexes whose coming weather must be the same."""

    def __init__(self, place: Place, carry: Carry, today: int, quality: Quality) -> None:
        self.carry = carry
        days = range(today + 1, today + FORECAST_DAYS + 1)
        foreseen = ruled_days(place.rulings, days[0], days[-1])
        self.hints = {
            day: known_totals(place.dice.roll(day), place.options, foreseen.get(day), day - today, quality)
            for day in days
        }


def _trial(number: int, setout: Setout, route: Sequence[tuple[_Kind, Place]]) -> int:
    """The day on which the party wakes at the end of its route, or the day after the horizon."""
    day, weather, progress = setout.today, setout.weather, setout.progress
    latest: dict[_Kind, tuple[int, Carry]] = {}
    while day <= setout.today + HORIZON_DAYS:
        if day >= setout.leaves:
            progress = march(progress, miles_earned(weather, setout.means), setout.tolls)
        day += 1
        if progress.entered == len(setout.tolls):
            break
        kind, place = route[progress.entered]
        since, carry = latest.get(kind, (setout.today, kind.carry))
        imagined = place._replace(dice=_ImaginedDice(number, kind.hints, place.options.drifting_systems))
        *_, weather = imagined.fold(max(since + 1, day - LEAD_IN_DAYS), day, carry, {})
        latest[kind] = day, weather.carry
    return day


@dataclass(frozen=True, eq=False)
class _ImaginedDice:
    """All hexes of one trial share them, as neighbours mostly share their weather."""

    trial: int
    hints: Mapping[int, Sequence[Chances]]
    drifting: bool

    def roll(self, day: int) -> Dice:
        seed = f"imagined {self.trial}"
        dice = DriftingDice(seed, 0, 0).roll(day) if self.drifting else roll_dice("imagined", self.trial, day)
        if day not in self.hints:
            return dice
        drawn = (_draw(chances, entropy(dice.spare, roll)) for roll, chances in enumerate(self.hints[day]))
        return Dice(Totals._make(drawn), dice.spare)


def _draw(chances: Chances, number: int) -> int:
    share = number % 1_000_000 / 1_000_000
    return next(
        one for one, below in zip(chances, accumulate(chances.values()), strict=True) if share < below
    )

"""Highs and lows, by the book's two columns or as departures from a climate's normals."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from weather.dice import TWO_D6, Expression, expression
from weather.overland.fronts import lean
from weather.overland.inputs import Normal, Setting
from weather.overland.spare import drifting_night_total
from weather.overland.tables import ResultTable, load
from weather.units import nearest

FREEZING_F = 32

# Natural temperatures keep this share of yesterday's departure, as real highs do. Departures are counted in
# whole quarter-pips, so that two folds of the same dice meet exactly and the forecast's odds stay finite.
PERSISTENCE = 0.66
STEPS_PER_PIP = 4
_PIP_VARIANCE = sum(odds * (total - 7) ** 2 for total, odds in TWO_D6.items())
STEPS_PER_SPREAD = STEPS_PER_PIP * sqrt(_PIP_VARIANCE / (1 - PERSISTENCE**2))
MAX_STEPS = round(3 * STEPS_PER_SPREAD)

# A living night keeps this share of the day's departure, and adds these steps for each pip of its own roll.
NIGHT_SHARE = 0.7
NIGHT_STEPS_PER_PIP = 3
MOST_CLOUD_F = 4


class Printed(NamedTuple):
    average: int
    exact: Expression


COLUMNS = {
    name: ResultTable(rows, lambda row: Printed(row["average"], expression(row["exact"])))
    for name, rows in load("temperature").items()
}


class Warmth(NamedTuple):
    """A temperature roll's result, after fronts. `departure` is for natural temperatures, and otherwise 0."""

    result: int
    column: str
    departure: int


def column_for(day_modifier: int) -> str:
    return "warm" if day_modifier > 0 else "cold"


def roll_warmth(total: int, yesterday: Warmth | None, setting: Setting) -> Warmth:
    modifier = setting.modifiers.day
    if yesterday and setting.options.fronts:
        warmth = _after_front(total, modifier, yesterday.result, yesterday.column)
    else:
        warmth = Warmth(total + modifier, column_for(modifier), 0)
    if setting.normal:
        return Warmth(warmth.result, warmth.column, departure_after(total, yesterday))
    return warmth


@lru_cache(maxsize=16_384)
def _after_front(total: int, modifier: int, last_result: int, last_column: str) -> Warmth:
    result, column = total + modifier, column_for(modifier)
    if last_column == column:
        shift = lean(total, result, last_result)
    else:
        shift = lean(total, COLUMNS[column][result].average, COLUMNS[last_column][last_result].average)
    return Warmth(result + shift, column, 0)


def departure_after(total: int, yesterday: Warmth | None) -> int:
    return STEPS_PER_PIP * (total - 7) + (round(PERSISTENCE * yesterday.departure) if yesterday else 0)


def departure_f(departure: int, normal: Normal) -> float:
    return departure / STEPS_PER_SPREAD * normal.spread_f


def night_warmth(day: Warmth, yesterday: Warmth | None, setting: Setting, spare: int) -> Warmth:
    return night_after(day, yesterday, setting, own_night_total(setting, spare))


def own_night_total(setting: Setting, spare: int) -> int | None:
    if setting.has_living_nights:
        return drifting_night_total(spare)
    return night_total(spare) if setting.options.night_roll else None


def cloud_f(precipitation: int, setting: Setting) -> int:
    """How much warmer a living night is for its cloud: 1 °F for each step of that result above the usual."""
    if not setting.has_living_nights:
        return 0
    return max(-MOST_CLOUD_F, min(MOST_CLOUD_F, precipitation - setting.modifiers.precipitation - 7))


def night_after(day: Warmth, yesterday: Warmth | None, setting: Setting, total: int | None) -> Warmth:
    """`total` is the night's own roll, if it has one."""
    modifiers = setting.modifiers
    if total is None:
        return Warmth(day.result - modifiers.day + modifiers.night, day.column, day.departure)
    if setting.has_living_nights:
        return Warmth(total + modifiers.night, day.column, living_night_departure(total, day.departure))
    return Warmth(total + modifiers.night, day.column, departure_after(total, yesterday))


def living_night_departure(total: int, days_departure: int) -> int:
    return round(NIGHT_SHARE * days_departure) + NIGHT_STEPS_PER_PIP * (total - 7)


def night_total(spare: int) -> int:
    return expression("2d6").roll(spare, "night")


def average_f(warmth: Warmth, setting: Setting, *, night: bool = False) -> int:
    if normal := setting.normal:
        usual = normal.low_f if night else normal.high_f
        return nearest(usual + departure_f(warmth.departure, normal)) - setting.site.cooling_f
    return COLUMNS[warmth.column][warmth.result].average - setting.site.cooling_f


def read_f(warmth: Warmth, setting: Setting, spare: int, *, night: bool = False) -> int:
    if setting.normal or not setting.options.exact_temperatures:
        return average_f(warmth, setting, night=night)
    dice = COLUMNS[warmth.column][warmth.result].exact
    return dice.roll(spare, "low" if night else "high") - setting.site.cooling_f


def high_odds(warmth: Warmth, setting: Setting) -> dict[int, float]:
    """The chance of each high that `read_f` can give."""
    return reading_odds(warmth, setting, night=False)


def reading_odds(warmth: Warmth, setting: Setting, *, night: bool) -> dict[int, float]:
    if setting.normal or not setting.options.exact_temperatures:
        return {average_f(warmth, setting, night=night): 1.0}
    dice = COLUMNS[warmth.column][warmth.result].exact
    return {degrees - setting.site.cooling_f: odds for degrees, odds in dice.odds().items()}


def warmth_of(high_f: int, rolled: Warmth, setting: Setting) -> Warmth:
    """The roll that comes nearest to a high that the GM set."""
    uncooled = high_f + setting.site.cooling_f
    result = COLUMNS[rolled.column].nearest(lambda row: abs(row.average - uncooled), rolled.result)
    if not (normal := setting.normal):
        return Warmth(result, rolled.column, 0)
    steps = round((uncooled - normal.high_f) / normal.spread_f * STEPS_PER_SPREAD)
    return Warmth(result, rolled.column, max(-MAX_STEPS, min(MAX_STEPS, steps)))

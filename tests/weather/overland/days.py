"""Days from dice, in few words. With no modifier and no front, a roll is its own result."""

from weather.overland.day import Carry
from weather.overland.inputs import Modifiers, Options, Setting, Site
from weather.overland.rolls import Dice, Totals
from weather.overland.ruling import RuledWeather
from weather.overland.step import step
from weather.terrain import Terrain


def setting(modifiers=(0, -2, 0, 0), normal=None, terrain="grassland", site=None, **options):
    kind = Terrain(terrain)
    return Setting(
        Modifiers(*modifiers), normal, Site(kind, kind.mud_prone, **site or {}), Options(**options)
    )


def days_from(dice, where=None, rulings=None):
    """`dice` are Dice or three totals a day; `rulings` are by index."""
    carry, days = Carry(), []
    for index, one in enumerate(dice):
        rolled = one if isinstance(one, Dice) else Dice(Totals(*one), spare=index)
        days.append(step(carry, rolled, where or setting(), (rulings or {}).get(index)))
        carry = days[-1].carry
    return days


def day_from(rolled, where=None, spare=0, **ruled):
    return step(
        Carry(), Dice(Totals(*rolled), spare), where or setting(), RuledWeather(**ruled) if ruled else None
    )


def seeded_days(source, where, count, rulings=None):
    return days_from(map(source.roll, range(count)), where, rulings)

"""A world's calendar: names and dates on top of the campaign's integer day numbers."""

from weather.calendar.calendar import Calendar
from weather.calendar.moons import Moon, Moonlight, MoonPhase
from weather.calendar.parts import Date, Era, Festival, Leap, Month, OwnSeason, SeasonStart
from weather.calendar.presets import EARTH, PRESETS, Preset
from weather.calendar.year_rule import Interval, YearRule

__all__ = [
    "EARTH",
    "PRESETS",
    "Calendar",
    "Date",
    "Era",
    "Festival",
    "Interval",
    "Leap",
    "Month",
    "Moon",
    "MoonPhase",
    "Moonlight",
    "OwnSeason",
    "Preset",
    "SeasonStart",
    "YearRule",
]

"""The ready-made calendars that the editor offers."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from types import MappingProxyType

from weather.calendar.calendar import Calendar
from weather.calendar.moons import Moon
from weather.calendar.parts import Festival, Leap, Month, SeasonStart
from weather.calendar.year_rule import GREGORIAN, YearRule
from weather.season import Season


@dataclass(frozen=True)
class Preset:
    name: str
    description: str
    calendar: Calendar


def _months(days: int, names: str) -> tuple[Month, ...]:
    return tuple(Month(name, days) for name in names.split())


def _seasons(*starts: tuple[int, int]) -> tuple[SeasonStart, ...]:
    """From the month and day on which spring, summer, autumn and winter start."""
    seasons = (Season.SPRING, Season.SUMMER, Season.AUTUMN, Season.WINTER)
    return tuple(SeasonStart(season, *start) for season, start in zip(seasons, starts, strict=True))


def _feast(name: str, days: int = 1) -> Month:
    return Month(name, days, festival=True, in_week=False)


EARTH = Calendar(
    months=(
        Month("January", 31),
        Month("February", 28),
        Month("March", 31),
        Month("April", 30),
        Month("May", 31),
        Month("June", 30),
        Month("July", 31),
        Month("August", 31),
        Month("September", 30),
        Month("October", 31),
        Month("November", 30),
        Month("December", 31),
    ),
    seasons=_seasons((2, 1), (5, 1), (8, 1), (11, 1)),
    weekdays=("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"),
    first_weekday=5,
    leaps=(Leap(1, 1, GREGORIAN),),
    # The mean new moon of 6 January 2000, 14:20 UT, less half a day: a date's phase is that of its noon.
    satellites=(Moon("Moon", Decimal("29.530588853"), Decimal("730490.098")),),
    has_year_zero=False,
).dated(1, "1 April 1200")

_HARVEST = Calendar(
    months=(
        *_months(30, "Deepfrost Wolfmoon Thaw"),
        _feast("Firstlight"),
        *_months(30, "Seedtime Blossom Meadow"),
        _feast("Sunstand"),
        _feast("Crownday", 0),
        *_months(30, "Highsun Goldfield Harvest"),
        _feast("Sheaf Feast"),
        *_months(30, "Leaffall Mistmoon"),
        _feast("Lantern Night"),
        *_months(30, "Longdark"),
        _feast("Year’s End"),
    ),
    seasons=_seasons((2, 1), (6, 1), (11, 1), (16, 1)),
    weekdays=("Dawnday", "Ploughday", "Wellday", "Forgeday", "Marketday", "Hearthday", "Restday"),
    leaps=(Leap(8, 1, YearRule.parse("every 4 years")),),
    satellites=(Moon("The Shepherd", Decimal("29.5"), Decimal(3)), Moon("The Hare", Decimal("11.25"))),
).dated(1, "8 Thaw 1021")

_EVEN = Calendar(
    months=_months(
        30,
        "Earlyspring Midspring Latespring Earlysummer Midsummer Latesummer "
        "Earlyautumn Midautumn Lateautumn Earlywinter Midwinter Latewinter",
    ),
    seasons=_seasons((0, 1), (3, 1), (6, 1), (9, 1)),
    weekdays=("Firstday", "Secondday", "Thirdday", "Fourthday", "Fifthday", "Lastday"),
    week_restarts=True,
    satellites=(Moon("Moon", Decimal(30)),),
).dated(1, "1 Midspring 100")

_THIRTEEN = Calendar(
    months=_months(28, "Owl Fox Hare Lark Bee Trout Adder Hawk Boar Stag Goose Raven Bear"),
    seasons=_seasons((2, 1), (5, 8), (8, 15), (11, 22)),
    weekdays=("Stone", "Root", "River", "Wind", "Flame", "Star", "Ash"),
    festivals=(Festival("Green Fire", 4, 15), Festival("Night of Masks", 10, 15)),
    satellites=(Moon("Moon", Decimal(28)),),
).dated(1, "1 Lark 313")

PRESETS: Mapping[str, Preset] = MappingProxyType(
    {
        "earth": Preset("Earth", "Our own months, weekdays, leap years and moon.", EARTH),
        "harvest": Preset(
            "The farmer’s year", "Twelve months of 30 days, five feasts between them, two moons.", _HARVEST
        ),
        "even": Preset("Even year", "360 days. Every month is five six-day weeks and one moon.", _EVEN),
        "thirteen": Preset("Thirteen moons", "Thirteen months of 28 days, each from a new moon.", _THIRTEEN),
    }
)

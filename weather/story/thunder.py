"""Thunder, hail and sleet. They depend only on what a played day stores, so no later edit changes them."""

from functools import lru_cache

from weather.dice import die
from weather.overland.day import Day
from weather.overland.sky import Sky
from weather.story.tables import load

FACES = 1000
HEAVY_RAIN_ODDS = 2
THUNDER_DAYS_TO_ONE_OF_HAIL = 15
# In tropical air, hail melts before it lands.
WARMEST_LOW_FOR_HAIL_F = 64
SLEET_F = range(30, 38)

_TABLE = load("thunder")
_RAIN = (Sky.DRIZZLY, Sky.RAINY)


def has_thunder(day: Day, climate: str = "") -> bool:
    """`climate` is the code that the day is played in."""
    if day.sky not in _RAIN:
        return False
    if (recorded := day.as_recorded) and recorded.thunder is not None:
        return recorded.thunder
    return die(FACES, day.dice.spare, "thunder") <= FACES * _chance(day.sky, day.high_f, climate)


def has_hail(day: Day, thunder: bool) -> bool:
    if (recorded := day.as_recorded) and recorded.thunder:
        return thunder and "hail" in recorded.words.casefold()
    if not thunder or day.low_f > WARMEST_LOW_FOR_HAIL_F:
        return False
    return die(THUNDER_DAYS_TO_ONE_OF_HAIL, day.dice.spare, "hail") == 1


def has_sleet(day: Day) -> bool:
    """Heavy snow is left out, since it settles."""
    return day.high_f in SLEET_F and day.sky.wet and day.sky is not Sky.SNOWY


@lru_cache(maxsize=4096)
def _chance(sky: Sky, high_f: int, climate: str) -> float:
    share: float = max((share for start, share in _TABLE["share"].items() if int(start) <= high_f), default=0)
    odds: float = share / (1 - share) * _TABLE["odds"].get(climate, 1)
    odds *= HEAVY_RAIN_ODDS if sky is Sky.RAINY else 1
    return odds / (1 + odds)

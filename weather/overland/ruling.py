"""The GM's word on a day, as an input to the step."""

from typing import NamedTuple, TypeVar

from weather.overland.ground import Ground
from weather.overland.inputs import Direction, Setting
from weather.overland.rolls import Dice, Totals
from weather.overland.sky import Sky, result_for_sky
from weather.overland.temperature import FREEZING_F, Warmth, warmth_of
from weather.overland.wind import LIGHTEST_MPH, result_for_speed

Value = TypeVar("Value")


def high_needed(sky: Sky | None, high_f: int) -> int:
    """The high nearest to this one at which that sky is possible."""
    if sky is None or not sky.hindrance:
        return high_f
    return min(high_f, FREEZING_F) if sky.frozen else max(high_f, FREEZING_F + 1)


def wind_needed(sky: Sky | None, mph: int) -> int:
    if sky is Sky.FOGGY:
        return 0
    return (mph or LIGHTEST_MPH) if sky in (Sky.DRIZZLY, Sky.RAINY) else mph


def _first(stronger: Value | None, weaker: Value | None) -> Value | None:
    return weaker if stronger is None else stronger


class RuledWeather(NamedTuple):
    """A ruled sky brings the temperature and wind that it needs, unless those are ruled too."""

    totals: Totals | None = None
    reroll: int | None = None
    high_f: int | None = None
    low_f: int | None = None
    sky: Sky | None = None
    wind_mph: int | None = None
    wind_from: Direction | None = None
    ground: Ground | None = None

    def over(self, weaker: "RuledWeather") -> "RuledWeather":
        """Both rulings at once, this one winning where they disagree."""
        if self.totals or self.reroll:
            weaker = RuledWeather(reroll=weaker.reroll, ground=weaker.ground)
        if weaker.high_f is not None:
            weaker = weaker._replace(high_f=high_needed(self.sky, weaker.high_f))
        if weaker.wind_mph is not None:
            weaker = weaker._replace(wind_mph=wind_needed(self.sky, weaker.wind_mph))
        return RuledWeather._make(map(_first, self, weaker))

    def dice(self, rolled: Dice) -> Dice:
        dice = rolled.rerolled(self.reroll) if self.reroll else rolled
        return Dice(self.totals, dice.spare) if self.totals else dice

    def temperature(self, warmth: Warmth, rolled_f: int, setting: Setting) -> tuple[Warmth, int]:
        high_f = high_needed(self.sky, rolled_f) if self.high_f is None else self.high_f
        if self.low_f is not None and self.high_f is None:
            high_f = high_needed(self.sky, max(high_f, self.low_f))
        return (warmth, high_f) if high_f == rolled_f else (warmth_of(high_f, warmth, setting), high_f)

    def precipitation(self, result: int) -> int:
        return result_for_sky(self.sky, result) if self.sky else result

    def wind(self, result: int, rolled_mph: int) -> tuple[int, int]:
        mph = wind_needed(self.sky, rolled_mph) if self.wind_mph is None else self.wind_mph
        if self.wind_from and self.wind_mph is None:
            mph = wind_needed(self.sky, mph or LIGHTEST_MPH)
        return (result, mph) if mph == rolled_mph else (result_for_speed(mph, result), mph)

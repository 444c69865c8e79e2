"""`RuledWeather`: the dice or weather that a GM has set for a day, and how the step applies them."""

from typing import NamedTuple, TypeVar

from weather.overland.ground import Ground
from weather.overland.inputs import Direction, Setting
from weather.overland.rolls import Dice, Totals
from weather.overland.sky import Sky, result_for_sky
from weather.overland.temperature import FREEZING_F, Warmth, warmth_of
from weather.overland.wind import LIGHTEST_MPH, result_for_speed

Value = TypeVar("Value")

TYPED_TEMPERATURES_F = (-200, 250)
TYPED_WINDS_MPH = (0, 300)

# For each of the day's three rolls, in order, the field of a ruling that sets it outright.
SET_BY_ROLL = ("high_f", "sky", "wind_mph")
OUTRIGHT = ("high_f", "low_f", "sky", "wind_mph", "wind_from", "ground")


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
    """What a ruling sets; None leaves a value to the dice.

    A ruled sky also moves the temperature and wind to where that sky is possible, unless they are ruled too.
    """

    totals: Totals | None = None
    reroll: int | None = None
    high_f: int | None = None
    low_f: int | None = None
    sky: Sky | None = None
    wind_mph: int | None = None
    wind_from: Direction | None = None
    ground: Ground | None = None

    @property
    def new_dice(self) -> Totals | int | None:
        """The typed totals, or else the number of the re-roll."""
        return self.totals or self.reroll

    @property
    def sets_outright(self) -> bool:
        """Whether it does more than change the dice."""
        return self != RuledWeather(self.totals, self.reroll)

    def over(self, weaker: "RuledWeather") -> "RuledWeather":
        """Both rulings at once, this one winning where they disagree."""
        if self.new_dice:
            weaker = RuledWeather(reroll=weaker.reroll, ground=weaker.ground)
        if self.wind_from and weaker.sky is Sky.FOGGY:
            weaker = weaker._replace(sky=None)
        if weaker.high_f is not None:
            weaker = weaker._replace(high_f=self._high_from(weaker.high_f))
        if weaker.low_f is not None and self.sky and self.sky.frozen:
            weaker = weaker._replace(low_f=min(weaker.low_f, FREEZING_F))
        if weaker.wind_mph is not None:
            weaker = weaker._replace(wind_mph=self._mph_from(weaker.wind_mph))
        return RuledWeather._make(map(_first, self, weaker))

    def overridden_by(self, stronger: "RuledWeather") -> list[str]:
        """The parts of this ruling that the stronger one changes: "dice", and the names of fields."""
        both = stronger.over(self)
        if both.high_f is not None and both.low_f is not None:
            both = both._replace(low_f=min(both.low_f, both.high_f))
        lost = [name for name in OUTRIGHT if getattr(self, name) not in (None, getattr(both, name))]
        if not self.new_dice:
            return lost
        if both.new_dice != self.new_dice:
            return ["dice", *lost]
        rolled = [name for name in SET_BY_ROLL if getattr(self, name) is None]
        return [*(name for name in rolled if getattr(stronger, name) is not None), *lost]

    def dice(self, rolled: Dice) -> Dice:
        dice = rolled.rerolled(self.reroll) if self.reroll else rolled
        return Dice(self.totals, dice.spare) if self.totals else dice

    def temperature(self, warmth: Warmth, rolled_f: int, setting: Setting) -> tuple[Warmth, int]:
        high_f = self._high_from(rolled_f)
        return (warmth, high_f) if high_f == rolled_f else (warmth_of(high_f, warmth, setting), high_f)

    def precipitation(self, result: int) -> int:
        return result_for_sky(self.sky, result) if self.sky else result

    def wind(self, result: int, rolled_mph: int) -> tuple[int, int]:
        mph = self._mph_from(rolled_mph)
        return (result, mph) if mph == rolled_mph else (result_for_speed(mph, result), mph)

    def _high_from(self, otherwise_f: int) -> int:
        if self.high_f is not None:
            return self.high_f
        high_f = high_needed(self.sky, otherwise_f)
        return high_f if self.low_f is None else max(high_f, self.low_f)

    def _mph_from(self, otherwise_mph: int) -> int:
        if self.wind_mph is not None:
            return self.wind_mph
        return wind_needed(self.sky, (otherwise_mph or LIGHTEST_MPH) if self.wind_from else otherwise_mph)

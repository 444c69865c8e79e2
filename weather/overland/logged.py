"""`Logged`: what a row of a GM's weather log says, and the day that is rolled to fit it."""

from collections.abc import Iterator
from typing import NamedTuple

from weather.dice import die
from weather.overland.day import Carry, Day
from weather.overland.inputs import Direction, Setting
from weather.overland.recorded import Recorded
from weather.overland.rolls import Dice
from weather.overland.ruling import RuledWeather, high_needed, wind_needed
from weather.overland.sky import FAIR, Sky, result_for_sky, sky_for
from weather.overland.step import recorded_step, step
from weather.overland.temperature import FREEZING_F
from weather.overland.wind import BEAUFORT, LIGHTEST_MPH
from weather.units import Units

# A description that does not mention the wind is taken to mean one below force 6.
UNREMARKABLE_MPH = range(BEAUFORT[6].from_mph)
# A rolled figure outside a word's range is moved to one of the range's nearest this many values, at random.
SCATTER = 8


class Logged(NamedTuple):
    """A field is None if the row does not give it. `highs_f` and `winds_mph` are what its words allow.

    `described` is whether any of its words were understood. Such a row had no rain or strong wind unless it
    says so.
    """

    sky: Sky | None = None
    high_f: int | None = None
    low_f: int | None = None
    wind_mph: int | None = None
    wind_from: Direction | None = None
    highs_f: range | None = None
    winds_mph: range | None = None
    thunder: bool = False
    described: bool = False
    words: str = ""

    @property
    def figures(self) -> RuledWeather:
        return RuledWeather(None, None, self.high_f, self.low_f, self.sky, self.wind_mph, self.wind_from)

    def possible_sky(self) -> Sky | None:
        """Its sky or, if the rules do not allow that at its temperature and wind, the nearest allowed."""
        if self.sky is None or not self.sky.hindrance:
            return self.sky
        high_f, mph = self.high_f, self.wind_mph
        if high_f is None:
            high_f = high_needed(self.sky, FREEZING_F)
            high_f = high_f if self.low_f is None else max(high_f, self.low_f)
        if mph is None:
            mph = 0 if self.sky is Sky.FOGGY else LIGHTEST_MPH
        sky = sky_for(result_for_sky(self.sky, 0), high_f, mph)
        # The rules' fog is rain in still air, but a log's fog had no rain in it.
        return Sky.OVERCAST if self.sky is Sky.FOGGY and sky.wet else sky

    def possible_highs_f(self) -> range:
        """The highs that its words allow, and that are possible with its sky and its low."""
        if not (highs := self.highs_f):
            return range(0)
        sky, least = self.possible_sky(), highs[0] if self.low_f is None else max(highs[0], self.low_f)
        return range(max(least, high_needed(sky, least)), min(highs[-1], high_needed(sky, highs[-1])) + 1)

    def possible_winds_mph(self) -> range:
        if not (winds := self.winds_mph or (UNREMARKABLE_MPH if self.described else None)):
            return range(0)
        sky = self.possible_sky()
        return range(
            max(winds[0], wind_needed(sky, winds[0])), min(winds[-1], wind_needed(sky, winds[-1])) + 1
        )

    def contradictions(self, units: Units) -> Iterator[str]:
        """What the rules do not allow, and what the day has instead."""
        if (sky := self.possible_sky()) and self.sky and sky is not self.sky:
            yield f"{self.sky.label.lower()} {self._against_the_sky(sky, units)} becomes {sky.label.lower()}"
        if self.high_f is None and self.highs_f and not self.possible_highs_f():
            yield "its word for the temperature does not fit the rest, and is passed over"
        if self.wind_mph is None and self.winds_mph and not self.possible_winds_mph():
            yield "its word for the wind does not fit the sky, and is passed over"

    def _against_the_sky(self, sky: Sky, units: Units) -> str:
        is_freezing = self.high_f is not None and self.high_f <= FREEZING_F
        if sky.frozen or is_freezing or (self.sky and self.sky.frozen):
            return f"at {units.temperature(self.low_f or 0 if self.high_f is None else self.high_f)}"
        return f"in a wind of {units.speed(self.wind_mph)}" if self.wind_mph else "in still air"

    def agrees_with(self, day: Day, units: Units) -> bool:
        """Figures are compared in the log's own units, since converting them rounds them."""
        temperatures = ((self.high_f, day.high_f), (self.low_f, day.low_f))
        highs = self.possible_highs_f() if self.high_f is None else None
        winds = self.possible_winds_mph() if self.winds_mph and self.wind_mph is None else None
        return (
            self.possible_sky() in (None, day.sky)
            and not (self.described and self.sky is None and day.sky not in FAIR)
            and all(ours is None or units.degrees(ours) == units.degrees(its) for ours, its in temperatures)
            and self.wind_mph in (None, day.wind_mph)
            and (not highs or day.high_f in highs)
            and (not winds or day.wind_mph in winds)
        )


def logged_day(carry: Carry, dice: Dice, setting: Setting, logged: Logged) -> Day:
    """The day as the dice have it, but with the log's figures, and moved as little as its words need."""
    sky = logged.possible_sky()
    fixed = logged.figures._replace(sky=sky)
    rolled = step(carry, dice, setting, fixed)
    if logged.high_f is None:
        fixed = fixed._replace(high_f=_moved_into(logged.possible_highs_f(), rolled.high_f, dice, "high"))
    if logged.wind_mph is None:
        mph = _moved_into(logged.possible_winds_mph(), rolled.wind_mph, dice, "wind")
        fixed = fixed._replace(wind_mph=mph)
    if sky is None and logged.described and rolled.sky not in FAIR:
        fixed = fixed._replace(sky=Sky.OVERCAST)
    thunder = logged.thunder if sky or logged.described else None
    day = recorded_step(carry, dice, setting, None, recorded := Recorded(fixed, logged.words, thunder))
    if fixed.high_f is None or fixed.low_f is not None or day.low_f < day.high_f:
        return day
    # A high far below the usual one would leave the night no colder than the day.
    fixed = fixed._replace(low_f=day.high_f - die(SCATTER, dice.spare, "logged", "low") - SCATTER // 2)
    return recorded_step(carry, dice, setting, None, recorded._replace(weather=fixed))


def _moved_into(possible: range, rolled: int, dice: Dice, what: str) -> int | None:
    """None if the roll can stand."""
    if not possible or rolled in possible:
        return None
    nearest = possible[:SCATTER] if rolled < possible[0] else possible[-SCATTER:]
    return nearest[die(len(nearest), dice.spare, "logged", what) - 1]

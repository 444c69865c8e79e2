"""`Day`, one day's weather in a hex, and `Carry`, the state that it passes to the next day."""

from typing import NamedTuple

from weather.overland.ground import Ground, GroundState
from weather.overland.inputs import Direction, Setting
from weather.overland.recorded import Recorded
from weather.overland.rolls import Dice
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky
from weather.overland.temperature import Warmth
from weather.overland.wind import Beaufort, beaufort


class Results(NamedTuple):
    """The three rolls after their modifiers and fronts, and before any clamping."""

    warmth: Warmth
    precipitation: int
    wind: int


class Carry(NamedTuple):
    """All that the next day needs from this one. The default is dry ground and no previous day."""

    results: Results | None = None
    ground: GroundState = GroundState()


class Day(NamedTuple):
    """A day's weather in a hex, with everything that it was made from. `recorded` is from a GM's log."""

    yesterday: Results | None
    original_dice: Dice
    setting: Setting
    ruling: RuledWeather | None
    results: Results
    high_f: int
    low_f: int
    feels_high_f: int
    feels_low_f: int
    sky: Sky
    night_sky: Sky
    wind_mph: int
    wind_from: Direction | None
    night_wind_from: Direction | None
    dawn: GroundState
    next_dawn: GroundState
    recorded: Recorded | None = None

    @property
    def dice(self) -> Dice:
        """The dice that counted: typed or re-rolled ones, if there are any."""
        return self.ruling.dice(self.original_dice) if self.ruling else self.original_dice

    @property
    def as_recorded(self) -> Recorded | None:
        """What the log said, unless a ruling has since overruled it."""
        return None if self.ruling else self.recorded

    @property
    def carry(self) -> Carry:
        return Carry(self.results, self.next_dawn)

    @property
    def ground(self) -> Ground | None:
        """The ground at dawn, or None at sea."""
        return None if self.setting.site.at_sea else self.dawn.ground

    @property
    def beaufort(self) -> Beaufort:
        return beaufort(self.wind_mph)

    @property
    def wind_effects(self) -> Beaufort:
        """The Beaufort level whose effects apply. At high elevations it is lower than the wind's own."""
        return beaufort(self.wind_mph, self.setting.site.elevation_ft)

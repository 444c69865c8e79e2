"""`Recorded`: what a GM's own weather log says of a day, as it is stored with that day."""

from typing import NamedTuple

from weather.overland.ruling import RuledWeather


class Recorded(NamedTuple):
    """`weather` holds the log's figures, and those chosen to fit its `words`. The rest is left to the dice.

    `thunder` is None where the log says nothing of the sky.
    """

    weather: RuledWeather
    words: str = ""
    thunder: bool | None = None

    def under(self, ruling: RuledWeather | None) -> RuledWeather:
        """What is set outright on the day. A later ruling wins over the log."""
        return ruling.over(self.weather) if ruling else self.weather

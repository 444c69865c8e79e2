"""Imperial and metric units. The rules work in °F, mph, miles, yards and feet; a reader may see metric."""

from enum import StrEnum
from math import floor

KM_PER_MILE = 1.609344
MM_PER_INCH = 25.4
METRES_PER_FOOT = 0.3048


def nearest(value: float) -> int:
    """Halves round up, as people round; the built-in `round` sends them to the even number."""
    return floor(value + 0.5)


def minus(number: float) -> str:
    """The number as text, with a typographic minus sign."""
    return f"{number:g}".replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else minus(number)


def celsius(fahrenheit: float) -> float:
    return (fahrenheit - 32) / 1.8


def fahrenheit(celsius: float) -> float:
    return celsius * 1.8 + 32


class Units(StrEnum):
    IMPERIAL = "imperial"
    METRIC = "metric"

    def _pick(self, imperial: str, metric: str) -> str:
        return metric if self is Units.METRIC else imperial

    def _scale(self, metric_per_imperial: float) -> float:
        return metric_per_imperial if self is Units.METRIC else 1

    @property
    def temperature_unit(self) -> str:
        return self._pick("°F", "°C")

    @property
    def speed_unit(self) -> str:
        return self._pick("mph", "km/h")

    @property
    def distance_unit(self) -> str:
        return self._pick("miles", "km")

    @property
    def height_unit(self) -> str:
        return self._pick("ft", "m")

    def exact_degrees(self, degrees_f: float) -> float:
        return celsius(degrees_f) if self is Units.METRIC else degrees_f

    def degrees(self, degrees_f: float) -> int:
        return nearest(self.exact_degrees(degrees_f))

    def difference(self, degrees_f: float) -> float:
        return degrees_f * self._scale(1 / 1.8)

    def far(self, miles: float) -> float:
        """Miles, or miles an hour, in the reader's unit."""
        return miles * self._scale(KM_PER_MILE)

    def high(self, feet: float) -> float:
        return feet * self._scale(METRES_PER_FOOT)

    def to_fahrenheit(self, degrees: float) -> int:
        return nearest(fahrenheit(degrees) if self is Units.METRIC else degrees)

    def to_miles(self, distance: float) -> float:
        return distance / self._scale(KM_PER_MILE)

    def to_feet(self, height: float) -> int:
        return nearest(height / self._scale(METRES_PER_FOOT))

    def bare_degrees(self, degrees_f: float) -> str:
        return f"{minus(self.degrees(degrees_f))}°"

    def temperature(self, degrees_f: float) -> str:
        return f"{minus(self.degrees(degrees_f))} {self.temperature_unit}"

    def degrees_between(self, low_f: float, high_f: float) -> str:
        low, high = self.degrees(low_f), self.degrees(high_f)
        return (" to " if low < 0 else "–").join(dict.fromkeys((minus(low), minus(high))))

    def speed(self, mph: float) -> str:
        return f"{nearest(self.far(mph))} {self.speed_unit}"

    def distance(self, miles: float) -> str:
        return f"{round(self.far(miles), 1):g} {self.distance_unit}"

    def depth(self, inches: float) -> str:
        return f"{nearest(inches * MM_PER_INCH)} mm" if self is Units.METRIC else f"{inches:g}″"

    def height(self, feet: float) -> str:
        return f"{nearest(self.high(feet)):,} {self.height_unit}".replace("-", "−")

"""`OwnEffect`: a line that the GM wrote, such as "Forage −2", and the weather in which it applies."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple

from weather.errors import InputError
from weather.overland.chill import felt_f
from weather.overland.day import Day
from weather.overland.effects import Effect, Effects
from weather.overland.ground import Ground
from weather.overland.ruling import TYPED_TEMPERATURES_F, TYPED_WINDS_MPH, high_needed, wind_needed
from weather.overland.sky import Sky
from weather.overland.temperature import FREEZING_F
from weather.terrain import Terrain
from weather.units import Units

TEXT_LENGTH = 200
_ENDS_IN_A_FIGURE = re.compile(r"(.+) ([-−+×]\S{1,8})")


class Time(StrEnum):
    ANY = "any"
    DAY = "day"
    NIGHT = "night"


class Conditions(NamedTuple):
    """The weather of a day, or of its night."""

    sky: Sky
    felt_f: int
    wind_mph: int
    ground: Ground | None
    terrain: Terrain


def day_and_night(day: Day) -> tuple[Conditions, Conditions]:
    rest = day.wind_mph, day.ground, day.setting.site.terrain
    return Conditions(day.sky, day.feels_high_f, *rest), Conditions(day.night_sky, day.feels_low_f, *rest)


@dataclass(frozen=True)
class OwnEffect:
    """It applies when every condition holds. An empty list or None is no condition; both ends count."""

    text: str
    skies: tuple[Sky, ...] = ()
    feels_from_f: int | None = None
    feels_to_f: int | None = None
    wind_from_mph: int | None = None
    wind_to_mph: int | None = None
    grounds: tuple[Ground, ...] = ()
    terrains: tuple[Terrain, ...] = ()
    time: Time = Time.ANY
    secret: bool = False

    @property
    def key(self) -> str:
        """Names it in a URL. An index would point at the wrong effect once an earlier one was deleted."""
        return sha256(repr(self).encode()).hexdigest()[:16]

    def applies(self, by_day: Conditions, by_night: Conditions) -> Time | None:
        """ANY if it does both by day and by night."""
        day = self.time is not Time.NIGHT and self._holds(by_day)
        night = self.time is not Time.DAY and self._holds(by_night)
        return Time.ANY if day and night else Time.DAY if day else Time.NIGHT if night else None

    def _holds(self, now: Conditions) -> bool:
        lists = ((now.sky, self.skies), (now.ground, self.grounds), (now.terrain, self.terrains))
        return (
            all(not allowed or found in allowed for found, allowed in lists)
            and now.felt_f in self._feels
            and now.wind_mph in self._winds
        )

    @property
    def _feels(self) -> range:
        # Wind chill can take the coldest air below what may be typed.
        coldest_f = TYPED_TEMPERATURES_F[0] - TYPED_WINDS_MPH[1]
        return _between(self.feels_from_f, self.feels_to_f, (coldest_f, TYPED_TEMPERATURES_F[1]))

    @property
    def _winds(self) -> range:
        return _between(self.wind_from_mph, self.wind_to_mph, TYPED_WINDS_MPH)

    def line(self, now: Conditions, time: Time, units: Units) -> Effect:
        """The line to show. Its cause is the present value of each thing that its conditions test."""
        causes = (
            self.skies and now.sky.label.lower(),
            (self.feels_from_f, self.feels_to_f) != (None, None) and f"feels {units.temperature(now.felt_f)}",
            (self.wind_from_mph, self.wind_to_mph) != (None, None) and f"{units.speed(now.wind_mph)} wind",
            self.grounds and now.ground and f"{now.ground.label.lower()} underfoot",
            self.terrains and now.terrain,
            time is Time.DAY and "by day only",
        )
        parts = _ENDS_IN_A_FIGURE.fullmatch(self.text)
        subject, value = parts.groups() if parts else (self.text, "")
        return Effect(subject, value, ", ".join(str(cause) for cause in causes if cause))

    def when(self, units: Units) -> str:
        """Its conditions in words."""
        parts = (
            " or ".join(sky.label.lower() for sky in self.skies),
            _span("feels", self.feels_from_f, self.feels_to_f, units.temperature),
            _span("wind", self.wind_from_mph, self.wind_to_mph, units.speed),
            self.grounds and f"{' or '.join(one.label.lower() for one in self.grounds)} underfoot",
            " or ".join(self.terrains),
            self.time is not Time.ANY and f"by {self.time}",
        )
        return "; ".join(str(part) for part in parts if part) or "always"

    def faults(self, units: Units) -> Iterator[InputError]:
        """What is wrong with its text and figures or, if the figures are valid, why it can never apply."""
        if not self.text.strip() or len(self.text) > TEXT_LENGTH:
            yield InputError(f"Write the effect, in up to {TEXT_LENGTH} characters.", field="text")
        figures = [
            *_figure_faults(self, "feels_from_f", "feels_to_f", TYPED_TEMPERATURES_F, units.temperature),
            *_figure_faults(self, "wind_from_mph", "wind_to_mph", TYPED_WINDS_MPH, units.speed),
        ]
        yield from figures or self._never(units)

    def _never(self, units: Units) -> Iterator[InputError]:
        if self.grounds and set(self.terrains) == {Terrain.SEA}:
            yield InputError("This can never apply: there is no ground at sea.", field="grounds")
        skies = self.skies or tuple(Sky)
        winds = [(sky, mph) for sky in skies for mph in self._winds if wind_needed(sky, mph) == mph]
        if not winds:
            field, cause = (
                ("wind_from_mph", "fog needs still air")
                if self._winds[0]
                else ("wind_to_mph", "rain needs a wind")
            )
            yield InputError(f"This can never apply: {cause}.", field=field)
        elif not any(_overlap(self._feels, _can_feel(sky, mph)) for sky, mph in winds):
            freezing = units.temperature(FREEZING_F)
            is_too_warm = self._feels[0] > _can_feel(*winds[0])[-1]
            cause = f"snow needs {freezing} or less" if is_too_warm else f"rain and fog need over {freezing}"
            field = "feels_from_f" if is_too_warm else "feels_to_f"
            yield InputError(f"This can never apply: {cause}.", field=field)


def own_effects_of(own: Iterable[OwnEffect], day: Day, units: Units) -> Effects:
    by_day, by_night = day_and_night(day)
    found = [(effect, time) for effect in own if (time := effect.applies(by_day, by_night))]
    return Effects(
        day=[effect.line(by_day, time, units) for effect, time in found if time is not Time.NIGHT],
        night=[effect.line(by_night, time, units) for effect, time in found if time is Time.NIGHT],
        special=[],
    )


def _between(least: int | None, most: int | None, limits: tuple[int, int]) -> range:
    return range(limits[0] if least is None else least, (limits[1] if most is None else most) + 1)


def _overlap(one: range, other: range) -> bool:
    return max(one.start, other.start) < min(one.stop, other.stop)


def _can_feel(sky: Sky, mph: int) -> range:
    """The felt temperatures that are possible with this sky and wind, by either rule for wind chill."""
    coldest, hottest = (high_needed(sky, air_f) for air_f in TYPED_TEMPERATURES_F)
    felt = [felt_f(air_f, mph, simple) for air_f in (coldest, hottest) for simple in (False, True)]
    return range(min(felt), max(felt) + 1)


def _span(what: str, least: int | None, most: int | None, shown: Callable[[int], str]) -> str:
    if least is None:
        return "" if most is None else f"{what} {shown(most)} or less"
    return f"{what} {shown(least)} " + ("or more" if most is None else f"to {shown(most)}")


def _figure_faults(
    effect: OwnEffect, start: str, end: str, limits: tuple[int, int], shown: Callable[[int], str]
) -> Iterator[InputError]:
    least, most = getattr(effect, start), getattr(effect, end)
    for name, figure in ((start, least), (end, most)):
        if figure is not None and not limits[0] <= figure <= limits[1]:
            yield InputError(f"Give a figure from {shown(limits[0])} to {shown(limits[1])}.", field=name)
    if least is not None and most is not None and least > most:
        yield InputError(f"This can never apply: {shown(most)} is below {shown(least)}.", field=end)

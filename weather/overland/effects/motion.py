"""Effects on movement: travel, wheels, ships, flight and missiles."""

from collections.abc import Iterator, Sequence

from weather.overland import gusts
from weather.overland.day import Day
from weather.overland.effects.effect import Effect, wind_level
from weather.overland.ground import Ground
from weather.overland.travel import (
    Slowing,
    bogging_ground,
    factor_of,
    factor_text,
    move_slowings,
    travel_slowings,
)
from weather.units import Units, minus


def going(day: Day, units: Units, on_road: bool) -> Iterator[Effect]:
    yield from travel_or_waves(day, units, on_road)
    if day.setting.site.at_sea:
        yield from _on_the_water(day, units)
    if slowings := move_slowings(day, on_road):
        yield _slowed("Move", slowings)
    if ground := bogging_ground(day, on_road):
        yield stuck_wheels(ground)
    elif ground := bogging_ground(day, on_road=False):
        yield Effect("Off the road", "speed ×½", f"{ground}; wheels stick")


def travel_or_waves(day: Day, units: Units, on_road: bool) -> Iterator[Effect]:
    yield from waves(day, units)
    if not day.setting.site.at_sea and (slowings := travel_slowings(day, on_road)):
        yield _slowed("Travel", slowings)


def waves(day: Day, units: Units) -> Iterator[Effect]:
    if day.setting.site.at_sea:
        yield Effect("Waves", _waves(day, units), wind_level(day))


def stuck_wheels(ground: Ground) -> Effect:
    exception = "on any road" if ground is Ground.SNOW else "except on a paved road"
    return Effect("Wheels", "stuck", f"{ground}, {exception}")


def in_the_wind(day: Day, units: Units) -> Iterator[Effect]:
    wind, mph = day.wind_effects, day.wind_mph
    speed = f"{units.speed(mph)} wind"
    if wind.mind:
        ranges = ", ".join(f"{missile} {base} yd" for missile, base in gusts.BASE_RANGE_YD.items())
        cause = f"crosswind, from: {ranges}; doubles for each range step beyond"
        yield Effect("Long shots", minus(wind.mind), cause)
    if not day.setting.site.at_sea:
        yield from _on_the_water(day, units)
    if change := gusts.flight_change(mph, lighter_than_air=True):
        yield Effect("Flight, lighter than air", f"Move ±{change}", f"{speed}; Passive too")
    if change := gusts.flight_change(mph, lighter_than_air=False):
        yield Effect("Other flight", f"Move ±{change}", speed)
    if mph >= gusts.AIR_WALKERS_FALL_MPH:
        yield Effect("Walk on Air", "DX each minute, or fall", speed)
    if mph:
        yield Effect("Drifting effects", f"{gusts.drift_yd(mph):g} yd a second", f"{speed} (p. B105)")
        yield Effect("Wind direction in a fight", "roll as Scatter", f"{speed} (p. B414)")


def _slowed(subject: str, slowings: Sequence[Slowing]) -> Effect:
    causes = " · ".join(f"{slowing.cause} {factor_text(factor_of([slowing]))}" for slowing in slowings)
    return Effect(subject, f"×{factor_text(factor_of(slowings))}", causes)


def _waves(day: Day, units: Units) -> str:
    heights = [f"{round(units.high(feet), 1):g}" for feet in day.wind_effects.waves_ft]
    if heights == ["0"]:
        return "flat calm"
    return f"{'–'.join(heights)} {units.height_unit}" + (" or more" if len(heights) == 1 else "")


def _on_the_water(day: Day, units: Units) -> Iterator[Effect]:
    if penalty := gusts.control_penalty(day.wind_effects, flying_low=False):
        low = minus(gusts.control_penalty(day.wind_effects, flying_low=True))
        cause = f"{wind_level(day)}; {low} flying low, or near mountains or towers"
        yield Effect("Ship and aircraft control", minus(penalty), cause)
    if day.wind_mph >= gusts.ROUGH_WATER_MPH:
        cause = f"{units.speed(day.wind_mph)} wind; for footing, and attacks from a moving vessel"
        yield Effect("Water", "rough", cause)

"""Effects on characters' bodies: strong wind, cold, heat and sunburn."""

from collections.abc import Iterator

from weather.overland.day import Day
from weather.overland.effects.effect import Effect, People, wind_level
from weather.overland.ground import Ground
from weather.overland.gusts import FLAMES_OUT_MPH, HURRICANE_CLIMBING, HURRICANE_FORCE
from weather.overland.sky import Sky
from weather.units import Units, minus


def buffeting(day: Day, units: Units) -> Iterator[Effect]:
    wind, cause = day.wind_effects, wind_level(day)
    if wind.dx:
        yield Effect("DX", minus(wind.dx), cause)
    if wind.mind:
        yield Effect("IQ, ST, skills, self-control", minus(wind.mind), cause)
    if wind.force == HURRICANE_FORCE:
        yield Effect("Climbing", f"a further {minus(HURRICANE_CLIMBING)}", cause)
    if wind.damage:
        yield Effect("Objects", f"{wind.damage} damage a minute", cause)
    if day.wind_mph >= FLAMES_OUT_MPH:
        yield Effect("Open flames", "blown out", f"{units.speed(day.wind_mph)} wind")


def discomfort(air_f: int, felt_f: int, people: People, units: Units) -> Iterator[Effect]:
    reading = ("feels " if felt_f != air_f else "") + units.temperature(felt_f)

    def cause(names: list[str]) -> str:
        return reading if len(names) == len(people) else f"{reading}, for {', '.join(names)}"

    if cold := [name for name, zone in people if zone.is_cold(felt_f)]:
        yield Effect("Cold", "can cost FP", f"{cause(cold)} (p. B430)")
    if hot := [name for name, zone in people if zone.is_hot(felt_f)]:
        yield Effect(
            "Heat", "can cost FP", f"{cause(hot)}; more FP to exertion and thirst, more water (p. B434)"
        )


def sunshine(day: Day) -> Iterator[Effect]:
    if day.sky is Sky.SUNBAKED:
        yield Effect("Sunburn", "1d−3 damage", "sunbaked sky, on skin left bare for 4 hours")
        if day.ground is Ground.SNOW:
            yield Effect(
                "Snow-blindness", "a risk", "sun on snow (Tactical Shooting: Extreme Conditions, p. 9)"
            )

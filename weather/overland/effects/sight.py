"""Effects on the senses: Vision, Hearing and darkness."""

from collections.abc import Iterator

from weather.calendar import Moonlight
from weather.overland import senses
from weather.overland.day import Day
from weather.overland.effects.effect import Effect, wind_level
from weather.overland.sky import Sky
from weather.units import minus

MOONS = {
    Moonlight.NONE: "no moon",
    Moonlight.CRESCENT: "crescent moon",
    Moonlight.HALF: "half moon",
    Moonlight.FULL: "full moon",
}


def sight_and_hearing(day: Day, sky: Sky) -> Iterator[Effect]:
    falling = senses.senses(day, sky)
    if falling:
        cause = f"{falling.noun}; Infravision too"
        if day.setting.site.terrain.wooded:
            cause += f"; per {senses.increment_yd(falling.vision_yd, under_trees=True)} yd under trees"
        yield Effect("Vision", f"−1 per {falling.vision_yd} yd", cause)
    if sand := senses.sandstorm_penalty(day, sky):
        yield Effect(
            "Sandstorm", f"Vision {minus(sand)}", f"{wind_level(day)}; Infravision and Ultravision too"
        )
    noises = {falling.noun: falling.hearing} if falling and falling.hearing else {}
    if day.wind_effects.hearing:
        noises["wind"] = day.wind_effects.hearing
    if noises:
        parts = " · ".join(f"{noise} {minus(penalty)}" for noise, penalty in noises.items())
        yield Effect("Hearing", minus(sum(noises.values())), f"{parts}; Vibration Sense (Air) too")


def darkness(sky: Sky, moon: Moonlight) -> Iterator[Effect]:
    cause = f"{MOONS[moon]}, {sky.label.lower()}; twilight {minus(senses.twilight_darkness(sky))}"
    yield Effect("Darkness", minus(senses.night_darkness(sky, moon)), cause)
    if senses.hides_stars(sky):
        yield Effect("Navigation (Air, Sea)", minus(senses.NAVIGATION_WITHOUT_STARS), "the stars are hidden")

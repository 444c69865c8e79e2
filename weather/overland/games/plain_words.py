"""Plain words: what the weather does, for any game. A line's subject and value read aloud as a sentence."""

from collections.abc import Iterator, Mapping, Sequence

from weather.calendar import Moonlight
from weather.overland import gusts, senses
from weather.overland.day import Day
from weather.overland.effects import Effect, Effects, motion
from weather.overland.effects.sight import MOONS
from weather.overland.games.figures import Person
from weather.overland.games.game import Disease, Game, health_words
from weather.overland.ground import Ground
from weather.overland.sky import Sky
from weather.overland.travel import NO_SAILING_FROM_MPH, bogging_ground, factor_of, travel_slowings
from weather.units import Units

ILL, WELL = 1, 2

# Each maps the least figure at which its words apply to those words.
TRAVEL_BY_DIVISOR = {
    2: "is at half pace",
    4: "is at a quarter of the pace",
    8: "is a crawl",
    16: "all but stops",
}
WIND_BY_FORCE = {
    5: "tugs at cloaks and spoils fine work",
    7: "makes every step a struggle",
    10: "knocks people down and tears at roofs",
    12: "flattens trees and houses",
}
SHOTS_BY_FORCE = {7: "drift wide", 10: "are hopeless"}
SHIPS_BY_FORCE = {5: "need a firm hand", 7: "are hard to steer", 10: "are at the storm’s mercy"}
FLIERS_BY_FORCE = {4: "are slowed upwind, and sped downwind", 7: "must fight the wind", 10: "are swept away"}
SAND_BY_FORCE = {3: "hazes the distance", 6: "stings the eyes and hides the way", 9: "blinds everyone"}
SIGHT_BY_YARDS = {
    0: "ends at a stone’s throw",
    10: "ends at a bowshot",
    25: "blurs beyond a bowshot",
    101: "blurs in the distance",
}
VOICES_BY_NOISE = {2: "carry poorly", 4: "must be raised", 7: "are lost, even at a shout"}
NIGHT_BY_DARKNESS = {
    0: "is bright enough to walk by",
    5: "shows only shapes",
    7: "is too dark to travel without a light",
    9: "is pitch black",
}
COLD_BY_DEGREES = {1: "wears down the ill-clad", 20: "numbs hands and feet", 35: "freezes bare skin"}
COLD_BY_DEGREES |= {60: "can kill within the hour"}
HEAT_BY_DEGREES = {
    -9: "makes hard work tiring",
    1: "saps anyone who works in it",
    20: "can kill by nightfall",
}


class PlainWords(Game):
    key = "plain"
    name = "Plain words"
    summary = "What the weather does, to read aloud in any game: “Sight ends at a bowshot.”"
    dice = "1d2"
    total_names = {total: health_words(total == WELL).capitalize() for total in (WELL, ILL)}  # noqa: RUF012
    disease = Disease(
        None,
        "A week in the wet may bring sickness",
        "A week in the wet may bring sickness. Say who falls ill, or leave it to an even chance.",
    )

    def effects(
        self, day: Day, units: Units, *, moon: Moonlight, people: Sequence[Person], on_road: bool
    ) -> Effects:
        by_day = list(_senses(day, day.sky))
        on_water = list(_on_the_water(day, units))
        at_sea = day.setting.site.at_sea
        return Effects(
            day=[
                *motion.waves(day, units),
                *(on_water if at_sea else _going(day, on_road)),
                *_wind(day, units),
                *by_day,
                *_discomfort(day.feels_high_f, people, units),
                *_sunshine(day),
            ],
            night=[
                *_darkness(day.night_sky, moon),
                *(line for line in _senses(day, day.night_sky) if line not in by_day),
                *_discomfort(day.feels_low_f, people, units),
            ],
            special=[
                *_by_force("Long shots", SHOTS_BY_FORCE, day),
                *_by_force("Fliers", FLIERS_BY_FORCE, day),
                *([] if at_sea else on_water),
            ],
        )

    def disease_outcome(self, figure: int, total: int) -> str:
        return f"{health_words(total == WELL)} after a week in the wet"


def _words(scale: Mapping[int, str], figure: int) -> str:
    return next((words for least, words in reversed([*scale.items()]) if figure >= least), "")


def _by_force(subject: str, scale: Mapping[int, str], day: Day) -> Iterator[Effect]:
    if words := _words(scale, day.wind_effects.force):
        yield Effect(subject, words, day.beaufort.name)


def _going(day: Day, on_road: bool) -> Iterator[Effect]:
    if slowings := travel_slowings(day, on_road):
        pace = _words(TRAVEL_BY_DIVISOR, round(1 / factor_of(slowings)))
        yield Effect("Travel", pace, ", ".join(slowing.cause for slowing in slowings))
    if ground := bogging_ground(day, on_road):
        yield Effect("The ground", "drags at feet and stops wheels", ground.value)
    elif ground := bogging_ground(day, on_road=False):
        yield Effect("Off the road", "feet drag and wheels stick", ground.value)


def _on_the_water(day: Day, units: Units) -> Iterator[Effect]:
    wind = f"{units.speed(day.wind_mph)} wind"
    yield from _by_force("Ships", SHIPS_BY_FORCE, day)
    if day.setting.site.at_sea and day.wind_mph >= NO_SAILING_FROM_MPH:
        yield Effect("Sailing", "makes no headway", wind)
    if day.wind_mph >= gusts.ROUGH_WATER_MPH:
        yield Effect("Decks", "pitch underfoot", wind)


def _wind(day: Day, units: Units) -> Iterator[Effect]:
    yield from _by_force("The wind", WIND_BY_FORCE, day)
    if day.wind_mph >= gusts.FLAMES_OUT_MPH:
        yield Effect("Open flames", "blow out", f"{units.speed(day.wind_mph)} wind")


def _senses(day: Day, sky: Sky) -> Iterator[Effect]:
    falling = senses.senses(day, sky)
    if falling:
        yield Effect("Sight", _words(SIGHT_BY_YARDS, falling.vision_yd), falling.noun)
    if senses.sand_can_blow(day, sky):
        yield from _by_force("Blown sand", SAND_BY_FORCE, day)
    noises = ({falling.noun: falling.hearing} if falling else {}) | {"wind": day.wind_effects.hearing}
    if words := _words(VOICES_BY_NOISE, -sum(noises.values())):
        yield Effect("Voices", words, " and ".join(noise for noise, loud in noises.items() if loud))


def _darkness(sky: Sky, moon: Moonlight) -> Iterator[Effect]:
    words = _words(NIGHT_BY_DARKNESS, -senses.night_darkness(sky, moon))
    yield Effect("The night", words, f"{MOONS[moon]}, {sky.label.lower()}")
    if senses.hides_stars(sky):
        yield Effect("The stars", "are hidden", "nothing to steer by")


def _discomfort(felt_f: int, people: Sequence[Person], units: Units) -> Iterator[Effect]:
    suffering: dict[tuple[str, str, str], list[str]] = {}
    for name, zone, _ in people:
        if zone.is_cold(felt_f):
            line = "Cold", _words(COLD_BY_DEGREES, zone.low_f - felt_f), "warm clothes, fire and shelter help"
        elif zone.is_hot(felt_f):
            line = "Heat", _words(HEAT_BY_DEGREES, felt_f - zone.high_f), "they need shade and more water"
        else:
            continue
        suffering.setdefault(line, []).append(name)
    for (subject, words, remedy), names in suffering.items():
        whose = subject if len(names) == len(people) else f"For {', '.join(names)}, {subject.lower()}"
        yield Effect(whose, words, f"feels {units.temperature(felt_f)}; {remedy}")


def _sunshine(day: Day) -> Iterator[Effect]:
    if day.sky is Sky.SUNBAKED:
        yield Effect("Bare skin", "burns in an afternoon", "sunbaked sky")
        if day.ground is Ground.SNOW:
            yield Effect("The glare", "can blind", "sun on snow")

"""Fifth edition, from the System Reference Document 5.2.1. docs/fifth-edition.md has its attribution."""

from collections.abc import Iterator, Sequence

from weather.calendar import Moonlight
from weather.dice import Key
from weather.overland import senses
from weather.overland.day import Day
from weather.overland.effects import Effect, Effects, motion
from weather.overland.effects.own import Conditions, day_and_night
from weather.overland.effects.sight import MOONS
from weather.overland.games.figures import Figure, Person
from weather.overland.games.game import (
    HOUR,
    Disease,
    GameWithHazards,
    Hazard,
    HazardKind,
    health_words,
    litres,
)
from weather.overland.sky import Sky
from weather.overland.travel import bogging_ground
from weather.units import Units, minus

EXTREME_COLD_F, EXTREME_HEAT_F = 0, 100
COLD_DC, FIRST_HEAT_DC, DISEASE_DC = 10, 5, 10
STRONG_WIND_MPH = 20
FATAL_EXHAUSTION = 6
QUARTS_IN_A_GALLON = 4

_RESISTS = {"none": "Neither", "cold": "Resists cold", "fire": "Resists fire"}
_RESISTS |= {"both": "Resists cold and fire"}
_ARMOUR = {"light": "Light armour or none", "medium": "Medium armour", "heavy": "Heavy armour"}

SAVE = Figure("constitution_save", "Constitution save", range(-10, 31), 0, "The whole bonus, such as +2.")
RESISTANCE = Figure("resistance", "Resistance", _RESISTS, "none", "To cold or fire. Immunity counts too.")
ARMOUR = Figure("armour", "Armour", _ARMOUR, "light", "Medium or heavy gives Disadvantage in heat.")


class FifthEdition(GameWithHazards):
    key = "5e"
    name = "Fifth edition"
    summary = "Saves, conditions and terrain, from the System Reference Document 5.2.1."
    dice = "1d20"
    disease = Disease(
        SAVE,
        f"Make a DC {DISEASE_DC} Constitution save against disease",
        f"Each makes a DC {DISEASE_DC} Constitution save. Type the d20 alone, or let Hexcast roll it.",
    )
    figures = (SAVE, RESISTANCE, ARMOUR)
    uses_comfort_zone = False

    def effects(
        self, day: Day, units: Units, *, moon: Moonlight, people: Sequence[Person], on_road: bool
    ) -> Effects:
        by_day, by_night = day_and_night(day)
        return Effects(
            day=[*_going(day, units, on_road), *_in_the_open(day, day.sky, units), *_extremes(by_day, units)],
            night=[
                _light(day.night_sky, moon),
                *_in_the_open(day, day.night_sky, units),
                *_extremes(by_night, units),
            ],
            special=list(_aloft(day, units)),
        )

    def disease_outcome(self, figure: int, total: int) -> str:
        save = f"{total} {'−' if figure < 0 else '+'} {abs(figure)}"
        outcome = health_words(total + figure >= DISEASE_DC)
        return f"rolled {save} on a DC {DISEASE_DC} Constitution save and {outcome}"

    def hazard(self, now: Conditions, person: Person, units: Units, hours_of_heat: int) -> Hazard | None:
        resists, bonus = person.choice(RESISTANCE), person.number(SAVE)
        why = f"Constitution save; feels {units.temperature(now.felt_f)}"
        at = f"at {'+' * (bonus >= 0)}{minus(bonus)}"
        if now.felt_f <= EXTREME_COLD_F and resists not in ("cold", "both"):
            return Hazard(HazardKind.COLD, f"DC {COLD_DC} {at}", HOUR, why, COLD_DC - bonus)
        if now.felt_f >= EXTREME_HEAT_F and resists not in ("fire", "both"):
            dc, armoured = FIRST_HEAT_DC + hours_of_heat, person.choice(ARMOUR) != "light"
            target = f"DC {dc} {at}" + " with Disadvantage" * armoured
            why += f"; {person.words(ARMOUR)}" * armoured + "; the DC rises by 1 an hour; only without water"
            return Hazard(HazardKind.HEAT, target, HOUR, why, dc - bonus, armoured)
        return None

    def cost(self, hazard: Hazard, turn: int, total: int, *key: Key) -> int:
        return int(total < hazard.number + (turn if hazard.kind is HazardKind.HEAT else 0))

    def loss(self, lost: int) -> str:
        levels = f"{lost} level{'s' * (lost > 1)} of Exhaustion" if lost else "no Exhaustion"
        return levels + (f" ({FATAL_EXHAUSTION} are fatal)" if lost >= FATAL_EXHAUSTION else "")

    def water(self, day: Day, person: Person, units: Units) -> str:
        return litres(QUARTS_IN_A_GALLON) if units is Units.METRIC else "1 gallon"


def _going(day: Day, units: Units, on_road: bool) -> Iterator[Effect]:
    yield from motion.travel_or_waves(day, units, on_road)
    if ground := bogging_ground(day, on_road):
        yield Effect("Ground", "Difficult Terrain", ground.value)
        yield motion.stuck_wheels(ground)
    elif ground := bogging_ground(day, on_road=False):
        yield Effect("Off the road", "Difficult Terrain", f"{ground}; wheels stick")


def _in_the_open(day: Day, sky: Sky, units: Units) -> Iterator[Effect]:
    is_windy = day.wind_mph >= STRONG_WIND_MPH
    wind = f"strong wind, {units.speed(day.wind_mph)}"
    veil = {Sky.RAINY: "heavy rain", Sky.SNOWY: "heavy snow", Sky.FOGGY: "fog"}.get(sky)
    if veil:
        yield Effect("The area", "Lightly Obscured", veil)
        yield Effect("Perception", "Disadvantage", "fog, for sight" if sky is Sky.FOGGY else veil)
    elif is_windy and senses.sand_can_blow(day, sky):
        yield Effect("Perception", "Disadvantage", "sandstorm")
    if is_windy:
        yield Effect("Ranged weapon attacks", "Disadvantage", wind)
    if is_windy or sky is Sky.RAINY:
        yield Effect("Open flames", "go out", wind if is_windy else "heavy rain")


def _aloft(day: Day, units: Units) -> Iterator[Effect]:
    if day.wind_mph >= STRONG_WIND_MPH:
        wind = f"strong wind, {units.speed(day.wind_mph)}"
        yield Effect("Fliers", "land each turn, or fall", wind)
        yield Effect("Fog", "is blown away", wind)


def _extremes(now: Conditions, units: Units) -> Iterator[Effect]:
    cause = f"feels {units.temperature(now.felt_f)}; each hour"
    if now.felt_f <= EXTREME_COLD_F:
        yield Effect("Cold", f"DC {COLD_DC} Constitution save", f"{cause}, or a level of Exhaustion")
    if now.felt_f >= EXTREME_HEAT_F:
        cause += " without water, at a DC 1 higher each time, or a level of Exhaustion"
        yield Effect("Heat", f"DC {FIRST_HEAT_DC} Constitution save", cause)


def _light(sky: Sky, moon: Moonlight) -> Effect:
    cause = f"{MOONS[moon]}, {sky.label.lower()}"
    if moon is Moonlight.FULL and not senses.hides_stars(sky):
        return Effect("Dim Light", "Lightly Obscured", cause)
    return Effect("Darkness", "Heavily Obscured", cause)

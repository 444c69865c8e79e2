"""GURPS. Its lines of effects are in `weather.overland.effects`; here are its rolls."""

from collections.abc import Sequence

from weather.calendar import Moonlight
from weather.dice import Key, die
from weather.overland.day import Day
from weather.overland.effects import Effect, Effects, effects_of
from weather.overland.effects.own import Conditions, day_and_night
from weather.overland.exposure import ALWAYS_FAILS, ALWAYS_SUCCEEDS, resists
from weather.overland.games.figures import Figure, Person
from weather.overland.games.game import Disease, GameWithHazards, Hazard, HazardKind, health_words, litres
from weather.terrain import Terrain
from weather.units import Units, minus, signed

AVERAGE_HT = 10
HEALTH_RANGE = range(1, 51)
CLOTHING_MODIFIERS = {"light": -5, "winter": 0, "arctic": 5, "heated": 10}
WET_PENALTY = -5
COLD_MINUTES_FROM_MPH = {30: 10, 10: 15, 0: 30}
HEAT_MINUTES = 30
DEGREES_A_STEP = 10
DOUBLE_FATIGUE_OVER_F = 30
USUAL_QUARTS, HOT_QUARTS, DESERT_QUARTS = 2, 3, 5
CRITICAL_MARGIN = 10
LEAST_TARGET_WITHOUT_CRITICAL_17 = 16

_SKILL_HELP = "The level based on HT. Leave it empty without the skill."
_LOADS = {"none": "No load", "light": "Light load", "medium": "Medium load", "heavy": "Heavy load"}
_LOADS |= {"extra_heavy": "Extra-heavy load"}
_CLOTHES = {"light": "Light clothes", "winter": "Winter clothes", "arctic": "Arctic clothes"}
_CLOTHES |= {"heated": "Heated suit"}

HEALTH = Figure("health", "HT", HEALTH_RANGE, AVERAGE_HT)
ARCTIC = Figure("survival_arctic", "Survival (Arctic)", HEALTH_RANGE, None, _SKILL_HELP)
DESERT = Figure("survival_desert", "Survival (Desert)", HEALTH_RANGE, None, _SKILL_HELP)
CLOTHING = Figure("clothing", "Clothing", _CLOTHES, "winter", "It counts against cold.")
WETNESS = Figure(
    "wetness", "Wet or dry", {"dry": "Dry", "wet": "Wet through"}, "dry", "Wet is worse in cold."
)
ENCUMBRANCE = Figure("encumbrance", "Encumbrance", _LOADS, "none", "It counts against heat.")


class Gurps(GameWithHazards):
    key = "gurps"
    name = "GURPS"
    summary = "Every penalty worked out, with its page, and calculators for range, vision and flight."
    dice = "3d6"
    disease = Disease(
        HEALTH,
        "Roll against HT for disease",
        "Each rolls 3d6 at or under HT. Type the totals, or leave them for Hexcast to roll.",
    )
    figures = (HEALTH, ARCTIC, DESERT, CLOTHING, WETNESS, ENCUMBRANCE)
    has_calculators = True

    def effects(
        self, day: Day, units: Units, *, moon: Moonlight, people: Sequence[Person], on_road: bool
    ) -> Effects:
        zones = [(person.name, person.comfort_zone) for person in people]
        return effects_of(day, units, moon=moon, people=zones, on_road=on_road)

    def effects_on_anyone(self, day: Day, units: Units) -> list[Effect]:
        lines = super().effects_on_anyone(day, units)
        if not (hazard := self.hazard(day_and_night(day)[0], Person(), units, 0)):
            return lines
        penalty = hazard.number - AVERAGE_HT
        roll = f"roll HT{minus(penalty) if penalty else ''} {hazard.interval}"
        return [
            line._replace(value=f"{line.value}: {roll}") if line.subject.lower() == hazard.kind else line
            for line in lines
        ]

    def disease_outcome(self, figure: int, total: int) -> str:
        return f"rolled {total} against HT {figure} and {health_words(resists(total, figure))}"

    def hazard(self, now: Conditions, person: Person, units: Units, hours_of_heat: int) -> Hazard | None:
        if person.comfort_zone.is_cold(now.felt_f):
            return _cold(now, person, units)
        return _heat(now, person, units) if person.comfort_zone.is_hot(now.felt_f) else None

    def cost(self, hazard: Hazard, turn: int, total: int, *key: Key) -> int:
        if resists(total, hazard.number):
            return 0
        return die(6, *key) if hazard.kind is HazardKind.HEAT and _is_critical(total, hazard.number) else 1

    def loss(self, lost: int) -> str:
        return f"{lost or 'no'} FP lost"

    def water(self, day: Day, person: Person, units: Units) -> str:
        quarts = USUAL_QUARTS
        if person.comfort_zone.is_hot(day.feels_high_f):
            quarts = DESERT_QUARTS if day.setting.site.terrain is Terrain.DESERT else HOT_QUARTS
        return litres(quarts) if units is Units.METRIC else f"{quarts} quarts"


def _cold(now: Conditions, person: Person, units: Units) -> Hazard:
    from_mph = next(mph for mph in COLD_MINUTES_FROM_MPH if now.wind_mph >= mph)
    modifiers = {
        person.words(CLOTHING): CLOTHING_MODIFIERS[person.choice(CLOTHING)],
        "wet": WET_PENALTY if person.choice(WETNESS) == "wet" else 0,
        f"feels {units.temperature(now.felt_f)}": -_steps(-now.felt_f),
    }
    note = f"{units.speed(now.wind_mph)} wind" if from_mph else ""
    return _hazard(HazardKind.COLD, person, ARCTIC, modifiers, COLD_MINUTES_FROM_MPH[from_mph], note)


def _heat(now: Conditions, person: Person, units: Units) -> Hazard:
    over_f = now.felt_f - person.comfort_zone.high_f
    modifiers = {
        person.words(ENCUMBRANCE): -list(_LOADS).index(person.choice(ENCUMBRANCE)),
        f"feels {units.temperature(now.felt_f)}": -_steps(over_f),
    }
    note = "while active"
    if over_f > 0:
        note += f"; exertion and thirst cost +{1 + (over_f > DOUBLE_FATIGUE_OVER_F)} FP"
    return _hazard(HazardKind.HEAT, person, DESERT, modifiers, HEAT_MINUTES, note)


def _steps(degrees_f: int) -> int:
    return max(0, degrees_f) // DEGREES_A_STEP


def _hazard(
    kind: HazardKind, person: Person, skill: Figure, modifiers: dict[str, int], minutes: int, note: str
) -> Hazard:
    base = max(HEALTH, skill, key=person.number)
    number = person.number(base) + sum(modifiers.values())
    parts = [person.words(base), *(f"{cause} ({signed(by)})" for cause, by in modifiers.items() if by)]
    luck = f"a {ALWAYS_SUCCEEDS} or less still succeeds" if number < ALWAYS_SUCCEEDS else ""
    why = "; ".join(filter(None, [", ".join(parts), note, luck]))
    return Hazard(kind, f"{minus(number)} or less", minutes, why, number)


def _is_critical(total: int, target: int) -> bool:
    if total == ALWAYS_FAILS:
        return target < LEAST_TARGET_WITHOUT_CRITICAL_17
    return total > ALWAYS_FAILS or total >= target + CRITICAL_MARGIN

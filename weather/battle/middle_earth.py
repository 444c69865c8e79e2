"""Middle-earth Strategy Battle Game: one condition for the game, set off by how priority falls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from math import dist
from typing import Any

from weather.battle.game import Game, Outlook, Setup, State, opponent
from weather.battle.geometry import BEARINGS, Board, Leg, Point, Quadrant, fit, inches, length_of, walk
from weather.battle.questions import D6, Choice, Dice, Option, Roll, Values
from weather.battle.referee import Referee
from weather.battle.rulebook import Rulebook, read_rulebook
from weather.battle.scene import Scene, Strike, Track
from weather.dice import Key, die
from weather.errors import InputError

QUADRANTS = {2: Quadrant.NW, 3: Quadrant.NE, 4: Quadrant.SW, 5: Quadrant.SE}
TORNADO_DICE = 4
TORNADO_REACH = 2
SPIRAL = tuple(
    Leg(BEARINGS[way], distance) for distance, way in zip((1, 1, 2, 2, 3, 3), "SENWSE", strict=True)
)
# Dice lie in a jumble if the straight line from first to last is under this share of the path through them.
JUMBLE = 0.55


@dataclass(frozen=True, kw_only=True)
class FieldRulebook(Rulebook):
    tornado_hits: tuple[tuple[str, str], ...]


BOOK = read_rulebook("middle_earth.toml", FieldRulebook)
CONDITION_DIE = Dice("Condition", meanings={face: BOOK.weather_at(face) for face in D6})


@dataclass(frozen=True, slots=True)
class Tornado:
    dice: tuple[Values, Values]
    path: tuple[Point, ...]

    @property
    def length(self) -> int:
        return sum(max(dice) for dice in self.dice)


@dataclass(frozen=True, kw_only=True)
class Field(State):
    """The state of a Middle-earth battle after a turn. `priority` is the player who has it."""

    dice: Values
    priority: int
    strike: Strike | None = None
    tornado: Tornado | None = None


class MiddleEarth(Game[Field]):
    key = "middle-earth"
    book = BOOK
    state_type = Field

    def play(self, setup: Setup, last: Field | None, referee: Referee) -> Field:
        if last is None:
            return self._first_turn(setup, referee)
        field = roll_priority(setup, last, referee)
        kind = event_kind(field, last)
        if kind is None:
            return field
        field = replace(field, strike=Strike(kind, pick_quadrant(setup, field.priority, kind, referee)))
        return replace(field, tornado=touch_down(setup, field, referee)) if kind == "tornado" else field

    def _first_turn(self, setup: Setup, referee: Referee) -> Field:
        total, _ = self.open(
            setup, referee, (CONDITION_DIE,), "Either player rolls a d6, for the whole game."
        )
        weather = BOOK.weather_at(total)
        referee.say(f"The game’s condition: {weather}.")
        hint = "Each player rolls a d6, and the higher has priority. Roll a tie again."
        dice = referee.roll(Roll("priority", "Priority", setup.dice_each(), no_tie, hint))
        field = Field(turn=1, weather=weather, dice=dice, priority=higher_roller(dice))
        referee.say(f"{setup.player(field.priority)} has priority.")
        return field

    def retrace(self, setup: Setup, state: Field, legs: Sequence[Leg]) -> Field:
        if state.tornado is None:
            return super().retrace(setup, state, legs)
        shape = walk(state.tornado.path[0], legs or SPIRAL)
        if not length_of(shape):
            raise InputError("The path goes nowhere: give a leg that has some length.")
        path = setup.board.confine(fit(shape, state.tornado.length))
        return replace(state, tornado=replace(state.tornado, path=path))

    def outlook(self, setup: Setup, state: Field) -> Outlook:
        weather, event = BOOK.weather[state.weather], event_name(state.weather)
        quiet = Outlook(
            headline=state.weather.capitalize(),
            detail=f"{setup.player(state.priority)} has priority",
            look=weather.look,
            rules=weather.rules,
            dice=dict(enumerate(state.dice, start=1)),
            trigger=trigger(state.weather),
        )
        if state.strike is None:
            return replace(quiet, headline=f"No {event} this turn") if event else quiet
        track = Track(state.tornado.path, 2 * TORNADO_REACH) if state.tornado else None
        return replace(
            quiet,
            headline=f"{state.strike.kind.capitalize()} in the {state.strike.quadrant.label}",
            rules=[key for key in BOOK.rules if key.startswith(state.strike.kind)],
            scene=Scene(strike=state.strike, tracks=(track,) if track else (), traceable=track),
            facts={"hits": BOOK.tornado_hits} if track else {},
        )

    def as_json(self, state: Field) -> dict[str, Any]:
        event: dict[str, Any] | None = None
        if state.strike:
            event = {"kind": state.strike.kind, "quadrant": state.strike.quadrant.value}
            if state.tornado:
                event["dice"] = [list(dice) for dice in state.tornado.dice]
                event["path"] = [list(point) for point in state.tornado.path]
        return {
            "turn": state.turn,
            "weather": state.weather,
            "dice": list(state.dice),
            "priority": state.priority,
            "event": event,
        }


def no_tie(dice: Values) -> str | None:
    return "A tie on turn 1 is rolled again: give the new dice." if dice[0] == dice[1] else None


def higher_roller(dice: Values) -> int:
    return 1 if dice[0] > dice[1] else 2


def roll_priority(setup: Setup, last: Field, referee: Referee) -> Field:
    hint = f"Each player rolls a d6. {setup.player(last.priority)} had priority. {trigger(last.weather)}"
    dice = referee.roll(Roll("priority", "Priority", setup.dice_each(), hint=hint.strip()))
    tied = dice[0] == dice[1]
    priority = opponent(last.priority) if tied else higher_roller(dice)
    name = setup.player(priority)
    if tied:
        referee.say(f"A tie: priority passes to {name}.")
    else:
        referee.say(f"{name} {'keeps' if priority == last.priority else 'takes'} priority.")
    return Field(turn=last.turn + 1, weather=last.weather, dice=dice, priority=priority)


def event_name(weather: str) -> str | None:
    return {"tornado": "tornado", "lightning": "lightning", "earthquakes": "earthquake"}.get(weather)


def trigger(weather: str) -> str:
    """What sets off this condition's event, in words. Empty if it has none."""
    return BOOK.weather[weather].gist if event_name(weather) else ""


def event_kind(field: Field, last: Field) -> str | None:
    set_off = {
        "tornado": field.dice[0] == field.dice[1],
        "lightning": field.priority != last.priority,
        "earthquakes": field.priority == last.priority,
    }
    return event_name(field.weather) if set_off.get(field.weather) else None


def pick_quadrant(setup: Setup, priority: int, kind: str, referee: Referee) -> Quadrant:
    roller = setup.player(priority)
    choosers = {1: setup.player(opponent(priority)), 6: roller}
    meanings = {
        face: QUADRANTS[face].label if face in QUADRANTS else f"{choosers[face]} chooses" for face in D6
    }
    hint = f"{roller} has priority, and rolls a new d6."
    (face,) = referee.roll(
        Roll("quadrant", f"The {kind}’s quadrant", (Dice(roller, meanings=meanings),), hint=hint)
    )
    if face in choosers:
        chooser = choosers[face]
        options = tuple(quadrant_option(setup, value, kind) for value in QUADRANTS)
        face = referee.choose(Choice("chosen-quadrant", f"{chooser} chooses the {kind}’s quadrant", options))
    referee.say(f"The {kind} strikes the {QUADRANTS[face].label} quadrant.")
    return QUADRANTS[face]


def quadrant_option(setup: Setup, value: int, kind: str) -> Option:
    quadrant = QUADRANTS[value]
    owner = setup.player(2 if quadrant.is_north else 1)
    hand = "left" if quadrant.is_north == quadrant.is_east else "right"
    return Option(value, quadrant.label.capitalize(), f"{kind.capitalize()} on {owner}’s {hand}")


def touch_down(setup: Setup, field: Field, referee: Referee) -> Tornado:
    assert field.strike is not None
    hint = (
        f"Each player rolls {TORNADO_DICE}d6. Leave the dice where they lie: the tornado follows their shape."
    )
    roll = Roll("tornado", "The tornado’s touchdown", setup.dice_each(TORNADO_DICE), hint=hint)
    faces = referee.roll(roll)
    dice = faces[:TORNADO_DICE], faces[TORNADO_DICE:]
    across, inward = sum(dice[field.priority - 1]), sum(dice[opponent(field.priority) - 1])
    tornado = Tornado(dice, (setup.board.from_corner(field.strike.quadrant, across, inward),))
    referee.say(
        f"It touches down {setup.board.locate(tornado.path[0])}, and travels {inches(tornado.length)}."
    )
    if referee.was_typed(roll):
        referee.say("It spirals, unless you trace it along your dice.")
    elif path := thrown_path(tornado, setup.board, referee.key):
        referee.say("The dice fell in a line, and it follows them.")
        return replace(tornado, path=path)
    else:
        referee.say("The dice fell in a jumble, so it spirals.")
    return replace(tornado, path=fit(walk(tornado.path[0], SPIRAL), tornado.length))


def thrown_path(tornado: Tornado, board: Board, key: tuple[Key, ...]) -> tuple[Point, ...] | None:
    """Throw the dice's places until their shape stays on the board; None if they lie in a jumble."""
    faces = (*tornado.dice[0], *tornado.dice[1])
    for attempt in count():
        places = throw_places(len(faces), *key, "places", attempt)
        if dist(places[0], places[-1]) < JUMBLE * length_of(places):
            break
        path = fit(shape_from(tornado.path[0], places, faces), tornado.length)
        if all(board.holds(point) for point in path):
            return path
    return None


def throw_places(dice: int, *key: Key) -> list[Point]:
    """Each die comes to rest one to three inches beyond the last, veering from its line."""
    places = [Point(0, 0)]
    bearing = die(360, *key)
    for index in range(1, dice):
        bearing += die(161, *key, index, "veer") - 81
        places.append(places[-1].moved(bearing, 1 + die(20, *key, index, "gap") / 10))
    return places


def shape_from(touchdown: Point, places: Sequence[Point], faces: Values) -> list[Point]:
    """The dice's shape, with the lower of its two end dice laid on the touchdown."""
    ordered = places if faces[0] <= faces[-1] else places[::-1]
    return [touchdown.shifted(place.x - ordered[0].x, place.y - ordered[0].y) for place in ordered]

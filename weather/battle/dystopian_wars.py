"""Dystopian Wars: a weather number that the players push up and down, a wind, and markers that drift."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from weather.battle.game import Game, Outlook, Setup, State
from weather.battle.geometry import BEARINGS, Board, Point, inches
from weather.battle.questions import D3, D6, DIRECTION, Choice, Dice, Option, Roll, Values
from weather.battle.referee import Referee
from weather.battle.rulebook import Rulebook, read_rulebook
from weather.battle.scene import Eye, Marker, Scene, Track, Wind, free_number

LOWEST, HIGHEST = 2, 12
STRENGTHS = ("gentle", "gusty", "gale")
WIND_WORDS = {"gentle": "a gentle wind", "gusty": "a gusty wind", "gale": "a gale"}
CLOUDS = ("cloud", "squall")
EYE_RADIUS = 6
HALF_ARC = 45


@dataclass(frozen=True, slots=True)
class WindPoint:
    """`x` and `y` are shares of the board's width and depth."""

    name: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Movement:
    minimum: float
    turn_limit: float
    maximum: float

    @property
    def half_move(self) -> float:
        return self.maximum / 2

    def changed_by(self, change: "Movement") -> "Movement":
        return Movement(
            max(self.minimum + change.minimum, 0),
            max(self.turn_limit + change.turn_limit, 0),
            max(self.maximum + change.maximum, 0),
        )


@dataclass(frozen=True, slots=True)
class Onset:
    """What a weather does as it begins.

    It places markers of one `kind`. A die with `sides` faces says how many, and each goes `along` d6
    inches down the wind's line.
    """

    wind: str
    clears_sky: bool = False
    kind: str = ""
    sides: int = 0
    along: int = 0


@dataclass(frozen=True, kw_only=True)
class SeaRulebook(Rulebook):
    """`lull_rules` take the place of a hurricane's own while its wind is gentle."""

    points: tuple[WindPoint, ...]
    onset: dict[str, Onset]
    movement: dict[str, dict[str, Movement]]
    lull_rules: tuple[str, ...] = ()


BOOK = read_rulebook("dystopian_wars.toml", SeaRulebook)
DRIFT = {
    "gentle": Dice("Inches (d3)", D3),
    "gusty": Dice("Inches"),
    "gale": Dice("Inches", count=2),
}
WIND_DIE = Dice("Point", meanings={face: point.name for face, point in enumerate(BOOK.points, start=1)})


@dataclass(frozen=True, kw_only=True)
class Sea(State):
    """The state of a Dystopian Wars battle after a turn. `number` is the weather number."""

    dice: Values
    number: int
    wind_point: int
    wind_strength: str

    @property
    def wind_name(self) -> str:
        return BOOK.points[self.wind_point - 1].name

    def wind(self, board: Board) -> Wind:
        point = BOOK.points[self.wind_point - 1]
        origin = Point(point.x * board.width, point.y * board.depth)
        return Wind(origin, origin.bearing_to(board.centre), self.wind_strength)


def arc(wind: Wind, heading: float) -> str:
    """Which arc of a model the wind blows into. On the line between two it is abeam."""
    off_the_wind = round(abs((heading - wind.bearing + 180) % 360 - 180), 6)
    if off_the_wind < HALF_ARC:
        return "aft"
    return "headwind" if off_the_wind > 180 - HALF_ARC else "abeam"


def movement_change(wind: Wind, heading: float) -> Movement:
    return BOOK.movement[wind.strength][arc(wind, heading)]


class DystopianWars(Game[Sea]):
    key = "dystopian-wars"
    book = BOOK
    state_type = Sea

    def play(self, setup: Setup, last: Sea | None, referee: Referee) -> Sea:
        if last is None:
            return begin_weather(self._first_turn(setup, referee), setup.board, referee)
        sea = roll_weather(setup, last, referee)
        sea = replace(sea, markers=move_markers(sea, last, setup.board, referee))
        return sea if sea.weather == last.weather else begin_weather(sea, setup.board, referee)

    def _first_turn(self, setup: Setup, referee: Referee) -> Sea:
        hint = "Each player rolls a d6, and the sum is the weather number."
        number, dice = self.open(setup, referee, setup.dice_each(), hint)
        weather = BOOK.weather_at(number)
        referee.say(f"The weather number is {number}: {weather}.")
        hint = "Either player rolls a d6 for where the wind blows from."
        (point,) = referee.roll(Roll("wind", "The wind’s point", (WIND_DIE,), hint=hint))
        strength = BOOK.onset[weather].wind
        sea = Sea(turn=1, weather=weather, dice=dice, number=number, wind_point=point, wind_strength=strength)
        referee.say(f"The wind blows from the {sea.wind_name}.")
        return sea

    def openings(self) -> dict[int, str]:
        numbers = range(LOWEST, HIGHEST + 1)
        return {number: f"{BOOK.weather_at(number).capitalize()} ({number})" for number in numbers}

    def addable(self, state: Sea) -> Sequence[str]:
        clear_sky = BOOK.onset[state.weather].clears_sky
        allowed = {
            "cloud": not clear_sky,
            "squall": not clear_sky and state.wind_strength != "gentle",
            "whirlpool": all(marker.kind != "whirlpool" for marker in state.markers),
        }
        return tuple(kind for kind in allowed if allowed[kind])

    def outlook(self, setup: Setup, state: Sea) -> Outlook:
        wind = state.wind(setup.board)
        eye = Eye(setup.board.centre, EYE_RADIUS) if state.weather == "hurricane" else None
        still = state.weather == "fogbound"
        blowing = "no wind" if still else f"{WIND_WORDS[wind.strength]} from the {state.wind_name}"
        return Outlook(
            headline=state.weather.capitalize(),
            detail=f"Number {state.number}, {blowing}",
            look=BOOK.weather[state.weather].look,
            rules=rules_in_force(state),
            dice=dict(enumerate(state.dice, start=1)),
            scene=Scene(wind=None if still else wind, eye=eye, tracks=whirlpool_tracks(state)),
            facts={} if wind.strength == "gentle" else {"arcs": arcs_by_heading(wind)},
        )

    def as_json(self, state: Sea) -> dict[str, Any]:
        return {
            "turn": state.turn,
            "dice": list(state.dice),
            "weather_number": state.number,
            "weather": state.weather,
            "wind_point": state.wind_point,
            "wind_strength": state.wind_strength,
            "markers": [
                {"number": marker.number, "kind": marker.kind, "x": marker.at.x, "y": marker.at.y}
                for marker in state.markers
            ],
        }


def rules_in_force(sea: Sea) -> list[str]:
    lull = sea.weather == "hurricane" and sea.wind_strength == "gentle"
    rules = list(BOOK.lull_rules if lull else BOOK.weather[sea.weather].rules)
    kinds = {marker.kind for marker in sea.markers}
    if "whirlpool" in kinds:
        rules.append("whirlpool")
    if "squall" in kinds or "hurricane" in rules:
        rules += ["squall_sight", "squall_test", "cloud"]
    if "cloud" in kinds:
        rules.append("cloud")
    if sea.wind_strength != "gentle":
        rules.append("wind")
    return rules


def whirlpool_tracks(sea: Sea) -> tuple[Track, ...]:
    return tuple(
        Track((marker.came_from, marker.at), marker.across)
        for marker in sea.markers
        if marker.kind == "whirlpool" and marker.came_from
    )


def arcs_by_heading(wind: Wind) -> list[tuple[str, list[str], Movement]]:
    """Each arc, with the compass headings that put the wind in it and what it does to movement."""
    return [
        (name, [heading for heading, bearing in BEARINGS.items() if arc(wind, bearing) == name], change)
        for name, change in BOOK.movement[wind.strength].items()
    ]


def roll_weather(setup: Setup, last: Sea, referee: Referee) -> Sea:
    hint = "Each player rolls a d6. The higher moves the number by the difference; a double turns the wind."
    dice = referee.roll(Roll("weather", "Weather roll", setup.dice_each(), hint=hint))
    sea = replace(last, turn=last.turn + 1, dice=dice)
    if dice[0] == dice[1]:
        return shift_wind(sea, dice[0], referee)
    number = move_number(setup, sea, referee)
    weather = BOOK.weather_at(number)
    if weather == last.weather:
        return replace(sea, number=number)
    return replace(sea, number=number, weather=weather, wind_strength=BOOK.onset[weather].wind)


def shift_wind(sea: Sea, face: int, referee: Referee) -> Sea:
    clockwise = face % 2 == 0
    point = (sea.wind_point - 1 + (1 if clockwise else -1)) % len(BOOK.points) + 1
    level = STRENGTHS.index(sea.wind_strength)
    if sea.weather != "fogbound":
        level = min(max(level + {1: -1, 6: 1}.get(face, 0), 0), len(STRENGTHS) - 1)
    shifted = replace(sea, wind_point=point, wind_strength=STRENGTHS[level])
    way = "clockwise" if clockwise else "counter-clockwise"
    referee.say(f"Double {face}: the weather holds, and the wind shifts {way} to the {shifted.wind_name}.")
    if shifted.wind_strength != sea.wind_strength:
        referee.say(f"The wind {'rises' if face == 6 else 'drops'} to {shifted.wind_strength}.")
    return shifted


def move_number(setup: Setup, sea: Sea, referee: Referee) -> int:
    first, second = sea.dice
    gap = abs(first - second)
    chooser = setup.player(1 if first > second else 2)
    numbers = [number for number in (sea.number - gap, sea.number + gap) if LOWEST <= number <= HIGHEST]
    if len(numbers) == 1:
        number, mover = numbers[0], "The weather number can only go"
    else:
        options = tuple(number_option(sea, number) for number in numbers)
        number = referee.choose(Choice("number", f"{chooser} moves the weather by {gap}", options))
        mover = f"{chooser} takes the weather number"
    way = "up" if number > sea.number else "down"
    referee.say(f"{mover} {way} from {sea.number} to {number}: {BOOK.weather_at(number)}.")
    return number


def number_option(sea: Sea, number: int) -> Option:
    weather = BOOK.weather_at(number)
    label = f"{'Up' if number > sea.number else 'Down'} to {number}: {weather}"
    leads_to = "The weather stays as it is." if weather == sea.weather else BOOK.weather[weather].gist
    return Option(number, label, leads_to)


def move_markers(sea: Sea, last: Sea, board: Board, referee: Referee) -> tuple[Marker, ...]:
    moved = []
    for marker in last.markers:
        if marker.kind in CLOUDS and BOOK.onset[sea.weather].clears_sky:
            referee.say(f"{marker.name} is removed.")
        elif marker.kind in CLOUDS:
            moved += drift(marker, sea.wind(board), board, referee)
        elif (last.weather == "maelstrom") != (sea.weather == "maelstrom"):
            # A maelstrom that begins opens its own whirlpool, in place of one that the players added.
            referee.say("The whirlpool is gone.")
        else:
            moved.append(wander(marker, board, referee))
    return tuple(moved)


def drift(marker: Marker, wind: Wind, board: Board, referee: Referee) -> list[Marker]:
    """The marker further downwind, or nothing if that is off the board."""
    if marker.kind == "squall" and wind.strength == "gentle":
        referee.say(f"{marker.name} thins to a cloud.")
        marker = replace(marker, kind="cloud")
    hint = f"Either player rolls for how far it goes in {WIND_WORDS[wind.strength]}."
    roll = Roll(f"drift-{marker.number}", f"{marker.name} drifts", (DRIFT[wind.strength],), hint=hint)
    dice = referee.roll(roll)
    at = marker.at.moved(wind.bearing, sum(dice))
    if not board.holds(at):
        referee.say(f"{marker.name} drifts off the board.")
        return []
    referee.say(f"{marker.name} drifts {inches(sum(dice))} downwind.")
    return [replace(marker, at=at, came_from=marker.at)]


def wander(whirlpool: Marker, board: Board, referee: Referee) -> Marker:
    hint = "Either player rolls a d6, and a direction by the deviation template."
    roll = Roll(f"wander-{whirlpool.number}", "The whirlpool moves", (Dice("Inches"), DIRECTION), hint=hint)
    distance, bearing = referee.roll(roll)
    at = board.slide(whirlpool.at, bearing, distance)
    referee.say(f"The whirlpool moves to {board.locate(at)}, and destroys whatever it touches on the way.")
    return replace(whirlpool, at=at, came_from=whirlpool.at)


def begin_weather(sea: Sea, board: Board, referee: Referee) -> Sea:
    onset = BOOK.onset[sea.weather]
    if onset.kind == "whirlpool":
        referee.say("A whirlpool opens at the centre of the board.")
        return with_marker(sea, onset.kind, board.centre)
    if not onset.kind:
        return sea
    how_many = Dice(f"Number (d{onset.sides})", D6[: onset.sides])
    hint = f"Either player rolls a d{onset.sides}."
    (count,) = referee.roll(Roll("markers", f"How many {onset.kind}s", (how_many,), hint=hint))
    referee.say(f"A {onset.kind} forms." if count == 1 else f"{count} {onset.kind}s form.")
    wind = sea.wind(board)
    hint = "Either player rolls its inches from the wind’s point, then its scatter."
    for _ in range(count):
        number = free_number(sea.markers)
        dice = (Dice("Along the wind", count=onset.along), Dice("Scatter"), DIRECTION)
        roll = Roll(f"place-{number}", f"Place {onset.kind} {number}", dice, hint=hint)
        *along, scatter, bearing = referee.roll(roll)
        on_the_line = board.slide(wind.origin, wind.bearing, sum(along))
        sea = with_marker(sea, onset.kind, board.slide(on_the_line, bearing, scatter))
    return sea


def with_marker(sea: Sea, kind: str, at: Point) -> Sea:
    marker = Marker(free_number(sea.markers), kind, at, BOOK.markers[kind].across)
    return replace(sea, markers=(*sea.markers, marker))

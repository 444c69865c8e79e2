"""Warhammer Fantasy Battles: one weather for the game, whose intensity each player may roll in their turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from weather.battle.aids import span
from weather.battle.game import Game, Outlook, Setup, State, opponent
from weather.battle.geometry import Board, Point
from weather.battle.questions import D6, DIRECTION, Choice, Dice, Option, Roll
from weather.battle.referee import Referee
from weather.battle.rulebook import Rulebook, Weather, read_rulebook
from weather.battle.scene import Marker, Scene, Track

HIT, ARROW = 1, 0
SCATTER_DIE = Dice(
    "Scatter die", (HIT, HIT, ARROW, ARROW, ARROW, ARROW), face_names={HIT: "Hit", ARROW: "Arrow"}
)
ARTILLERY_DIE = Dice("Artillery die (misfires re-rolled)", (2, 4, 6, 8, 10))


@dataclass(frozen=True, kw_only=True)
class SkyRulebook(Rulebook):
    intensity: dict[str, dict[str, Weather]]


BOOK = read_rulebook("warhammer_fantasy.toml", SkyRulebook)


@dataclass(frozen=True, kw_only=True)
class Skies(State):
    """The state of a Warhammer battle after a player's turn.

    Turn 0 is the roll before the battle. `scars` are the paths of earlier tornadoes.
    """

    player: int = 0
    first_player: int = 0
    intensity_die: int | None = None
    intensity: str | None = None
    scars: tuple[tuple[Point, ...], ...] = ()

    @property
    def tornado(self) -> tuple[Point, ...]:
        return tuple(marker.at for marker in self.markers if marker.kind != "bolt")

    @property
    def next_turn(self) -> int:
        return self.turn if self.player == self.first_player != 0 else self.turn + 1


class WarhammerFantasy(Game[Skies]):
    key = "warhammer-fantasy"
    book = BOOK
    state_type = Skies

    def play(self, setup: Setup, last: Skies | None, referee: Referee) -> Skies:
        if last is None:
            hint = "Either player rolls 2d6, for the whole battle."
            total, _ = self.open(setup, referee, (Dice("Weather", count=2),), hint)
            referee.say(f"The battle’s weather: {BOOK.weather_at(total)}.")
            return Skies(turn=0, weather=BOOK.weather_at(total))
        skies = next_player_turn(setup, last, referee)
        if not rolls_intensity(setup, skies):
            referee.say("The weather holds.")
            return skies
        skies = roll_intensity(setup, skies, referee)
        if skies.intensity == "thunderstorm":
            return replace(skies, markers=throw_bolts(setup.board, referee))
        if skies.intensity == "tornado":
            return replace(skies, markers=run_tornado(setup.board, last, referee))
        return skies

    def title(self, setup: Setup, state: Skies) -> str:
        return f"Turn {state.turn}, {setup.player(state.player)}" if state.turn else "Before the battle"

    def invitation(self, setup: Setup, last: Skies | None) -> str:
        if last is None:
            return "Roll the weather" if setup.opening is None else "Set the weather"
        if last.turn == 0:
            return "Play turn 1"
        return f"Play turn {last.next_turn}, {setup.player(opponent(last.player))}"

    def addable(self, state: Skies) -> Sequence[str]:
        return ("bolt",) if state.intensity == "thunderstorm" else ()

    def outlook(self, setup: Setup, state: Skies) -> Outlook:
        row = (
            BOOK.intensity[state.weather][state.intensity] if state.intensity else BOOK.weather[state.weather]
        )
        width = BOOK.markers["tornado"].across
        tracks = [Track(path, width, spent=True) for path in state.scars]
        if state.tornado:
            tracks.append(Track(state.tornado, width))
        return Outlook(
            headline=(state.intensity or state.weather).capitalize(),
            detail=row.gist,
            look=row.look,
            rules=[*row.rules, "scars"] if state.scars else row.rules,
            dice={state.player: state.intensity_die} if state.intensity_die else {},
            scene=Scene(tracks=tuple(tracks)),
            facts={"may_worsen": intensity_table(state.weather)} if rolls_intensity(setup, state) else {},
        )

    def as_json(self, state: Skies) -> dict[str, Any]:
        return {
            "turn": state.turn,
            "player": state.player,
            "weather": state.weather,
            "intensity_die": state.intensity_die,
            "intensity": state.intensity,
            "bolts": [list(marker.at) for marker in state.markers if marker.kind == "bolt"],
            "tornado": [list(end) for end in state.tornado] or None,
        }


def next_player_turn(setup: Setup, last: Skies, referee: Referee) -> Skies:
    first_player = last.first_player or ask_who_starts(setup, referee)
    return Skies(
        turn=last.next_turn,
        weather=last.weather,
        player=opponent(last.player) if last.player else first_player,
        first_player=first_player,
        scars=(*last.scars, last.tornado) if last.tornado else last.scars,
    )


def ask_who_starts(setup: Setup, referee: Referee) -> int:
    options = tuple(
        Option(player, setup.player(player), f"{setup.player(opponent(player))} goes second")
        for player in (1, 2)
    )
    return referee.choose(Choice("first-player", "Who has the first turn", options, customary=1))


def rolls_intensity(setup: Setup, skies: Skies) -> bool:
    return "intensity" in setup.options and skies.weather in BOOK.intensity


def intensity_table(weather: str) -> list[tuple[str, str]]:
    worse = [(span(row.totals[0], row.totals[-1]), name) for name, row in BOOK.intensity[weather].items()]
    return [*worse, (span(4, 6), weather)]


def roll_intensity(setup: Setup, skies: Skies, referee: Referee) -> Skies:
    roller = setup.player(skies.player)
    worse = {face: name for name, row in BOOK.intensity[skies.weather].items() for face in row.totals}
    dice = Dice(roller, meanings={face: worse.get(face, "no worse") for face in D6})
    hint = f"{roller} rolls a d6 at the start of their turn."
    (face,) = referee.roll(Roll("intensity", "Intensity", (dice,), hint=hint))
    intensity = worse.get(face)
    referee.say(
        f"The {skies.weather} worsens: {intensity}." if intensity else f"The {skies.weather} is no worse."
    )
    return replace(skies, intensity_die=face, intensity=intensity)


def throw_bolts(board: Board, referee: Referee) -> tuple[Marker, ...]:
    (count,) = referee.roll(
        Roll("bolts", "How many bolts", (Dice("Number"),), hint="Either player rolls a d6.")
    )
    referee.say("A bolt falls." if count == 1 else f"{count} bolts fall.")
    hint = "Either player rolls 4d6 inches, and the scatter die’s arrow, even on a Hit."
    bolts = []
    for number in range(1, count + 1):
        dice = (Dice("From the centre", count=4), DIRECTION)
        *distance, bearing = referee.roll(Roll(f"bolt-{number}", f"Bolt {number}", dice, hint=hint))
        at = board.centre.moved(bearing, sum(distance))
        if board.holds(at):
            bolts.append(marker(number, "bolt", at))
        else:
            referee.say(f"Bolt {number} lands off the board, and is lost.")
    return tuple(bolts)


def run_tornado(board: Board, last: Skies, referee: Referee) -> tuple[Marker, ...]:
    if last.tornado:
        start = last.tornado[-1]
        referee.say("It goes on from where it stopped.")
    else:
        start = touch_down(board, referee)
        referee.say(f"It touches down {board.locate(start)}.")
    end = scatter(board, start, referee, "tornado", "The tornado moves")
    referee.say(f"It stops {board.locate(end)}.")
    return marker(1, "touchdown", start), marker(2, "tornado", end)


def touch_down(board: Board, referee: Referee) -> Point:
    hint = "Either player rolls the scatter die. On a Hit, it touches down at the centre."
    if referee.roll(Roll("hit", "The tornado’s touchdown", (SCATTER_DIE,), hint=hint)) == (HIT,):
        return board.centre
    return scatter(board, board.centre, referee, "touchdown", "The touchdown scatters")


def scatter(board: Board, start: Point, referee: Referee, name: str, label: str) -> Point:
    hint = "Either player rolls the artillery die for inches. The scatter die’s arrow gives the direction."
    distance, bearing = referee.roll(Roll(name, label, (ARTILLERY_DIE, DIRECTION), hint=hint))
    return board.slide(start, bearing, distance)


def marker(number: int, kind: str, at: Point) -> Marker:
    return Marker(number, kind, at, BOOK.markers[kind].across)

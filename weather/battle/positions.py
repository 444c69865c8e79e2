"""The list of what is on the board, each with its distance from the two nearest edges."""

from dataclasses import dataclass

from weather.battle.game import State
from weather.battle.geometry import Board
from weather.battle.scene import Marker, Scene


@dataclass(frozen=True, slots=True)
class Position:
    name: str
    where: str
    marker: Marker | None = None


def positions(board: Board, state: State, scene: Scene) -> list[Position]:
    markers = sorted(state.markers, key=lambda marker: marker.number)
    found = [Position(marker.name, board.locate(marker.at), marker) for marker in markers]
    if scene.eye:
        found.append(Position("The eye", board.locate(scene.eye.at)))
    if scene.traceable:
        found.append(Position("Touchdown", board.locate(scene.traceable.path[0])))
        found.append(Position("End", board.locate(scene.traceable.path[-1])))
    elif scene.strike:
        found.append(Position("Inner corner", board.locate(board.centre)))
    return found


def bends(board: Board, scene: Scene) -> list[Position]:
    corners = scene.traceable.path[1:-1] if scene.traceable else ()
    return [Position(f"Bend {number}", board.locate(point)) for number, point in enumerate(corners, start=1)]

"""Everything on the board that players must measure onto their table."""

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
    found = [Position(marker.name, board.locate(marker.at), marker) for marker in state.markers]
    if scene.eye:
        found.append(Position("The eye", board.locate(scene.eye.at)))
    if scene.strike:
        found.append(Position("Where the quadrants meet", board.locate(board.centre)))
    if scene.traceable:
        path = scene.traceable.path
        names = ["Touchdown", *(f"Bend {number}" for number in range(1, len(path) - 1)), "End"]
        found += [Position(name, board.locate(point)) for name, point in zip(names, path, strict=True)]
    return found

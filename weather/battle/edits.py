"""Moving, adding and removing markers, and tracing a tornado, so that the board matches the real table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic

from weather.battle.game import Game, S, Setup
from weather.battle.geometry import Leg, Point
from weather.battle.scene import Marker, free_number
from weather.battle.turns import Turn
from weather.errors import InputError

MAX_MARKERS = 40
LONGEST_LEG = 999


@dataclass(frozen=True)
class Editor(Generic[S]):
    """Each method checks one change, and returns the turn with it made."""

    game: Game[S]
    setup: Setup
    turn: Turn[S]

    def add(self, kind: str, at: Point) -> Turn[S]:
        markers = self.turn.state.markers
        if kind not in self.game.addable(self.turn.state):
            raise InputError("The board can take no such marker now: pick one of the kinds offered.")
        if len(markers) >= MAX_MARKERS:
            raise InputError(f"The board holds {MAX_MARKERS} markers: remove one first.")
        marker = Marker(free_number(markers), kind, self._on_board(at), self.game.book.markers[kind].across)
        return self._with_markers([*markers, marker], f"{marker.name} is added at {self._locate(marker)}.")

    def move(self, number: int, to: Point, across: float | None = None) -> Turn[S]:
        old = self._marker(number)
        new = replace(old, at=self._on_board(to), across=self._size(old, across), came_from=None)
        markers = [new if marker is old else marker for marker in self.turn.state.markers]
        size = "" if new.across == old.across else f", {new.across:g}″ across"
        return self._with_markers(markers, f"{new.name} is set at {self._locate(new)}{size}.")

    def remove(self, number: int) -> Turn[S]:
        old = self._marker(number)
        if not self.game.book.markers[old.kind].removable:
            raise InputError(f"{old.name} cannot be removed, as a path needs both ends: move it instead.")
        markers = [marker for marker in self.turn.state.markers if marker is not old]
        return self._with_markers(markers, f"{old.name} is taken off the board.")

    def trace(self, legs: Sequence[Leg]) -> Turn[S]:
        for bearing, distance in legs:
            if not (0 <= bearing <= 360 and 0 <= distance <= LONGEST_LEG):
                raise InputError(
                    f"{distance:g}″ at {bearing:g}° is not a leg: give 0 to {LONGEST_LEG}″, and 0 to 360°."
                )
        state = self.game.retrace(self.setup, self.turn.state, legs)
        return self._with(state, "The path is traced along the dice." if legs else "The path spirals.")

    def _marker(self, number: int) -> Marker:
        for marker in self.turn.state.markers:
            if marker.number == number:
                return marker
        raise InputError(f"There is no marker {number} on the board: pick one from the list.")

    def _on_board(self, point: Point) -> Point:
        board = self.setup.board
        if not board.holds(point):
            raise InputError(
                f"That is off the board: give 0 to {board.width}″ from the west edge "
                f"and 0 to {board.depth}″ from the south edge."
            )
        return point

    def _size(self, marker: Marker, across: float | None) -> float:
        if across is None:
            return marker.across
        least, most = self.game.book.markers[marker.kind].size_range or (marker.across, marker.across)
        if not least <= across <= most:
            allowed = f"{least:g}″" if least == most else f"{least:g} to {most:g}″"
            raise InputError(f"A {marker.kind} cannot be {across:g}″ across: give {allowed}.")
        return across

    def _locate(self, marker: Marker) -> str:
        return self.setup.board.locate(marker.at)

    def _with_markers(self, markers: Sequence[Marker], news: str) -> Turn[S]:
        return self._with(replace(self.turn.state, markers=tuple(markers)), news)

    def _with(self, state: S, news: str) -> Turn[S]:
        return replace(self.turn, state=state, news=(*self.turn.news, news))

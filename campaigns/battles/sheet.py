"""What a battle's page shows. It leaves out the seed and the campaign, so the opponent's link may use it."""

from dataclasses import dataclass
from typing import Any

from campaigns.battles.drawing import Drawing
from campaigns.history.battles import waiting_of
from campaigns.models import Battle
from weather.battle.aids import Aid
from weather.battle.game import Outlook
from weather.battle.positions import Position, bends, positions
from weather.battle.questions import Step
from weather.battle.rulebook import Rule, Rulebook
from weather.battle.turns import Table, Turn, Waiting, read_turn

TURNS_SHOWN = 13
ICONS = {
    "clear": "partly_cloudy",
    "overcast": "overcast",
    "fog": "foggy",
    "rain": "rainy",
    "snow": "snowy",
    "storm": "storm",
    "gale": "wind",
    "hurricane": "tornado",
    "dust": "warning",
}


@dataclass(frozen=True, kw_only=True)
class TurnSheet:
    number: int
    title: str
    outlook: Outlook
    steps: tuple[Step, ...]
    news: tuple[str, ...]
    rules: list[Rule]
    aids: dict[str, Aid]
    positions: list[Position]
    bends: list[Position]
    drawing: Drawing

    @property
    def icon(self) -> str:
        has_tornado = self.outlook.scene.traceable or any(
            marker.kind == "tornado" for marker in self.drawing.markers
        )
        return "tornado" if has_tornado else ICONS[self.outlook.look]


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """`turns` holds the last `TURNS_SHOWN` turns, oldest first."""

    title: str
    game: str
    book: Rulebook
    players: tuple[str, str]
    revision: int
    turns: list[TurnSheet]
    waiting: Waiting | None
    empty_board: Drawing

    @property
    def now(self) -> TurnSheet | None:
        return self.turns[-1] if self.turns else None

    @property
    def drawing(self) -> Drawing:
        return self.now.drawing if self.now else self.empty_board

    @property
    def game_template(self) -> str:
        return f"battles/games/{self.game}.html"


def sheet_of(battle: Battle) -> Sheet:
    latest = battle.turns.reverse().values_list("record", flat=True)[:TURNS_SHOWN]
    turns = [read_turn(battle.rules, record) for record in latest][::-1]
    return Sheet(
        title=str(battle),
        game=battle.game,
        book=battle.rules.book,
        players=battle.setup.players,
        revision=battle.revision,
        turns=[turn_sheet(battle, turn) for turn in turns],
        waiting=waiting_of(battle, Table(battle.rules, battle.setup, turns[-1] if turns else None)),
        empty_board=Drawing(battle.setup.board),
    )


def turn_sheet(battle: Battle, turn: Turn[Any]) -> TurnSheet:
    game, setup = battle.rules, battle.setup
    outlook = game.outlook(setup, turn.state)
    return TurnSheet(
        number=turn.number,
        title=game.title(setup, turn.state),
        outlook=outlook,
        steps=turn.steps,
        news=turn.news,
        rules=game.rules(outlook),
        aids=game.aids(outlook),
        positions=positions(setup.board, turn.state, outlook.scene),
        bends=bends(setup.board, outlook.scene),
        drawing=Drawing(setup.board, turn.state.markers, outlook.scene),
    )

"""`hexcast battle`: rolls a whole game's weather, without a database."""

import json
import secrets
from typing import Any

from django.core.management.base import CommandParser
from rich.console import Console
from rich.table import Table
from rich.text import Text

from campaigns.management.arguments import between
from campaigns.management.base import HexcastCommand
from weather.battle.game import Game, Setup
from weather.battle.games import GAMES
from weather.battle.positions import positions
from weather.battle.turns import Turn, simulate
from weather.errors import InputError
from weather.matching import named

MAX_TURNS = 10_000


class Command(HexcastCommand):
    help = "Roll a whole miniatures game's weather. The players' choices are made at random."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("system", choices=list(GAMES), help="the game")
        parser.add_argument(
            "--turns", type=between(1, MAX_TURNS), default=6, help="how many game turns (default: 6)"
        )
        parser.add_argument("--seed", help="the same seed rolls the same game")
        parser.add_argument("--weather", metavar="NAME", help="the starting weather, instead of rolling it")
        parser.add_argument("--format", choices=["table", "json"], default="table")

    def handle(self, *args: Any, **options: Any) -> None:
        game = GAMES[options["system"]]
        setup = Setup(
            seed=secrets.token_hex(4) if options["seed"] is None else options["seed"],
            board=game.book.board,
            opening=opening_named(game, options["weather"]),
            options=frozenset(game.book.options),
        )
        turns = list(simulate(game, setup, options["turns"]))
        if options["format"] == "json":
            entries = [game.as_json(turn.state) for turn in turns if turn.state.turn > 0]
            self.stdout.write(json.dumps(entries, indent=2))
        else:
            self.stdout.write(as_table(game, setup, turns))


def opening_named(game: Game[Any], name: str | None) -> int | None:
    if name is None:
        return None
    found = named(name, game.book.weather, lambda weather: [weather])
    if not found:
        names = ", ".join(game.book.weather)
        raise InputError(f"{game.book.name} has no weather {name!r}: give --weather one of {names}.")
    return game.book.usual_total(found[0])


def as_table(game: Game[Any], setup: Setup, turns: list[Turn[Any]]) -> str:
    title = Text(f"{game.book.name}, seed {setup.seed!r}")
    table = Table("Turn", "Weather", "What happens", title=title, show_lines=True)
    for turn in turns:
        outlook = game.outlook(setup, turn.state)
        places = [f"{spot.name}: {spot.where}" for spot in positions(setup.board, turn.state, outlook.scene)]
        table.add_row(
            game.title(setup, turn.state),
            f"{outlook.headline}\n{outlook.detail}",
            "\n".join([*turn.news, *places]),
        )
    console = Console()
    with console.capture() as capture:
        console.print(table)
    return capture.get()

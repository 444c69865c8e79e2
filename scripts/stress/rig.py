"""What every trial is given, the rows that it yields, and how one is run."""

import traceback
from importlib import import_module
from typing import NamedTuple

from scripts.fake_discord import FakeDiscord, fake_discord
from scripts.postgres import Cluster
from scripts.server import Install
from scripts.throwaway import throwaway_install


class Sizes(NamedTuple):
    years: int
    hexes: int
    players: int
    presses: int
    repeats: int
    kills: int
    usual_days: int
    usual_hexes: int
    evenings: int


FULL = Sizes(
    years=100,
    hexes=10_000,
    players=200,
    presses=25,
    repeats=25,
    kills=17,
    usual_days=1_095,
    usual_hexes=1_000,
    evenings=1_000,
)
QUICK = Sizes(
    years=1, hexes=200, players=20, presses=5, repeats=5, kills=3, usual_days=30, usual_hexes=50, evenings=30
)


class Rig(NamedTuple):
    install: Install
    cluster: Cluster | None
    discord: FakeDiscord
    sizes: Sizes


class Row(NamedTuple):
    trial: str
    measured: str
    held: bool


def run_trial(database: str, sizes: Sizes, name: str) -> list[Row]:
    """Trials set up and inspect through the models. What they measure goes through a server."""
    rows = []
    with (
        fake_discord() as discord,
        throwaway_install(database, HEXCAST_WEBHOOK_ORIGINS=discord.origin) as (install, cluster),
    ):
        try:
            rows += import_module(f"scripts.stress.{name}").run(Rig(install, cluster, discord, sizes))
        except Exception as error:
            traceback.print_exc()
            rows.append(Row(f"`{name}`", f"it stopped with {type(error).__name__}", held=False))
    return rows

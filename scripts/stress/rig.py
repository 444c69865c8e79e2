"""The types that every trial shares: its sizes, its install and database, and its row of results."""

from typing import NamedTuple

from scripts.postgres import Cluster
from scripts.server import Install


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
    kills=50,
    usual_days=1_095,
    usual_hexes=1_000,
    evenings=1_000,
)
QUICK = Sizes(
    years=1, hexes=200, players=20, presses=5, repeats=5, kills=6, usual_days=30, usual_hexes=50, evenings=30
)


class Rig(NamedTuple):
    install: Install
    cluster: Cluster | None
    sizes: Sizes


class Row(NamedTuple):
    trial: str
    measured: str
    held: bool

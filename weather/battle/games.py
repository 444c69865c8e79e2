"""The games on offer. A new one is a module with its data file, a template, and a line here."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from weather.battle.dystopian_wars import DystopianWars
from weather.battle.game import Game
from weather.battle.middle_earth import MiddleEarth
from weather.battle.warhammer_fantasy import WarhammerFantasy

_ALL: tuple[Game[Any], ...] = (DystopianWars(), MiddleEarth(), WarhammerFantasy())

GAMES: Mapping[str, Game[Any]] = MappingProxyType({game.key: game for game in _ALL})

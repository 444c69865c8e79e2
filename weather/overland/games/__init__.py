"""The games whose effects a campaign can show. A new one is a module, and a line here."""

from collections.abc import Mapping
from types import MappingProxyType

from weather.errors import InputError
from weather.overland.games.fifth_edition import FifthEdition
from weather.overland.games.figures import Figure, Figures
from weather.overland.games.game import Game
from weather.overland.games.gurps import HEALTH, Gurps
from weather.overland.games.plain_words import PlainWords

_ALL = (Gurps(), FifthEdition(), PlainWords())

GAMES: Mapping[str, Game] = MappingProxyType({game.key: game for game in _ALL})
DEFAULT_GAME = Gurps.key
FIGURES: Mapping[str, Figure] = MappingProxyType({one.name: one for game in _ALL for one in game.figures})


def check_figures(figures: Figures) -> None:
    """Checks a character's figures, from any of the games. HT is not among them: it has its own column."""
    for name, value in figures.items():
        if name not in FIGURES or name == HEALTH.name:
            raise InputError(f"A character has no figure “{name}”.", field=name)
        FIGURES[name].check(value)

"""Every route of the product, and who may use it."""

import re
from typing import NamedTuple

from django.urls import URLResolver, get_resolver

EVERYONE = {"owner", "co-GM", "another GM", "player", "stranger"}
LINK_HOLDERS = EVERYONE - {"stranger"}
ANY_GM = {"owner", "co-GM", "another GM"}
ITS_GMS = {"owner", "co-GM"}
ITS_OWNER = {"owner"}

_AUDIENCES = [
    (EVERYONE, "login logout units help"),
    (LINK_HOLDERS, "join watch player player-poll player-json player-manifest player-map player-journal"),
    (LINK_HOLDERS, "player-map-picture"),
    (ANY_GM, "home campaign-new sample restore password-change"),
    (ANY_GM, "climates climate climate-comparison battles battle-new"),
    (ITS_GMS, "table next-day travel skip cross count-as-the-day shelter undo redo calculators"),
    (ITS_GMS, "journey head-for play-on camp stop-journey quick-ruling"),
    (ITS_GMS, "note-today note-new note-edit note-delete rulings ruling-new ruling-withdraw"),
    (ITS_GMS, "parties party party-new party-link split merge retire checks roll-checks"),
    (ITS_GMS, "start-here character character-new character-remove character-move"),
    (ITS_GMS, "clock town-link party-post"),
    (ITS_GMS, "shelter-some hazards roll-hazards"),
    (ITS_GMS, "hexes hex hex-new hex-edit hex-delete regions region region-new region-delete"),
    (ITS_GMS, "settings co-gms backup backup-file journal year-ahead log-import moving-in play-history"),
    (ITS_GMS, "game effects effect effect-new effect-delete effects-import effects-export"),
    (ITS_GMS, "calendar calendar-preview calendar-import calendar-history"),
    (ITS_GMS, "campaign-climates climate-new climate-edit climate-delete climate-import climate-export"),
    (ITS_GMS, "map map-grid map-paint map-paint-history map-import map-export"),
    (ITS_GMS, "map-picture map-picture-line-up map-picture-players map-picture-remove"),
    (ITS_GMS, "map-picture-file map-picture-preview"),
    (ITS_GMS, "campaign-battles battle battle-log battle-settings battle-delete"),
    (ITS_GMS, "battle-play battle-answer battle-throw battle-undo battle-trace battle-spiral"),
    (ITS_GMS, "battle-marker battle-marker-add battle-marker-remove battle-link battle-link-revoke"),
    (ITS_OWNER, "campaign-delete"),
    # The owner has the first account here.
    (ITS_OWNER, "phones"),
]
AUDIENCE = {name: audience for audience, names in _AUDIENCES for name in names.split()}
AUDIENCE_OF_A_POST = AUDIENCE | {"co-gms": ITS_OWNER}

# A parameter is known by the word before it: `hexes/<int:pk>` is a hex.
_PARAMETER = re.compile(r"([\w-]+)/<[^>]+>")


class Route(NamedTuple):
    name: str
    pattern: str

    @property
    def parameters(self):
        return _PARAMETER.findall(self.pattern)

    def path(self, values):
        return _PARAMETER.sub(lambda match: f"{match[1]}/{values[match[1]]}", self.pattern)


def every_route(patterns=None, prefix="/"):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(entry, URLResolver):
            yield from every_route(entry.url_patterns, f"{prefix}{entry.pattern}")
        else:
            yield Route(entry.name, f"{prefix}{entry.pattern}")


def values_for(campaign):
    """Something of this campaign's for each parameter."""
    party, battle = campaign.parties.first(), campaign.battles.get()
    return {
        "c": campaign.slug,
        "parties": party.pk,
        "characters": party.characters.first().pk,
        "notes": party.notes.first().pk,
        "hexes": party.hex_id,
        "cross": party.hex_id,
        "regions": party.hex.region_id,
        "effects": campaign.effects[0].key,
        "rulings": campaign.rulings.last().pk,
        "battles": battle.pk,
        "markers": 1,
        "climates": "Cfb",
        "journal": "month",
        "help": "guide",
        "p": party.token,
        "watch": battle.token,
        "join": campaign.invitations.get().token,
    }

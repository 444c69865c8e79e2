"""The GM's own effects, as the JSON that a campaign stores."""

from collections.abc import Iterable
from typing import Any

from cattrs import BaseValidationError
from cattrs.preconf.json import make_converter

from campaigns.lengths import UNSTORABLE
from weather.errors import InputError
from weather.overland.effects.own import OwnEffect
from weather.units import Units

MAX_OWN_EFFECTS = 100

_converter = make_converter(forbid_extra_keys=True)


def read_effects(stored: Any) -> list[OwnEffect]:
    return _converter.structure(stored, list[OwnEffect])


def stored_effects(effects: Iterable[OwnEffect]) -> list[dict[str, Any]]:
    return [_converter.unstructure(effect) for effect in effects]


def check_effects(stored: Any) -> None:
    try:
        effects = read_effects(stored)
    except BaseValidationError as error:
        raise InputError("“own_effects” is not a list of effects.", field="own_effects") from error
    if len(effects) > MAX_OWN_EFFECTS:
        raise InputError(f"A campaign holds at most {MAX_OWN_EFFECTS} effects of its own.")
    for effect in effects:
        if UNSTORABLE.search(effect.text):
            raise InputError("That holds a character that cannot be stored. Type it again.", field="text")
        for fault in effect.faults(Units.IMPERIAL):
            raise fault

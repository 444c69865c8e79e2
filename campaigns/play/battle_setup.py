"""Checks a battle's settings before they are saved, whether they come from a form or a script."""

from collections.abc import Sequence

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError

from campaigns.history.battles import has_begun
from campaigns.models import Battle
from campaigns.models.battle import NAMES
from weather.calendar.limits import MAX_DAY_NUMBER, check_range
from weather.errors import InputError
from weather.matching import caseless


def check_settings(battle: Battle) -> None:
    try:
        battle.full_clean(validate_constraints=False)
    except ValidationError as error:
        field, (message, *_) = next(iter(error.message_dict.items()))
        if field == NON_FIELD_ERRORS:
            raise InputError(message) from error
        raise InputError(f"{field.replace('_', ' ').capitalize()}: {message}", field=field) from error
    battle.rules.check_ruled_out(battle.setup.ruled_out)
    if caseless(battle.south_player) == caseless(battle.north_player):
        raise InputError("Both players have this name: change one, to tell them apart.", field="north_player")
    if any(place and place.campaign_id != battle.campaign_id for place in (battle.party, battle.hex)):
        raise InputError("A battle’s party and hex must be in its own campaign: pick them from there.")
    if battle.day is not None:
        check_range(battle.day, -MAX_DAY_NUMBER, MAX_DAY_NUMBER, "A battle’s day")


def check_changeable(battle: Battle, fields: Sequence[str]) -> None:
    """Once a battle has begun, refuses any change but to its names: its turns depend on the rest."""
    stored = Battle.objects.get(pk=battle.pk)
    changed = {name for name in fields if getattr(battle, name) != getattr(stored, name)}
    if changed - set(NAMES) and has_begun(stored):
        raise InputError("Once a battle has begun, only its names can change: undo its turns first.")

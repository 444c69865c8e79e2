"""Adding, editing and deleting the GM's own effects."""

from collections.abc import Sequence

from campaigns.models import Campaign
from campaigns.models.own_effects import stored_effects
from campaigns.play.campaigns import change_settings
from weather.errors import InputError
from weather.overland.effects.own import OwnEffect


def save_effect(
    *, campaign: Campaign, revision: int, effect: OwnEffect, instead_of: OwnEffect | None
) -> None:
    effects = campaign.effects
    if effect != instead_of and effect in effects:
        raise InputError("You have this effect already, with the same conditions.", field="text")
    at = effects.index(instead_of) if instead_of in effects else len(effects)
    _store(campaign, revision, [*effects[:at], effect, *effects[at + 1 :]])


def delete_effect(*, campaign: Campaign, revision: int, effect: OwnEffect) -> None:
    _store(campaign, revision, [other for other in campaign.effects if other != effect])


def import_effects(*, campaign: Campaign, revision: int, effects: Sequence[OwnEffect], replace: bool) -> None:
    """Adds those that the campaign lacks or, with `replace`, keeps only these."""
    _store(campaign, revision, list(dict.fromkeys([*([] if replace else campaign.effects), *effects])))


def _store(campaign: Campaign, revision: int, effects: Sequence[OwnEffect]) -> None:
    change_settings(campaign=campaign, revision=revision, own_effects=stored_effects(effects))

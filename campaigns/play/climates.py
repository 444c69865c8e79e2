"""Adding, editing and deleting a campaign's own climates. Played days keep the modifiers that they had."""

from collections.abc import Mapping

from campaigns.history.world import climates_of
from campaigns.models import Action, Campaign
from campaigns.play import patch
from campaigns.play.revision import writing
from campaigns.play.undo import forget_redo
from weather.climate import CODES, Climate, builtin, parse_code
from weather.errors import InputError
from weather.overland.inputs import Modifiers
from weather.season import Season

MAX_INVENTED = 100


def set_modifiers(
    *, campaign: Campaign, revision: int, table: Mapping[str, Mapping[Season, Modifiers]]
) -> None:
    """For the codes and seasons in `table`; the rest stay as they are."""
    with writing(campaign, revision):
        climates = climates_of(campaign)
        for code, changes in table.items():
            _store(campaign, climates[parse_code(code, climates)].with_modifiers(changes))


def add_climate(*, campaign: Campaign, revision: int, climate: Climate) -> None:
    with writing(campaign, revision):
        _check_new(climate, climates_of(campaign))
        _store(campaign, climate)


def save_climate(*, campaign: Campaign, revision: int, climate: Climate) -> None:
    with writing(campaign, revision):
        if climate.code not in (climates := climates_of(campaign)):
            _check_new(climate, climates)
        _store(campaign, climate)


def delete_climate(*, campaign: Campaign, revision: int, code: str) -> None:
    """A Köppen code goes back to the built-in climate, and an invented one goes altogether."""
    with writing(campaign, revision):
        code = parse_code(code, climates_of(campaign))
        if code not in CODES:
            _check_unused(campaign, code)
            _forget_actions_that_would_bring_back(campaign, code)
        campaign.climates.filter(code=code).delete()


def _check_new(climate: Climate, climates: Mapping[str, Climate]) -> None:
    if climate.code.casefold() in map(str.casefold, climates):
        raise InputError(f"There is already a climate {climate.code}. Choose another code.", field="code")
    if len(climates) - len(CODES) >= MAX_INVENTED:
        raise InputError(f"A campaign holds at most {MAX_INVENTED} climates of its own. Delete one first.")


def _store(campaign: Campaign, climate: Climate) -> None:
    if not climate.invented and climate == builtin(climate.code):
        campaign.climates.filter(code=climate.code).delete()
        return
    # Reading it back proves that every later page will be able to.
    definition = Climate.from_json(climate.to_json()).to_json()
    campaign.climates.update_or_create(code=climate.code, defaults={"definition": definition})


def _check_unused(campaign: Campaign, code: str) -> None:
    if hex := campaign.hexes.filter(climate=code).first():
        raise InputError(f"{code} is in use, in hex {hex} for one. Give its hexes another climate first.")
    if campaign.weather_days.filter(place_key__endswith=f"/{code}").exists():
        raise InputError(f"Days have been played in {code}, so it cannot be deleted.")


def _forget_actions_that_would_bring_back(campaign: Campaign, code: str) -> None:
    forget_redo(campaign, Action.Stack.PLAY)
    painting = campaign.actions.filter(stack=Action.Stack.MAP)
    rows = (row for action in painting.iterator() for step in patch.unpack(action.patch) for row in step.rows)
    if any(isinstance(row, dict) and row.get("climate") == code for row in rows):
        painting.delete()

"""The GM has the last word."""

from typing import NamedTuple

from django.db.models import Max

from campaigns.history.hexes import hexes_within
from campaigns.history.rewrites import Rewrite, rewrites
from campaigns.history.world import World
from campaigns.models import Campaign, Hex, PartyDay, Ruling, WeatherDay
from campaigns.play.exposure import recount
from campaigns.play.patch import Change
from campaigns.play.undo import undoable
from weather.overland.ruling import RuledWeather

LONGEST_RULING = 366
WIDEST_RADIUS = 50


class Consequences(NamedTuple):
    """Played days that would read differently, and parties' days whose disease check comes or goes."""

    days: list[Rewrite]
    checks: list[PartyDay]


class UnconfirmedError(Exception):
    """Played days would change, and the GM has not yet seen how. Nothing has been written."""

    def __init__(self, consequences: Consequences) -> None:
        self.consequences = consequences


def make_ruling(
    *,
    campaign: Campaign,
    revision: int,
    hex: Hex,
    first_day: int,
    weather: RuledWeather,
    days: int = 1,
    radius: int | None = None,
    reroll: bool = False,
    foreseen: bool = False,
    note: str = "",
    confirmed: bool = False,
) -> Ruling:
    """Without a radius, it reaches every hex of this one's climate and region."""
    world, last_day = World(campaign), first_day + days - 1
    ruling = Ruling(campaign=campaign, first_day=first_day, last_day=last_day, foreseen=foreseen, note=note)
    for name, value in weather._asdict().items():
        if value is not None:
            setattr(ruling, name, value)
    _set_reach(ruling, world, hex, radius)
    if reroll:
        latest = campaign.rulings.filter(last_day__gte=first_day).aggregate(number=Max("reroll"))
        ruling.reroll = (latest["number"] or 0) + 1
    changed = rewrites(world, ruling)
    with undoable(campaign, revision, _title(world, ruling)) as change:
        change.create(ruling)
        _rewrite(change, ruling, changed, confirmed)
    return ruling


def withdraw_ruling(*, ruling: Ruling, revision: int, confirmed: bool = False) -> None:
    world = World(ruling.campaign)
    changed = rewrites(world, ruling)
    with undoable(ruling.campaign, revision, f"Withdrawing: {_title(world, ruling)}") as change:
        change.delete(ruling)
        _rewrite(change, ruling, changed, confirmed)


def _title(world: World, ruling: Ruling) -> str:
    return f"{'Re-roll' if ruling.reroll else 'Ruling'} for {world.calendar.short_label(ruling.first_day)}"


def _set_reach(ruling: Ruling, world: World, hex: Hex, radius: int | None) -> None:
    if radius is None:
        ruling.place_key, ruling.where = world.place_key(hex), f"all {hex.climate} in {world.region_of(hex)}"
        return
    ruling.hex_keys = [near.key for near in hexes_within(world.campaign, hex.position, radius)]
    ruling.where = f"within {radius} of {hex}" if radius else str(hex)


def _rewrite(change: Change, ruling: Ruling, changed: list[Rewrite], confirmed: bool) -> None:
    for rewrite in changed:
        change.update(rewrite.row, **WeatherDay.fields_for(rewrite.after))
    checks = recount(change, ruling.campaign, ruling.first_day, ruling.last_day)
    visible = [rewrite for rewrite in changed if rewrite.shows]
    if visible and not confirmed:
        raise UnconfirmedError(Consequences(visible, checks))

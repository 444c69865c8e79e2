"""Making a map by hand. The map has its own undo stack, so that undoing a stroke never undoes a day."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from itertools import product
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Exists, F, OuterRef, RestrictedError

from campaigns.discord.outbox import update_posts
from campaigns.history.world import climates_of
from campaigns.models import Action, Campaign, Hex, Visit, WeatherDay
from campaigns.play.hexes import (
    changing_the_map,
    labels_of,
    require_land_of,
    require_no_town_links,
    settle_map,
)
from campaigns.play.patch import Change
from campaigns.play.regions import require_no_rulings
from campaigns.play.undo import forget_redo
from campaigns.play.validation import require_on_the_map
from weather.errors import InputError
from weather.grid import MAX_HEXES, MAX_INDEX, Layout, Position
from weather.matching import caseless
from weather.numbering import numbering_of
from weather.terrain import Terrain

STACK = Action.Stack.MAP


def count_hexes(count: int) -> str:
    return "1 hex" if count == 1 else f"{count:,} hexes"


def add_grid(
    *,
    campaign: Campaign,
    revision: int,
    layout: Layout,
    first: Position,
    columns: int,
    rows: int,
    **blank: Any,
) -> int:
    """Adds the hexes that are missing, with the fields in `blank`, and returns how many. None is replaced."""
    new = missing_from_grid(campaign, first, columns, rows)
    if not new and layout is campaign.grid:
        return 0
    label = f"a grid of {count_hexes(len(new))}" if new else "the change of layout"
    with changing_the_map(campaign, revision, label) as change:
        change.update(campaign, layout=layout.value)
        create_hexes(change, campaign, new, **blank)
    return len(new)


def missing_from_grid(campaign: Campaign, first: Position, columns: int, rows: int) -> dict[str, Position]:
    """The hexes of that grid which the map lacks, by the labels that they would get."""
    if min(columns, rows) < 1:
        raise InputError("A grid has at least one column and one row.")
    if min(first) < -MAX_INDEX:
        raise InputError(f"Columns and rows are numbered down to −{MAX_INDEX:,}. Start from a higher number.")
    if max(first.column + columns, first.row + rows) - 1 > MAX_INDEX:
        raise InputError(f"Columns and rows are numbered up to {MAX_INDEX:,}. Start from a lower number.")
    too_many = InputError(f"A campaign holds at most {MAX_HEXES:,} hexes. Make the grid smaller.")
    if columns * rows > MAX_HEXES:
        raise too_many
    taken = labels_of(campaign)
    numbering = numbering_of(taken)
    wanted = product(range(first.column, first.column + columns), range(first.row, first.row + rows))
    new = {numbering.label(Position(*at)): Position(*at) for at in wanted if at not in taken}
    if len(taken) + len(new) > MAX_HEXES:
        raise too_many
    used = set(map(caseless, taken.values()))
    if clashes := [label for label in new if caseless(label) in used]:
        raise InputError(f"A hex elsewhere on the map is labelled {min(clashes)}. Relabel it first.")
    return new


def create_hexes(change: Change, campaign: Campaign, new: Mapping[str, Position], **blank: Any) -> None:
    if new:
        require_land_of(Hex(campaign=campaign, **blank))
    change.create(
        *(Hex(campaign=campaign, label=label, **at._asdict(), **blank) for label, at in new.items())
    )


def paint(*, campaign: Campaign, revision: int, hexes: Sequence[Hex], field: str, value: Any) -> None:
    """Sets one field in these hexes. A climate of None makes sea hexes take the nearest land's again."""
    require_on_the_map(campaign, hexes, "hexes")
    hexes, values = _climate_stroke(hexes, value) if field == "climate" else (hexes, {field: value})
    changed = [hex for hex in hexes if any(getattr(hex, name) != new for name, new in values.items())]
    if not changed:
        return
    sample = copy(changed[0])
    for name, new in values.items():
        setattr(sample, name, new)
    require_land_of(sample)
    with changing_the_map(campaign, revision, f"painting {count_hexes(len(changed))}") as change:
        if values == {"terrain": Terrain.SEA}:
            # Flooded land is about to take its neighbour's climate; undo must bring its own back.
            change.update(*changed, climate=F("climate"))
        change.update(*changed, **values)


def _climate_stroke(hexes: Sequence[Hex], code: str | None) -> tuple[Sequence[Hex], dict[str, Any]]:
    """The hexes and values to paint. A stroke paints the sea only if it touches no land."""
    land = [hex for hex in hexes if hex.terrain != Terrain.SEA]
    if code is None:
        return [hex for hex in hexes if hex.terrain == Terrain.SEA], {"climate_from_land": True}
    if land:
        return land, {"climate": code}
    return hexes, {"climate": code, "climate_from_land": False}


def erase(*, campaign: Campaign, revision: int, hexes: Sequence[Hex]) -> int:
    """Returns how many were kept because a party has been there."""
    require_on_the_map(campaign, hexes, "hexes")
    played = Exists(WeatherDay.objects.filter(hex=OuterRef("pk"))) | Exists(
        Visit.objects.filter(hex=OuterRef("pk"))
    )
    protected = set(campaign.hexes.filter(played).values_list("pk", flat=True))
    doomed = [hex for hex in hexes if hex.pk not in protected]
    if doomed:
        with changing_the_map(campaign, revision, f"erasing {count_hexes(len(doomed))}") as change:
            require_no_town_links(campaign, doomed)
            change.delete(*doomed)
            # An undone journey may have led there.
            forget_redo(campaign, Action.Stack.PLAY)
    return len(hexes) - len(doomed)


def step_history(*, campaign: Campaign, revision: int, step: Callable[..., Action]) -> Action:
    """Undoes or redoes on the map's stack, as `step` says. Refuses if later changes conflict with it."""
    try:
        with transaction.atomic():
            before, regions = campaign.hexes.count(), set(campaign.regions.all())
            action = step(campaign=campaign, revision=revision, stack=STACK)
            campaign.refresh_from_db()
            require_no_rulings(campaign, regions - set(campaign.regions.all()))
            _settle_after_history(campaign, before)
            # The step's own write came before sea hexes took their climates.
            update_posts(campaign)
    except RestrictedError as error:
        raise InputError(
            "A party has since been there, so that cannot be undone. Erase what it has not visited."
        ) from error
    except IntegrityError as error:
        raise InputError(
            "Another hex has since taken that place or label, so that stays as it is."
        ) from error
    return action


def _settle_after_history(campaign: Campaign, hexes_before: int) -> None:
    if lost := campaign.hexes.exclude(climate__in=climates_of(campaign)).first():
        raise InputError(f"That would bring back the climate {lost.climate}, which has been deleted.")
    count = campaign.hexes.count()
    if count > MAX_HEXES:
        raise InputError(f"A campaign holds at most {MAX_HEXES:,} hexes. Erase some first.")
    if count < hexes_before:
        forget_redo(campaign, Action.Stack.PLAY)
    settle_map(campaign)

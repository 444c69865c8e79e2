"""Saves a planned import of a map, as one action on the map's undo stack."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

from campaigns.batches import batches
from campaigns.importers.maps import remembered
from campaigns.models import Action, Campaign, Hex, Region
from campaigns.play.bulk import ReadyRows
from campaigns.play.hexes import climates_from_land
from campaigns.play.map_plan import Plan
from campaigns.play.painting import count_hexes
from campaigns.play.patch import Change
from campaigns.play.start import moving_the_start, remake_first_day
from campaigns.play.undo import undoable
from weather.overland.systems import cell_width

_COLUMNS = [field.attname for field in Hex._meta.fields if not field.primary_key]


def import_map(*, campaign: Campaign, revision: int, plan: Plan) -> None:
    """Saves a plan. It must come from `plan_import` on this campaign object, for the revision to cover it."""
    every, columns = [*plan.hexes, *plan.absent], {*plan.changes} - {"region"}
    changed = {hex.pk: hex for hex in plan.changed}
    for hex, climate in climates_from_land(plan.layout, every):
        hex.climate = climate
        if hex.pk and hex is not plan.start:
            changed[hex.pk] = hex
            columns.add("climate")
    new = [(batch, _ready(batch)) for batch in batches([hex for hex in plan.new if hex is not plan.start])]
    label = f"importing {count_hexes(len(plan.imported.hexes))}"
    with undoable(campaign, revision, label, stack=Action.Stack.MAP) as change:
        with moving_the_start(change, campaign) if plan.start else nullcontext():
            _save_regions(change, plan.regions)
            _update(change, list(changed.values()), columns, regions="region" in plan.changes)
            if plan.start:
                _update(change, [plan.start], {*_COLUMNS} - {"region_id"}, regions=True)
            regions = dict(campaign.regions.values_list("key", "pk"))
            for hexes, rows in new:
                for hex, pk in zip(hexes, change.insert(rows, region_id=regions), strict=True):
                    hex.pk = pk
        choices = remembered.to_json(plan.remembered) if plan.remembered else campaign.map_choices
        cells = cell_width(len(every))
        change.update(campaign, layout=plan.layout.value, map_choices=choices, system_cell_hexes=cells)
        if plan.unplayed:
            remake_first_day(change, campaign)


def _ready(hexes: Sequence[Hex]) -> ReadyRows:
    """A region's key stands in for its id, which a new one does not have yet."""
    return ReadyRows(Hex, [_row(hex, _COLUMNS) | {"region_id": hex.region.key} for hex in hexes])


def _row(hex: Hex, columns: Sequence[str]) -> dict[str, Any]:
    return {column: getattr(hex, column) for column in columns}


def _save_regions(change: Change, regions: list[Region]) -> None:
    """Of a region that is already there, an import changes only the hemisphere."""
    change.update_each(Region, [{"id": each.pk, "southern": each.southern} for each in regions if each.pk])
    change.create(*(region for region in regions if region.pk is None))


def _update(change: Change, hexes: list[Hex], columns: set[str], *, regions: bool) -> None:
    if "label" in columns:
        # Two hexes may swap labels, which are unique at every step.
        change.update_each(Hex, [{"id": hex.pk, "label": hex.key} for hex in hexes])
    names = ["id", *sorted(columns)]
    # Only a hex that has just been given a new region lacks its id.
    homes = ({"region_id": hex.region_id or hex.region.pk} if regions else {} for hex in hexes)
    change.update_each(Hex, [_row(hex, names) | home for hex, home in zip(hexes, homes, strict=True)])

from collections import defaultdict

from django.db.models import Max, RestrictedError

from campaigns.batches import batches
from campaigns.models import Action, Campaign, Hex
from campaigns.play.revision import writing
from campaigns.play.start import forget_abandoned_start
from campaigns.play.undo import forget_redo
from weather.errors import InputError
from weather.grid import MAX_HEXES, MAX_INDEX, Position, nearest, parse_label
from weather.overland.systems import cell_width
from weather.terrain import Terrain


def save_hex(*, hex: Hex, revision: int) -> None:
    """Adds a hex, or saves its edits. A new label that reads as a column and row puts it there."""
    campaign = hex.campaign
    with writing(campaign, revision):
        others = campaign.hexes.exclude(pk=hex.pk)
        if hex.pk is None and others.count() >= MAX_HEXES:
            raise InputError(f"A campaign holds at most {MAX_HEXES:,} hexes.")
        if others.filter(label__iexact=hex.label).exists():
            raise InputError(f"There is already a hex {hex.label}. Choose another label.", field="label")
        if not campaign.hexes.filter(pk=hex.pk, label=hex.label).exists():
            hex.column, hex.row = _position_for(hex)
        if taken := others.filter(column=hex.column, row=hex.row).first():
            raise InputError(
                f"That place on the map is taken by {taken}. Choose another label.", field="label"
            )
        hex.save()
        settle_map(campaign)


def _position_for(hex: Hex) -> Position:
    if position := parse_label(hex.label):
        return position
    if hex.pk:
        return hex.position
    hexes = hex.campaign.hexes
    rightmost = hexes.aggregate(column=Max("column"))["column"] or 0
    if rightmost >= MAX_INDEX:
        raise InputError("Give a label with a column and row, such as 0412.", field="label")
    return Position(rightmost + 1, 1)


def delete_hex(*, hex: Hex, revision: int) -> None:
    with writing(hex.campaign, revision):
        forget_abandoned_start(hex)
        try:
            hex.delete()
        except RestrictedError as error:
            raise InputError(f"{hex} has played days, so it cannot be deleted.") from error
        # An undone journey may have led there.
        forget_redo(hex.campaign, Action.Stack.PLAY)
        settle_map(hex.campaign)


def settle_map(campaign: Campaign) -> None:
    """Call inside the write, after any change to the hexes: the sea follows the nearest land's climate, and
    the cells of weather systems follow the map's size."""
    land, sea, count = {}, {}, 0
    for pk, column, row, terrain, climate, follows in campaign.hexes.values_list(
        "pk", "column", "row", "terrain", "climate", "climate_from_land"
    ):
        count += 1
        if terrain != Terrain.SEA:
            land[Position(column, row)] = climate
        elif follows:
            sea[Position(column, row)] = (pk, climate)
    moved = defaultdict(list)
    for position, climate in nearest(campaign.grid, land, sea).items():
        if climate != sea[position][1]:
            moved[climate].append(sea[position][0])
    for climate, keys in moved.items():
        for batch in batches(keys):
            Hex.objects.filter(pk__in=batch).update(climate=climate)
    campaign.system_cell_hexes = cell_width(count)
    campaign.save(update_fields=["system_cell_hexes"])

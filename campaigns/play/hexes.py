"""Adding, editing and deleting one hex. All three go on the map's undo stack, as painting does."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import Model, RestrictedError

from campaigns.batches import batches
from campaigns.history.world import climates_of
from campaigns.lengths import DESCRIPTION_LENGTH, LABEL_LENGTH, NAME_LENGTH
from campaigns.models import Action, Campaign, Hex
from campaigns.play.patch import Change
from campaigns.play.revision import writing
from campaigns.play.undo import forget_redo, undoable
from campaigns.play.validation import is_whole, require_elevation, require_text
from weather.errors import InputError
from weather.grid import MAX_HEXES, MAX_INDEX, Layout, Position, nearest
from weather.matching import caseless
from weather.numbering import numbering_of, parse_lettered
from weather.overland.systems import cell_width
from weather.terrain import Terrain


@contextmanager
def changing_the_map(campaign: Campaign, revision: int, label: str) -> Iterator[Change]:
    with undoable(campaign, revision, label, stack=Action.Stack.MAP) as change:
        yield change
        settle_map(campaign)


def labels_of(campaign: Campaign) -> dict[Position, str]:
    rows = campaign.hexes.order_by("pk").values_list("column", "row", "label")
    return {Position(column, row): label for column, row, label in rows}


def save_hex(*, hex: Hex, revision: int) -> None:
    """Adds a hex, or saves its edits. A new label that reads as a column and row puts it there."""
    campaign = hex.campaign
    stored = campaign.hexes.filter(pk=hex.pk).first()
    if stored and not edits_to(stored, hex):
        with writing(campaign, revision):
            return
    with changing_the_map(campaign, revision, f"editing {stored}" if stored else f"adding {hex}") as change:
        _require_words_of(hex)
        require_land_of(hex)
        if stored is None or stored.label != hex.label:
            _place(hex, stored)
        _require_place(hex)
        if stored:
            # A hex that is made sea is about to take its neighbour's climate; undo must bring its own back.
            change.update(stored, **edits_to(stored, hex) | {"climate": hex.climate})
        else:
            change.create(hex)
    hex.refresh_from_db(fields=["climate"])


def _require_words_of(hex: Hex) -> None:
    if not hex.label.strip():
        raise InputError("Give a label, such as 0412.", field="label")
    require_text(hex.label, LABEL_LENGTH, "A label", "label")
    require_text(hex.name, NAME_LENGTH, "A name", "name")
    require_text(hex.description, DESCRIPTION_LENGTH, "A description", "description")


def require_land_of(hex: Hex) -> None:
    """Refuses a hex whose terrain, climate, elevation or region is not valid."""
    if hex.terrain not in list(Terrain):
        raise InputError(
            f"There is no terrain {hex.terrain}. Try one of: {', '.join(Terrain)}.", field="terrain"
        )
    if hex.climate not in climates_of(hex.campaign):
        raise InputError(f"There is no climate {hex.climate}. Give a code, such as Cfb.", field="climate")
    require_elevation(hex.elevation_ft, "elevation_ft")
    if not hex.campaign.regions.filter(pk=hex.region_id).exists():
        raise InputError(f"Choose a region of {hex.campaign}.", field="region")


def edits_to(stored: Model, edited: Model) -> dict[str, object]:
    values = ((field.attname, getattr(edited, field.attname)) for field in edited._meta.fields)
    return {column: value for column, value in values if value != getattr(stored, column)}


def _place(hex: Hex, stored: Hex | None) -> None:
    labels = labels_of(hex.campaign)
    if stored is None and len(labels) >= MAX_HEXES:
        raise InputError(f"A campaign holds at most {MAX_HEXES:,} hexes.")
    others = (label for label in labels.values() if stored is None or label != stored.label)
    if caseless(hex.label) in map(caseless, others):
        raise InputError(f"There is already a hex {hex.label}. Choose another label.", field="label")
    position = numbering_of(labels).position(hex.label) or (
        hex.position if stored else _free_place(hex, labels)
    )
    hex.column, hex.row = position


def _free_place(hex: Hex, labels: dict[Position, str]) -> Position:
    """For a label that is not in the map's numbering: where its letters say, or else beside the map."""
    lettered = parse_lettered(hex.label)
    if lettered and lettered not in labels:
        return lettered
    return Position(max((position.column for position in labels), default=0) + 1, 1)


def _require_place(hex: Hex) -> None:
    if not all(is_whole(index, range(-MAX_INDEX, MAX_INDEX + 1)) for index in hex.position):
        raise InputError(
            f"Give a label with a column and row of up to {MAX_INDEX:,}, such as 0412.", field="label"
        )
    if taken := hex.campaign.hexes.exclude(pk=hex.pk).filter(column=hex.column, row=hex.row).first():
        raise InputError(f"That place on the map is taken by {taken}. Choose another label.", field="label")


def delete_hex(*, hex: Hex, revision: int) -> None:
    with changing_the_map(hex.campaign, revision, f"deleting {hex}") as change:
        require_no_town_links(hex.campaign, [hex])
        try:
            change.delete(hex)
        except RestrictedError as error:
            raise InputError(f"{hex} has played days, so it cannot be deleted.") from error
        # An undone journey may have led there.
        forget_redo(hex.campaign, Action.Stack.PLAY)


def require_no_town_links(campaign: Campaign, going: Iterable[Hex]) -> None:
    linked = set(campaign.town_links.values_list("hex_key", flat=True))
    for hex in going:
        if hex.key in linked:
            raise InputError(f"{hex} has a town link. Revoke that first, on the hex’s page.")


def settle_map(campaign: Campaign) -> None:
    """Gives sea hexes the nearest land's climate, and sizes the cells of weather systems to the map.

    Call it inside the write, after any change to the hexes.
    """
    columns = ("pk", "column", "row", "terrain", "climate", "climate_from_land")
    hexes = list(campaign.hexes.values_list(*columns, named=True))
    moved = defaultdict(list)
    for hex, climate in climates_from_land(campaign.grid, hexes):
        moved[climate].append(hex.pk)
    for climate, keys in moved.items():
        for batch in batches(keys):
            Hex.objects.filter(pk__in=batch).update(climate=climate)
    campaign.system_cell_hexes = cell_width(len(hexes))
    campaign.save(update_fields=["system_cell_hexes"])


def climates_from_land(layout: Layout, hexes: Iterable[Any]) -> list[tuple[Any, str]]:
    """The sea hexes, or rows of their fields, that should take another climate: the nearest land's."""
    land, sea = {}, {}
    for hex in hexes:
        if hex.terrain != Terrain.SEA:
            land[Position(hex.column, hex.row)] = hex.climate
        elif hex.climate_from_land:
            sea[Position(hex.column, hex.row)] = hex
    climates = nearest(layout, land, sea)
    return [(sea[at], climate) for at, climate in climates.items() if climate != sea[at].climate]

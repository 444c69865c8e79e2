"""Plans a map's import: works out what it would add and change, and writes nothing."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import dist
from statistics import fmean
from typing import Any, NamedTuple

from campaigns.importers.examples import first_few
from campaigns.importers.maps import read_map, remembered
from campaigns.importers.maps.values import Choices, ImportedHex, ImportedMap, Remembered
from campaigns.models import Campaign, Hex, MapPicture, Region
from campaigns.play.map_regions import RegionFinder
from campaigns.play.start import has_only_a_log, is_unplayed
from weather.errors import InputError
from weather.grid import MAX_HEXES, MAX_INDEX, Layout, Position, parse_label
from weather.matching import caseless
from weather.numbering import numbering_of
from weather.terrain import Terrain

_FIELD_NAMES = {"elevation_ft": "elevation", "climate_from_land": "climate from land"}


class Difference(NamedTuple):
    field: str
    old: Any
    new: Any

    @property
    def what(self) -> str:
        return _in_words(self.field)


@dataclass
class Plan:
    """What an import would do. Its hexes and regions hold their new values, unsaved."""

    imported: ImportedMap
    layout: Layout
    regions: list[Region] = field(default_factory=list)
    """Those that are new or changed."""
    new: list[Hex] = field(default_factory=list)
    changed: list[Hex] = field(default_factory=list)
    same: list[Hex] = field(default_factory=list)
    absent: list[Hex] = field(default_factory=list)
    """On the map but not in the file."""
    changes: Counter[str] = field(default_factory=Counter)
    """How many hexes each field changes in."""
    overwritten: dict[str, list[Difference]] = field(default_factory=dict)
    """What changes in each hex, by the label that it has now."""
    unplayed: bool = False
    """Nothing has been played, so the first day is made afresh."""
    start: Hex | None = None
    """The new hex that takes over the row of the campaign's starting hex, and with it the parties."""
    remembered: Remembered | None = None

    @property
    def hexes(self) -> list[Hex]:
        return sorted([*self.new, *self.changed, *self.same], key=lambda hex: (hex.column, hex.row))

    @property
    def changes_in_words(self) -> str:
        return ", ".join(f"{_in_words(name)} ({count:,})" for name, count in self.changes.most_common())

    @property
    def overwritten_labels(self) -> str:
        return first_few(list(self.overwritten))

    @property
    def tally(self) -> str:
        return f"{len(self.new):,} new, {len(self.changed):,} updated, {len(self.same):,} unchanged"


def _in_words(name: str) -> str:
    return _FIELD_NAMES.get(name, name.replace("_", " "))


def plan_import(campaign: Campaign, data: bytes, choices: Choices, *, replace_climates: bool = False) -> Plan:
    """A hex in the same place is the same hex, and keeps whatever the file does not state."""
    own_climates = frozenset(campaign.climates.values_list("code", flat=True))
    choices = replace(choices, own_climates=own_climates, earlier=remembered.from_json(campaign.map_choices))
    imported = read_map(data, choices)
    existing = {hex.position: hex for hex in campaign.hexes.all()}
    if imported.is_key:
        imported = _placed_by_label(imported, existing)
    plan = Plan(imported, imported.layout or campaign.grid, unplayed=is_unplayed(campaign))
    plan.remembered = remembered.after_import(choices, imported)
    regions = RegionFinder(campaign, imported, existing)
    # The one hex that a campaign starts with should fit into its first map.
    is_first_map = len(existing) == 1
    suggest = (replace_climates or is_first_map) and not imported.is_key
    for found in imported.hexes:
        if hex := existing.pop(found.source.position, None):
            if is_first_map and not found.source.name:
                found = replace(found, source=replace(found.source, name=None))
            _update(plan, hex, found, regions, suggest=suggest)
        else:
            plan.new.append(new_hex(found, campaign_id=campaign.pk, region=regions.home_for(found)))
    if is_first_map and existing and not campaign.map_choices and (plan.unplayed or has_only_a_log(campaign)):
        plan.start = _successor(existing.popitem()[1], plan)
    plan.absent, plan.regions = list(existing.values()), regions.unsaved
    _check([*plan.hexes, *plan.absent])
    imported.warnings.extend([*regions.warnings, *_warnings(plan)])
    if plan.layout is not campaign.grid and not is_first_map:
        imported.warnings.append(f"The whole map takes a new layout: {plan.layout.description.lower()}.")
    pictures = MapPicture.objects.filter(campaign=campaign, layout=campaign.layout)
    if plan.layout is not campaign.grid and pictures.exists():
        imported.warnings.append("In the new layout, your picture will need lining up again.")
    return plan


def _placed_by_label(imported: ImportedMap, existing: Mapping[Position, Hex]) -> ImportedMap:
    """A key's numbers are those on the GM's map, which may put the row first or start elsewhere."""
    numbering = numbering_of({position: hex.label for position, hex in existing.items()})
    labelled = {caseless(hex.label): position for position, hex in existing.items()}
    placed: dict[Position, ImportedHex] = {}
    for found in imported.hexes:
        label = found.source.label
        position = labelled.get(caseless(label)) or numbering.position(label) or found.source.position
        if position in placed:
            raise InputError(f"{placed[position].source.label} and {label} are the same hex. Change one.")
        if max(map(abs, position)) > MAX_INDEX:
            raise InputError(f"{label} lies beyond column or row {MAX_INDEX:,}. Check the number.")
        label = existing[position].label if position in existing else label
        placed[position] = replace(found, source=replace(found.source, position=position, label=label))
    return replace(imported, hexes=list(placed.values()))


def _warnings(plan: Plan) -> list[str]:
    strays = [hex.label for hex in plan.new] if plan.imported.is_key else []
    suggested = {found.source.position: found.climate for found in plan.imported.hexes}
    unsuited = [
        hex.label
        for hex in plan.changed
        if hex.terrain != Terrain.SEA
        and hex.climate != suggested[hex.position]
        and any(each.field == "terrain" for each in plan.overwritten.get(hex.label, []))
    ]
    warnings = {
        f"Not on the map yet, and added as grassland: {first_few(strays)}.": strays,
        f"These hexes take a new terrain but keep their climate: {first_few(unsuited)}. "
        "You can have climates suggested for hexes already on the map too.": unsuited,
    }
    return [warning for warning, applies in warnings.items() if applies]


def _successor(first: Hex, plan: Plan) -> Hex:
    """The new hex that goes by the starting hex's name, or else one on land near the middle."""
    own_label = "" if parse_label(first.label) else first.label
    names = {caseless(first.name), caseless(own_label)} - {""}
    middle = tuple(map(fmean, zip(*(plan.layout.centre(hex.position) for hex in plan.new), strict=True)))

    def unfitness(hex: Hex) -> tuple[bool, bool, bool, float]:
        namesake = not names.isdisjoint((caseless(hex.name), caseless(hex.label)))
        has_its_own = bool((first.name and hex.name) or (first.description and hex.description))
        return (
            not namesake,
            hex.terrain == Terrain.SEA,
            has_its_own,
            dist(plan.layout.centre(hex.position), middle),
        )

    hex = min(plan.new, key=unfitness)
    hex.pk, hex.key, hex.name = first.pk, first.key, hex.name or first.name
    if own_label and parse_label(hex.label):
        hex.label = own_label
    if caseless(first.name) not in ("", caseless(hex.name)):
        plan.overwritten[first.label] = [Difference("name", first.name, hex.name)]
    hex.description = hex.description or first.description
    if first.description not in ("", hex.description):
        lost = Difference("description", first.description, hex.description)
        plan.overwritten.setdefault(first.label, []).append(lost)
    return hex


def new_hex(found: ImportedHex, **fields: Any) -> Hex:
    return Hex(**_values(found, suggest=True), **found.source.position._asdict(), **fields)


def _values(found: ImportedHex, *, suggest: bool) -> dict[str, Any]:
    source = found.source
    stated = ("label", "name", "elevation_ft", "mud_prone", "paved_road", "revealed", "climate_from_land")
    values = {name: value for name in stated if (value := getattr(source, name)) is not None}
    if source.description:
        values["description"] = source.description
    if source.mud_prone == "by terrain":
        values["mud_prone"] = None
    if found.terrain_known:
        values["terrain"] = found.terrain.value
    if found.climate_known or suggest:
        values |= {"climate": found.climate, "climate_from_land": found.climate_from_land}
    return values


def _update(plan: Plan, hex: Hex, found: ImportedHex, regions: RegionFinder, *, suggest: bool) -> None:
    values = _values(found, suggest=suggest)
    if plan.imported.has_every_description:
        values.setdefault("description", "")
    if parse_label(found.source.label) and not parse_label(hex.label):
        del values["label"]  # A mere number does not replace a label that the GM made up.
    label, current = hex.label, regions.by_pk[hex.region_id]
    pairs = ((name, getattr(hex, name), new) for name, new in values.items())
    differences = [Difference(name, old, new) for name, old, new in pairs if old != new]
    for name, _, new in differences:
        setattr(hex, name, new)
    hex.region = regions.home_for(found, current) if found.source.region or suggest else current
    if hex.region is not current:
        differences.append(Difference("region", current.name, hex.region.name))
    plan.changes.update(each.field for each in differences)
    if differences:
        plan.overwritten[label] = differences
    (plan.changed if differences else plan.same).append(hex)


def _check(hexes: list[Hex]) -> None:
    if len(hexes) > MAX_HEXES:
        raise InputError(
            f"With those already on the map, that is over the limit of {MAX_HEXES:,} hexes. Import fewer."
        )
    labels = Counter(caseless(hex.label) for hex in hexes)
    if twin := next((hex for hex in hexes if labels[caseless(hex.label)] > 1), None):
        raise InputError(f"The map has a hex {twin.label} in another place. Change one of the two labels.")

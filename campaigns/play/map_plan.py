"""What importing a map would do to a campaign. Nothing here writes."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from campaigns.importers.maps import read_map
from campaigns.importers.maps.values import Choices, ImportedHex, ImportedMap
from campaigns.models import Campaign, Hex, Region
from campaigns.play.regions import MAX_REGIONS
from weather.errors import InputError
from weather.grid import MAX_HEXES, Layout, parse_label


@dataclass
class Plan:
    """Its hexes and regions hold their new values, unsaved."""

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

    @property
    def hexes(self) -> list[Hex]:
        return sorted([*self.new, *self.changed, *self.same], key=lambda hex: (hex.column, hex.row))

    @property
    def changes_in_words(self) -> str:
        names = {"elevation_ft": "elevation", "climate_from_land": "the sea's own climate"}
        counts = self.changes.most_common()
        return ", ".join(f"{names.get(name, name.replace('_', ' '))} ({count:,})" for name, count in counts)

    @property
    def tally(self) -> str:
        return f"{len(self.new):,} new, {len(self.changed):,} updated, {len(self.same):,} unchanged"


def plan_import(campaign: Campaign, data: bytes, choices: Choices, *, replace_climates: bool = False) -> Plan:
    """A hex in the same place is the same hex, and keeps whatever the file does not state."""
    own_climates = frozenset(campaign.climates.values_list("code", flat=True))
    imported = read_map(data, replace(choices, own_climates=own_climates))
    plan = Plan(imported, imported.layout or campaign.grid)
    regions = _Regions(campaign, plan)
    existing = {hex.position: hex for hex in campaign.hexes.all()}
    # The one hex that a campaign starts with should fit into its first map.
    suggest = replace_climates or len(existing) == 1
    for found in imported.hexes:
        if hex := existing.pop(found.source.position, None):
            _update(plan, hex, found, regions, suggest=suggest)
        else:
            plan.new.append(new_hex(found, campaign_id=campaign.pk, region=regions.home_for(found)))
    plan.absent = list(existing.values())
    _check([*plan.hexes, *plan.absent])
    if plan.layout is not campaign.grid and len(plan.absent) > 1:
        plan.imported.warnings.append(f"The whole map takes a new layout: {plan.layout.description.lower()}.")
    return plan


def new_hex(found: ImportedHex, **fields: Any) -> Hex:
    return Hex(**_values(found, suggest=True), **found.source.position._asdict(), **fields)


def _values(found: ImportedHex, *, suggest: bool) -> dict[str, Any]:
    source = found.source
    stated = ("label", "name", "elevation_ft", "mud_prone", "paved_road", "revealed", "climate_from_land")
    values = {name: value for name in stated if (value := getattr(source, name)) is not None}
    if source.mud_prone == "by terrain":
        values["mud_prone"] = None
    if found.terrain_known:
        values["terrain"] = found.terrain.value
    if found.climate_known or suggest:
        values |= {"climate": found.climate, "climate_from_land": found.climate_from_land}
    return values


def _update(plan: Plan, hex: Hex, found: ImportedHex, regions: "_Regions", *, suggest: bool) -> None:
    values = _values(found, suggest=suggest)
    if parse_label(found.source.label) and not parse_label(hex.label):
        del values["label"]  # A mere number does not replace a label that the GM made up.
    changes = [name for name, value in values.items() if getattr(hex, name) != value]
    for name in changes:
        setattr(hex, name, values[name])
    current = regions.by_pk[hex.region_id]
    hex.region = regions.home_for(found, current) if found.source.region or suggest else current
    if hex.region is not current:
        changes.append("region")
    plan.changes.update(changes)
    (plan.changed if changes else plan.same).append(hex)


def _check(hexes: list[Hex]) -> None:
    if len(hexes) > MAX_HEXES:
        raise InputError(
            f"With those already on the map, that is over the limit of {MAX_HEXES:,} hexes. Import fewer."
        )
    labels = Counter(hex.label.casefold() for hex in hexes)
    if twin := next((hex for hex in hexes if labels[hex.label.casefold()] > 1), None):
        raise InputError(f"The map has a hex {twin.label} in another place. Change one of the two labels.")


class _Regions:
    def __init__(self, campaign: Campaign, plan: Plan) -> None:
        self.campaign, self.plan = campaign, plan
        self.all = list(campaign.regions.all())
        self.by_pk = {region.pk: region for region in self.all}
        self._by_name = {region.name.casefold(): region for region in reversed(self.all)}
        self._placed: set[int] = set()

    def home_for(self, found: ImportedHex, current: Region | None = None) -> Region:
        """The region that the file names, or else one in the right hemisphere."""
        name = found.source.region
        if not name:
            fitting = (
                each for each in (current, *self.all) if each and found.southern in (None, each.southern)
            )
            return next(fitting, None) or self._add("The south" if found.southern else "The north", found)
        if current and current.name.casefold() == name.casefold():
            region = current
        else:
            region = self._by_name.get(name.casefold()) or self._add(name, found)
        self._place(region, found.source.southern)
        return region

    def _place(self, region: Region, southern: bool | None) -> None:
        """The first of a region's hexes to state a hemisphere decides it."""
        if southern is None or region.key in self._placed:
            return
        self._placed.add(region.key)
        if southern != region.southern:
            region.southern = southern
            self.plan.regions.append(region)
            self.plan.imported.warnings.append(
                f"{region} moves to the {'southern' if southern else 'northern'} hemisphere."
            )

    def _add(self, name: str, found: ImportedHex) -> Region:
        if len(self.all) >= MAX_REGIONS:
            raise InputError(f"A campaign holds at most {MAX_REGIONS} regions. Name fewer in the file.")
        region = Region(
            campaign=self.campaign, key=self.all[-1].key + 1, name=name, southern=bool(found.southern)
        )
        self.all.append(region)
        self._by_name[name.casefold()] = region
        self.plan.regions.append(region)
        return region

"""Which region each hex of an imported map belongs to. Nothing here writes."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from campaigns.importers.examples import first_few
from campaigns.importers.maps.values import ImportedHex, ImportedMap
from campaigns.models import Campaign, Hex, Region
from campaigns.play.campaigns import FIRST_REGION
from campaigns.play.regions import MAX_REGIONS
from weather.errors import InputError
from weather.grid import Position
from weather.matching import caseless

_SETTINGS = ("southern", "latitude", "prevailing_wind", "base_elevation_ft", "supernatural_table")


class RegionFinder:
    def __init__(self, campaign: Campaign, imported: ImportedMap, existing: Mapping[Position, Hex]) -> None:
        self.campaign = campaign
        self.all = list(campaign.regions.all())
        self.by_pk = {region.pk: region for region in self.all}
        self.unsaved: list[Region] = []
        """Those that are new or changed."""
        self._by_name = {caseless(region.name): region for region in reversed(self.all)}
        self._placed: set[int] = set()
        self._warnings: list[str] = []
        # For each name in the file, how many of its hexes lie in each region now; None counts new hexes.
        self._lying_in: dict[str, Counter[int | None]] = defaultdict(Counter)
        spellings: dict[str, str] = {}
        for found in imported.hexes:
            if name := found.source.region:
                hex = existing.get(found.source.position)
                self._lying_in[caseless(name)][hex.region_id if hex else None] += 1
                spellings.setdefault(caseless(name), name)
        sizes = Counter(hex.region_id for hex in existing.values())
        for name in [name for name in spellings if name not in self._by_name]:
            if region := self._renamed(name, sizes):
                self._by_name[name] = region
                self._warnings.append(
                    f"The file’s region “{spellings[name]}” was taken to be {region}, which has the same "
                    "hexes and keeps its name and settings."
                )

    @property
    def warnings(self) -> list[str]:
        new = [region for region in self.all if region.pk is None]
        return self._warnings + ([f"New regions: {first_few(new)}."] if new else [])

    def home_for(self, found: ImportedHex, current: Region | None = None) -> Region:
        """The region that the file names, or else one in the right hemisphere."""
        name = found.source.region
        if not name:
            fitting = (
                each for each in (current, *self.all) if each and found.southern in (None, each.southern)
            )
            return next(fitting, None) or self._add("The south" if found.southern else "The north", found)
        if current and caseless(current.name) == caseless(name):
            region = current
        else:
            region = self._by_name.get(caseless(name)) or self._add(name, found)
        self._place(region, found.source.southern)
        return region

    def _renamed(self, name: str, sizes: Counter[int]) -> Region | None:
        """The region that the file calls by this name, if the two share most of their hexes."""
        [(pk, shared)] = self._lying_in[name].most_common(1)
        if pk is None or 2 * shared <= max(sizes[pk], self._lying_in[name].total()):
            return None
        region = self.by_pk[pk]
        split = any(pk in where and other not in self._by_name for other, where in self._others(name))
        has_its_name = region.name == FIRST_REGION or caseless(region.name) in self._lying_in
        return None if split or has_its_name else region

    def _others(self, name: str) -> list[tuple[str, Counter[int | None]]]:
        return [(other, where) for other, where in self._lying_in.items() if other != name]

    def _place(self, region: Region, southern: bool | None) -> None:
        """The first of a region's hexes to state a hemisphere decides it."""
        if southern is None or region.key in self._placed:
            return
        self._placed.add(region.key)
        if southern != region.southern:
            region.southern = southern
            self.unsaved.append(region)
            self._warnings.append(
                f"{region} moves to the {'southern' if southern else 'northern'} hemisphere."
            )

    def _add(self, name: str, found: ImportedHex) -> Region:
        if len(self.all) >= MAX_REGIONS:
            raise InputError(f"A campaign holds at most {MAX_REGIONS} regions. Name fewer in the file.")
        region = Region(campaign=self.campaign, key=self.all[-1].key + 1, name=name, **self._inherited(name))
        if found.southern is not None:
            region.southern = found.southern
        self.all.append(region)
        self._by_name[caseless(name)] = region
        self.unsaved.append(region)
        return region

    def _inherited(self, name: str) -> dict[str, object]:
        """The settings of the region that most of a new one's hexes leave, or of the campaign's only one."""
        left = [pk for pk, _ in self._lying_in.get(caseless(name), Counter()).most_common() if pk]
        if not left and len(self.by_pk) > 1:
            return {}
        parent = self.by_pk[left[0]] if left else self.all[0]
        return {setting: getattr(parent, setting) for setting in _SETTINGS}

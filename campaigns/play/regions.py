"""Adding, editing and deleting regions. All three go on the map's undo stack."""

from collections.abc import Iterable

from django.db.models import Max

from campaigns.lengths import EVENTS_LENGTH
from campaigns.models import Action, Campaign, Region
from campaigns.play.hexes import edits_to
from campaigns.play.revision import writing
from campaigns.play.undo import undoable
from campaigns.play.validation import require_elevation, require_name, require_text
from weather.errors import InputError
from weather.matching import caseless
from weather.overland.inputs import Direction
from weather.story.daylight import POLE

MAX_REGIONS = 100


def save_region(*, region: Region, revision: int) -> None:
    campaign = region.campaign
    others = campaign.regions.exclude(pk=region.pk)
    stored = campaign.regions.filter(pk=region.pk).first()
    edits = edits_to(stored, region) if stored else {}
    if stored and not edits:
        with writing(campaign, revision):
            return
    label = f"editing the region {stored}" if stored else f"adding the region {region}"
    with undoable(campaign, revision, label, stack=Action.Stack.MAP) as change:
        _require_sound(region)
        is_newly_named = not stored or "name" in edits
        if is_newly_named and caseless(region.name) in (caseless(other.name) for other in others):
            raise InputError(f"There is already a region called {region}. Choose another name.", field="name")
        if stored:
            change.update(stored, **edits)
        elif others.count() >= MAX_REGIONS:
            raise InputError(f"A campaign holds at most {MAX_REGIONS} regions.")
        else:
            region.key = others.aggregate(key=Max("key"))["key"] + 1
            change.create(region)


def _require_sound(region: Region) -> None:
    require_name(region.name)
    require_elevation(region.base_elevation_ft, "base_elevation_ft")
    if region.prevailing_wind not in ("", *Direction):
        raise InputError(f"A wind is from one of: {', '.join(Direction)}.", field="prevailing_wind")
    if not 0 <= (region.latitude or 0) <= POLE:
        raise InputError(f"A latitude is from 0 to {POLE} degrees, in either hemisphere.", field="latitude")
    require_text(region.supernatural_table, EVENTS_LENGTH, "A table of events", "supernatural_table")


def delete_region(*, region: Region, revision: int) -> None:
    campaign = region.campaign
    with undoable(campaign, revision, f"deleting the region {region}", stack=Action.Stack.MAP) as change:
        if region.hexes.exists():
            raise InputError(f"{region} still has hexes. Move them to another region first.")
        require_no_rulings(campaign, [region])
        change.delete(region)


def require_no_rulings(campaign: Campaign, going: Iterable[Region]) -> None:
    for region in going:
        if campaign.rulings.filter(place_key__startswith=f"{region.key}/").exists():
            raise InputError(f"{region} has rulings. Withdraw them first.")

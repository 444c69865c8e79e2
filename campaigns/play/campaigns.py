"""Making a campaign, changing its settings and deleting it."""

from collections.abc import Mapping
from copy import copy
from typing import Any

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.db.models import BooleanField
from django.utils.text import slugify

from campaigns.history.world import World
from campaigns.models import Campaign, Hex, Party
from campaigns.models.keys import SEED_LENGTH
from campaigns.play.bulk import delete_with_dependents
from campaigns.play.days import live, plan_days, visit
from campaigns.play.patch import Change
from campaigns.play.revision import writing
from campaigns.play.validation import require_member, require_name, require_text
from weather.calendar import EARTH, Calendar
from weather.climate import CODES
from weather.errors import InputError
from weather.grid import MAX_INDEX, Position, label_for
from weather.matching import named
from weather.terrain import Terrain

FIRST_DAY = 1
FIRST_POSITION = Position(1, 1)
FIRST_REGION = "Homeland"
SLUG_STEM_LENGTH = 50


@transaction.atomic
def create_campaign(
    *,
    owner: User,
    name: str,
    climate: str,
    terrain: Terrain = Terrain.GRASSLAND,
    calendar: Calendar = EARTH,
    position: Position = FIRST_POSITION,
    party_name: str = "The party",
    **options: Any,
) -> Campaign:
    """With one region, one hex, and a party on its first day there. `options` are fields of the campaign."""
    _require_settings(options)
    terrain = require_member(terrain, Terrain, "terrain")
    campaign = Campaign(owner=owner, name=name, calendar=calendar.to_json(), **options)
    _require_sound(campaign)
    require_name(party_name, "party_name")
    if climate not in CODES:
        raise InputError(f"There is no climate {climate}. Give a Köppen code, such as Cfb.", field="climate")
    if max(map(abs, position)) > MAX_INDEX:
        raise InputError(f"Columns and rows are numbered up to {MAX_INDEX:,}.", field="position")
    save_under_free_slug(campaign)
    hex = campaign.hexes.create(
        region=campaign.regions.create(key=1, name=FIRST_REGION),
        label=label_for(position),
        climate=climate,
        terrain=terrain.value,
        **position._asdict(),
    )
    start_party(Change(), campaign, party_name, hex, FIRST_DAY)
    return campaign


def start_party(change: Change, campaign: Campaign, name: str, hex: Hex, day: int) -> Party:
    party = Party(campaign=campaign, name=name, hex=hex, day=day)
    change.create(party)
    live(change, party, plan_days(World(campaign), party, hex, day, 1))
    visit(change, party, [hex])
    return party


def save_under_free_slug(campaign: Campaign) -> None:
    stem = slugify(campaign.name)[:SLUG_STEM_LENGTH].strip("-_") or "campaign"
    taken = set(Campaign.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    numbered = (f"{stem}-{number}" for number in range(2, len(taken) + 2))
    campaign.slug = next(slug for slug in (stem, *numbered) if slug not in taken)
    try:
        with transaction.atomic():
            campaign.save()
    except IntegrityError as error:
        raise InputError("A campaign of that name was being made at the same moment. Try again.") from error


def change_settings(*, campaign: Campaign, revision: int, **settings: Any) -> None:
    _require_settings(settings)
    changed = copy(campaign)
    vars(changed).update(settings)
    _require_sound(changed)
    with writing(campaign, revision):
        for name, value in settings.items():
            setattr(campaign, name, value)
        campaign.save(update_fields=list(settings))


def _require_settings(settings: Mapping[str, Any]) -> None:
    fields = {name: field for field in Campaign._meta.fields for name in (field.name, field.attname)}
    for name, value in settings.items():
        if name not in fields:
            raise InputError(f"A campaign has no setting “{name}”.", field=name)
        if isinstance(fields[name], BooleanField) and value not in (True, False):
            raise InputError(f"“{name}” is True or False.", field=name)


def _require_sound(campaign: Campaign) -> None:
    require_name(campaign.name)
    require_text(campaign.seed, SEED_LENGTH, "A seed", "seed")
    campaign.check_settings()


def delete_campaign(*, campaign: Campaign, revision: int, typed_name: str) -> None:
    if not named(typed_name, [campaign], lambda one: [one.name]):
        raise InputError(f"Type the name, {campaign.name}, to delete the campaign.", field="name")
    with writing(campaign, revision):
        delete_with_dependents(Campaign.objects.filter(pk=campaign.pk))

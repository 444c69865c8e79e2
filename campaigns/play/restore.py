"""Making a new campaign from a backup."""

from collections.abc import Sequence

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.db.models import Model

from campaigns.backup.reading import read_backup
from campaigns.backup.rows import rows_in, unusable
from campaigns.batches import batches
from campaigns.models import Battle, Campaign, Party, PictureFile, WorldClock
from campaigns.play.bulk import ReadyRows
from campaigns.play.campaigns import save_under_free_slug
from campaigns.play.names import free_name

NEW_LINKS = "Its parties have new links: give them to the players."


def restore_campaign(*, data: bytes, owner: User, tell_apart: bool = False) -> Campaign:
    """Always makes a new campaign, with new links and a paused clock, and never touches one that exists.

    With `tell_apart`, its name gets a number if the owner already runs a campaign of that name.
    """
    rows = rows_in(read_backup(data))
    campaign: Campaign = rows.pop(Campaign)[0]
    files = rows.pop(PictureFile)
    if tell_apart:
        theirs = (*owner.campaigns.all(), *owner.shared_campaigns.all())
        campaign.name = free_name(campaign.name, [other.name for other in theirs])
    for row in (campaign, *rows[Battle]):
        row.owner = owner
    for party in rows[Party]:
        party.token = party.token if party.active else None
    for clock in rows[WorldClock]:
        clock.paused_because = "The campaign was restored from a backup."
    ready = [(batch, _ready(batch)) for listed in rows.values() for batch in batches(listed)]
    try:
        with transaction.atomic():
            save_under_free_slug(campaign)
            keys = {id(None): None, id(owner): owner.pk, id(campaign): campaign.pk}
            for file in files:
                file.save()
                keys[id(file)] = file.pk
            for batch, waiting in ready:
                references = {field.attname: keys for field in waiting.fields if field.is_relation}
                keys.update(zip(map(id, batch), waiting.insert(**references), strict=True))
    except IntegrityError as error:
        raise unusable("it holds a row twice, or a figure that is out of range") from error
    return campaign


def _ready(rows: Sequence[Model]) -> ReadyRows:
    """A row that is referred to has no primary key yet, so its object's identity is the placeholder."""
    references = [field for field in rows[0]._meta.fields if field.is_relation]
    values = [
        vars(row) | {field.attname: id(getattr(row, field.name)) for field in references} for row in rows
    ]
    return ReadyRows(type(rows[0]), values)

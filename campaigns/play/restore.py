"""Making a new campaign from a backup."""

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction

from campaigns.backup.reading import read_backup
from campaigns.backup.rows import rows_in, unusable
from campaigns.batches import BATCH
from campaigns.models import Battle, Campaign, Party
from campaigns.play.campaigns import save_under_free_slug
from campaigns.play.names import free_name

NEW_LINKS = "Its parties have new links: give them to the players."


def restore_campaign(*, data: bytes, owner: User, tell_apart: bool = False) -> Campaign:
    """Always makes a new campaign, with new links, and never touches one that exists.

    With `tell_apart`, its name gets a number if the owner already runs a campaign of that name.
    """
    rows = rows_in(read_backup(data))
    campaign: Campaign = rows.pop(Campaign)[0]
    if tell_apart:
        theirs = (*owner.campaigns.all(), *owner.shared_campaigns.all())
        campaign.name = free_name(campaign.name, [other.name for other in theirs])
    for row in (campaign, *rows[Battle]):
        row.owner = owner
    for party in rows[Party]:
        party.token = party.token if party.active else None
    try:
        with transaction.atomic():
            save_under_free_slug(campaign)
            for model, listed in rows.items():
                model.objects.bulk_create(listed, batch_size=BATCH)
    except IntegrityError as error:
        raise unusable("it holds a row twice, or a figure that is out of range") from error
    return campaign

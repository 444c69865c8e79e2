from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from campaigns.models import Campaign
from weather.errors import InputError


class StaleError(InputError):
    def __init__(self) -> None:
        super().__init__(
            "Nothing was done, because this had changed in another tab or by another GM. "
            "Check that you still want it, then try again."
        )


@contextmanager
def writing(campaign: Campaign, revision: int) -> Iterator[None]:
    """A transaction that goes ahead only if nothing has been written since `revision`.

    A lock alone would only queue a double click; the conditional UPDATE makes the second click fail.
    """
    with transaction.atomic():
        current = Campaign.objects.filter(pk=campaign.pk, revision=campaign.revision)
        if revision != campaign.revision or not current.update(revision=revision + 1):
            raise StaleError
        campaign.revision = revision + 1
        try:
            yield
        except BaseException:
            campaign.revision = revision
            raise

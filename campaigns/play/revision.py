"""The revision check that starts every write, so that a double click or an outdated page does nothing."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from campaigns.discord.outbox import update_posts
from campaigns.models import Battle, Campaign
from weather.errors import InputError


class StaleError(InputError):
    def __init__(self) -> None:
        super().__init__(
            "Nothing was done, because the page was out of date: you may have come to it with Back, "
            "or it was changed in another tab or by another GM. Check that you still want it, then try again."
        )


@contextmanager
def writing(subject: Campaign | Battle, revision: int) -> Iterator[None]:
    """A transaction that goes ahead only if nothing has been written since `revision`.

    A lock alone would only queue a double click; the conditional UPDATE makes the second click fail.
    Any posts that the write calls for are stored with it, or rolled back with it.
    """
    with transaction.atomic():
        current = type(subject).objects.filter(pk=subject.pk, revision=subject.revision)
        if revision != subject.revision or not current.update(revision=revision + 1):
            raise StaleError
        subject.revision = revision + 1
        try:
            yield
            if isinstance(subject, Campaign):
                update_posts(subject)
        except BaseException:
            subject.revision = revision
            raise

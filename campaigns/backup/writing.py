"""Writes a campaign as a backup. It records no time or machine, so equal campaigns give equal files."""

from base64 import b64encode
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from typing import Any

from campaigns.backup.layout import (
    CAMPAIGN,
    FORMAT,
    LEFT_OUT,
    SECTIONS,
    VERSION,
    Document,
    Section,
    canonical,
    checksum,
)
from campaigns.models import Campaign
from weather.errors import InputError

ATTEMPTS = 3

Numbers = dict[Any, dict[int, int]]


def write_backup(campaign: Campaign) -> bytes:
    """ASCII, a row to a line."""
    document = _steady_document(campaign)
    parts = (f'"{name}": {_spelled(name, value)}' for name, value in document.items())
    return ("{\n" + ",\n".join(parts) + "\n}\n").encode()


def _spelled(name: str, value: Any) -> str:
    if value and any(name == section.name for section in SECTIONS):
        return "[\n" + ",\n".join(map(canonical, value)) + "\n]"
    return canonical(value)


def _steady_document(campaign: Campaign) -> Document:
    """Reads again if anyone wrote meanwhile. A lock would hold up their game instead."""
    for _ in range(ATTEMPTS):
        before = _revisions(campaign)
        document = _document(campaign)
        if _revisions(campaign) == before:
            return document | {"checksum": checksum(document)}
    raise InputError("The campaign kept changing while it was being backed up. Try again at a quiet moment.")


def _revisions(campaign: Campaign) -> set[tuple[Any, ...]]:
    return set(
        Campaign.objects.filter(pk=campaign.pk).values_list("revision", "battles", "battles__revision")
    )


def _document(campaign: Campaign) -> Document:
    numbers: Numbers = {}
    document: Document = {"format": FORMAT, "version": VERSION, "left_out": LEFT_OUT}
    for _, row in _rows(CAMPAIGN, campaign, numbers):
        document[CAMPAIGN.name] = row
    for section in SECTIONS:
        rows = dict(_rows(section, campaign, numbers))
        numbers[section.model] = {pk: number for number, pk in enumerate(rows, start=1)}
        document[section.name] = [row | {"id": number} for number, row in enumerate(rows.values(), start=1)]
    return document


def _rows(section: Section, campaign: Campaign, numbers: Numbers) -> Iterator[tuple[int, dict[str, Any]]]:
    fields = section.fields
    names, targets = [field.name for field in fields], [numbers.get(field.related_model) for field in fields]
    stored = section.model._default_manager.filter(**{section.path: campaign.pk}).order_by("pk")
    for pk, *values in stored.values_list("pk", *names):
        yield pk, dict(zip(names, map(_plain, values, targets), strict=True))


def _plain(value: Any, numbers: Mapping[int, int] | None) -> Any:
    if numbers is not None:
        return numbers.get(value)
    if isinstance(value, bytes):
        return b64encode(value).decode()
    return value.astimezone(UTC).isoformat() if isinstance(value, datetime) else value

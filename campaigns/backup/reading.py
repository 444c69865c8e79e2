"""A file's bytes as a backup that is whole, unaltered and of a version that this one can read."""

import json

from campaigns.backup.layout import FORMAT, VERSION, Document, checksum
from campaigns.backup.upgrades import upgraded
from weather.errors import InputError

_NOT_A_BACKUP = (
    "This is not a Hexcast backup. Choose a file from a campaign’s Backup page or from 'hexcast backup'."
)


def read_backup(data: bytes) -> Document:
    document = _parsed(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError(_NOT_A_BACKUP)
    version = document.get("version")
    if type(version) is int and version > VERSION:
        raise InputError(
            f"This backup is of version {version}, from a newer Hexcast; this one reads up to version "
            f"{VERSION}. Upgrade Hexcast, then restore it."
        )
    if type(version) is not int or version < 1 or document.get("checksum") != checksum(document):
        raise InputError(
            "This backup has been altered since it was made: its checksum does not match. "
            "Use an untouched copy."
        )
    return upgraded(document)


def _parsed(data: bytes) -> object:
    if not data.strip():
        raise InputError("The file is empty. Download or copy the backup again.")
    try:
        return json.loads(data)
    except (RecursionError, ValueError) as error:
        # Without its zero bytes, the start of a UTF-16 file reads like any other.
        if FORMAT.encode() not in data[:400].replace(b"\0", b""):
            raise InputError(_NOT_A_BACKUP) from error
        raise InputError("This backup is cut off or damaged. Download or copy it again.") from error

"""Random keys for rows, and random secrets for links and seeds."""

import secrets

SEED_LENGTH = 100


def new_key() -> str:
    """Names a row inside JSON fields and backups, where a primary key would not survive a restore."""
    return secrets.token_hex(8)


def new_token() -> str:
    """The secret of a link, or a campaign's seed."""
    return secrets.token_urlsafe(18)

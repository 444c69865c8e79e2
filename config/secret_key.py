"""Makes Django's secret key on first use, and keeps it in the data folder."""

import secrets
from functools import cache
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock


@cache
def stored_secret_key(data_dir: Path) -> str:
    """The key in the data folder, made on first use. Processes that start together get the same one."""
    path = data_dir / "secret_key"
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(data_dir / "secret_key.lock"):
            if not path.exists() or not path.read_text().strip():
                path.touch(mode=0o600)
                path.write_text(secrets.token_urlsafe(50))
            return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot keep the secret key in {path}: {error.strerror}. "
            "Set HEXCAST_SECRET_KEY, or point HEXCAST_DATA_DIR at a folder you can write to."
        ) from error

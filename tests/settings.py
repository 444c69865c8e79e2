"""The real settings, kept away from the user's own data folder and hosting variables."""

import atexit
import os
import shutil
import sqlite3
import sys
import tempfile

from django.db.backends.signals import connection_created

from config.memory import collect_less_often

SQLITE_VARIABLES = 32_766

collect_less_often()
# Containers often turn this off, and every command that a test starts would then compile Hexcast afresh.
sys.dont_write_bytecode = False

for variable in [name for name in os.environ if name.startswith("HEXCAST_")]:
    if variable != "HEXCAST_CHROMIUM":
        del os.environ[variable]
os.environ["HEXCAST_DATA_DIR"] = tempfile.mkdtemp(prefix="hexcast-tests-")
atexit.register(shutil.rmtree, os.environ["HEXCAST_DATA_DIR"], ignore_errors=True)

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise every test client indexes the static files afresh.
WHITENOISE_AUTOREFRESH = True

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that the live server's threads each have a connection of their own.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"


def limit_variables(connection, **_):
    """To SQLite's own default, which Windows has and Debian raises."""
    if connection.vendor == "sqlite":
        connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, SQLITE_VARIABLES)


connection_created.connect(limit_variables)

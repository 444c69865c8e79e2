"""Works out how many connections the server can hold within the system's limit on open files."""

import sys

# Each player's phone keeps one open. Windows has only select(), which stops at 512.
MAX_CONNECTIONS = 500 if sys.platform == "win32" else 900
# For each thread, the database's files, a template or static file and an upload; and the process's own.
OTHER_FILES = 96


def connection_limit() -> int:
    """Raises the process's limit on open files as far as is useful and allowed, and keeps within it."""
    if sys.platform == "win32":
        return MAX_CONNECTIONS
    import resource  # Windows lacks it.

    # A connection may have a file open too, while it sends one or receives one.
    wanted = 2 * MAX_CONNECTIONS + OTHER_FILES
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    soft, hard = (wanted if limit == resource.RLIM_INFINITY else min(limit, wanted) for limit in limits)
    if soft < hard:
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, limits[1]))
    return min(MAX_CONNECTIONS, max(hard - OTHER_FILES, hard // 4))

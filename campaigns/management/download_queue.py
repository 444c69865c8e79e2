"""Gives large downloads their own queue and threads, so that everyday pages never wait behind them."""

import re
from typing import Any

from waitress.task import ThreadedTaskDispatcher

# Threads share one core, so more would finish no sooner, and each slows every other request.
# With two, a short download can pass a long one.
DOWNLOAD_THREADS = 2

_WHOLE_HISTORY_OR_MAP = re.compile(r"/(journal/records/|backup/file/|map/export\.csv)$")
_WITH_A_FORMAT = re.compile(r"/(journal/download|year-ahead)/$")


def is_heavy(path: str, query: str) -> bool:
    """Whether the request reads a whole journal or map, which can take seconds."""
    return bool(_WHOLE_HISTORY_OR_MAP.search(path) or ("format=" in query and _WITH_A_FORMAT.search(path)))


class DownloadsApart(ThreadedTaskDispatcher):
    """Hands waitress's requests to one of two pools of threads. A download that waits holds no thread."""

    def __init__(self, threads: int) -> None:
        super().__init__()
        self.downloads = ThreadedTaskDispatcher()
        self.set_thread_count(threads)
        self.downloads.set_thread_count(DOWNLOAD_THREADS)

    def add_task(self, task: Any) -> None:
        """`task` is a connection. A malformed request on it has no path."""
        request = task.requests[0]
        if not request.error and is_heavy(request.path, request.query):
            self.downloads.add_task(task)
        else:
            super().add_task(task)

    def shutdown(self, cancel_pending: bool = True, timeout: int = 5) -> bool:
        # Stop the download threads first, so that they start nothing while the other pool finishes.
        self.downloads.set_thread_count(0)
        return super().shutdown(cancel_pending, timeout) & self.downloads.shutdown(cancel_pending, timeout)

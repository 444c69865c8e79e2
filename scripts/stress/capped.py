"""Runs a command under a cap on memory and processor time, and writes what it used to a file.

A process of its own, because Linux counts a parent's memory in its child's peak.
"""

import resource
import subprocess
import sys
from pathlib import Path

MEMORY_CAP_MB = 1024
CPU_CAP_SECONDS = 120


def cap(pid: int) -> None:
    resource.prlimit(pid, resource.RLIMIT_DATA, (MEMORY_CAP_MB * 2**20,) * 2)
    resource.prlimit(pid, resource.RLIMIT_CPU, (CPU_CAP_SECONDS,) * 2)


def main(report: str, *command: str) -> int:
    cap(0)
    status = subprocess.call(command)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    Path(report).write_text(f"{used.ru_utime + used.ru_stime} {used.ru_maxrss / 1024}")
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

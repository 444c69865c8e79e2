"""Runs a command under `capped.py`, and reads how much time and memory it used."""

import sys
from dataclasses import replace
from subprocess import CompletedProcess
from typing import NamedTuple

from scripts.server import Install
from scripts.stress import capped


class Metered(NamedTuple):
    result: CompletedProcess[str]
    cpu_seconds: float
    peak_mb: float


def run_metered(install: Install, *arguments: object) -> Metered:
    report = install.folder / "used.txt"
    program = (sys.executable, capped.__file__, str(report), *install.program)
    result = replace(install, program=program).run(*map(str, arguments))
    return Metered(result, *map(float, report.read_text().split()))

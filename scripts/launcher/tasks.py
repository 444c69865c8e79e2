"""Serving, testing and linting, each in the checkout's own environment."""

import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NoReturn

from scripts.launcher.environment import IS_WINDOWS, Environment, SetUpError, say
from scripts.launcher.running import open_if_running

INTERRUPTED = 130


def run(environment: Environment, arguments: list[str]) -> None:
    environment.prepare("postgres" if os.environ.get("DATABASE_URL") else "")
    become(environment.python, str(environment.root / "manage.py"), "serve", *arguments)


def open_or_run(environment: Environment, arguments: list[str]) -> None:
    if not open_if_running(arguments):
        run(environment, arguments)


def test(environment: Environment, arguments: list[str]) -> None:
    environment.prepare("dev")
    os.chdir(environment.root)
    become(environment.python, "-m", "pytest", "--numprocesses", "auto", "--dist", "worksteal", *arguments)


def lint(environment: Environment, arguments: list[str]) -> None:
    environment.prepare("dev")
    os.environ.pop("DATABASE_URL", None)

    def check(line: str, **variables: str) -> None:
        name, *options = line.split()
        command = [str(environment.program(name)), *options]
        if status := subprocess.call(command, cwd=environment.root, env=os.environ | variables):
            sys.exit(status)

    with tempfile.TemporaryDirectory() as data_dir:
        os.environ["HEXCAST_DATA_DIR"] = data_dir
        check("ruff check")
        check("ruff format --check")
        check("mypy")
        check("lint-imports")
        check("djlint templates")
        check("python manage.py makemigrations --check --dry-run")
        check(
            "python manage.py check --deploy --fail-level WARNING",
            HEXCAST_PUBLIC_URL="https://weather.example.org",
        )


def become(program: Path, *arguments: str) -> NoReturn:
    """Hands over to the program, which then gets our signals and gives our exit status."""
    command = [str(program), *arguments]
    if not IS_WINDOWS:
        os.execv(program, command)
    # Windows cannot replace a process. It sends Ctrl+C to both, and the program decides when to stop.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


TASKS = {"run": run, "open-or-run": open_or_run, "test": test, "lint": lint}


def main(task: str, arguments: list[str]) -> None:
    if task not in TASKS:
        sys.exit(f"There is no task {task!r}. Give one of: {', '.join(TASKS)}.")
    try:
        TASKS[task](Environment(Path(__file__).resolve().parents[2]), arguments)
    except SetUpError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        say("Interrupted.")
        sys.exit(INTERRUPTED)

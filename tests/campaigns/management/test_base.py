import os
import subprocess

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError, OperationalError, connection

from campaigns.command_line import typed
from campaigns.management.base import HexcastCommand
from scripts.server import free_port
from scripts.stress.mishaps import campaigns_locked
from weather.errors import InputError


class Failing(HexcastCommand):
    def __init__(self, error):
        super().__init__()
        self.error = error

    def add_arguments(self, parser):
        parser.add_argument("--days", type=int)

    def handle(self, **options):
        raise self.error


def outcome(command, capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        command.run_from_argv(["hexcast", "fail", *arguments])
    out, err = capsys.readouterr()
    assert out == ""
    assert stop.value.code != 0
    (line,) = err.splitlines()
    return line


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (InputError("No climate\nXyz."), "hexcast fail: No climate Xyz."),
        (FileNotFoundError(2, "No such file", "map.csv"), "Cannot use map.csv: No such file."),
        (OSError(28, "No space left on device"), "No space left on device."),
        (OperationalError("connection refused\n\tIs it running?"), "(connection refused)"),
        (UnicodeEncodeError("utf-8", "\udcff", 0, 1, "surrogates not allowed"), "is not valid text"),
        (KeyboardInterrupt(), "interrupted"),
    ],
)
def test_a_failure_that_is_not_our_fault_is_one_line(error, words, capsys):
    assert words in outcome(Failing(error), capsys)


def test_a_bad_argument_is_one_line_that_points_to_the_help(capsys):
    line = outcome(Failing(None), capsys, "--days", "many")
    assert line == f"hexcast fail: argument --days: invalid int value: 'many'. See '{typed('fail --help')}'."


def test_a_fault_of_ours_keeps_its_traceback():
    with pytest.raises(ZeroDivisionError):
        Failing(ZeroDivisionError()).run_from_argv(["hexcast", "fail"])


def test_a_closed_pipe_is_one_line(install):
    reader, writer = os.pipe()
    os.close(reader)
    command = [*install.program, "invite"]
    result = subprocess.run(
        command, env=install.environment, stdout=writer, stderr=subprocess.PIPE, text=True
    )
    os.close(writer)
    assert result.returncode == 141
    assert result.stderr.endswith("reading the output closed it.\n")


def test_an_unreachable_postgresql_is_one_line(install):
    install.variables["DATABASE_URL"] = f"postgres://gm:hunter2@127.0.0.1:{free_port()}/club"
    (line,) = install.run("invite").stderr.splitlines()
    assert "Check that PostgreSQL is running" in line
    assert "hunter2" not in line


def test_a_broken_constraint_is_a_fault_of_ours():
    with pytest.raises(IntegrityError):
        Failing(IntegrityError()).run_from_argv(["hexcast", "fail"])


def test_a_locked_database_is_told_to_try_again(transactional_db, campaign):
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA busy_timeout = 50" if is_sqlite else "SET lock_timeout = 50")
    try:
        with campaigns_locked(), pytest.raises(CommandError, match="so nothing was done"):
            call_command("advance", campaign.slug)
    finally:
        connection.close()

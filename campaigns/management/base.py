"""The base class of Hexcast's commands. It reports a mistake as one line on standard error."""

import gc
import os
import sys
from collections.abc import Iterable
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import Error as DatabaseError
from django.db import connections

from campaigns.command_line import typed
from campaigns.database_failures import failure_of
from campaigns.management import database
from weather.errors import InputError

INTERRUPTED = 130
PIPE_CLOSED = 141


class HexcastCommand(BaseCommand):
    """Raise `InputError` for a user's mistake, and call `open_database()` before the first query."""

    requires_system_checks: list[str] = []  # noqa: RUF012
    suppressed_base_arguments = {  # noqa: RUF012
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--traceback",
        "--verbosity",
        "--version",
    }

    def open_database(self) -> None:
        database.prepare(self.say)

    def open_database_to_read(self) -> None:
        database.prepare_to_read(self.say)

    def say(self, message: str) -> None:
        """Tell the user something that is not a result."""
        self.stderr.write(message, style_func=str)

    def warn(self, warnings: Iterable[str]) -> None:
        for warning in warnings:
            self.say(f"Warning: {warning}")

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, allow_abbrev=False, **kwargs)
        # Makes the parser raise CommandError, where it would print its whole usage.
        parser.called_from_command_line = False
        return parser

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            result = super().execute(*args, **options)
            self.stdout.flush()
        except BrokenPipeError:
            raise
        except (InputError, ImproperlyConfigured) as error:
            raise CommandError(str(error)) from error
        except DatabaseError as error:
            if not failure_of(error):
                raise
            raise CommandError(database.describe_failure(error)) from error
        except UnicodeEncodeError as error:
            raise CommandError(
                f"{error.object[:80]!a} is not valid text. Type it again, in UTF-8."
            ) from error
        except OSError as error:
            raise CommandError(describe_file_failure(error)) from error
        return result

    def run_from_argv(self, argv: list[str]) -> None:
        name = " ".join(argv[:2])
        try:
            options = vars(self.create_parser(*argv[:2]).parse_args(argv[2:]))
        except CommandError as error:
            cause = str(error).removeprefix("Error: ")
            if cause.endswith("expected one argument"):
                cause += "; join a value that starts with a minus to its option with '='"
            self.say(f"{name}: {cause}. See '{typed(argv[1])} --help'.")
            sys.exit(2)
        try:
            status = self._exit_status(name, options)
        finally:
            # A command that stopped part-way may have left a cursor, which must close before its connection.
            gc.collect()
            connections.close_all()
            drop_unwritable_output()
        if status:
            sys.exit(status)

    def _exit_status(self, name: str, options: dict[str, Any]) -> int:
        try:
            self.execute(**options)
        except CommandError as error:
            if options["traceback"]:
                raise
            self.say(f"{name}: {' '.join(str(error).splitlines())}")
            return error.returncode
        except KeyboardInterrupt:
            self.say(f"{name}: interrupted.")
            return INTERRUPTED
        except BrokenPipeError:
            self.say(f"{name}: stopped, because the program reading the output closed it.")
            return PIPE_CLOSED
        return 0


def drop_unwritable_output() -> None:
    """Python flushes standard output again as it exits, and would report the same failure twice."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def describe_file_failure(error: OSError) -> str:
    cause = error.strerror or str(error)
    if error.filename is None:
        return f"{cause}. Check the disk's free space and your permissions."
    return f"Cannot use {error.filename}: {cause}. Check the path and its permissions."

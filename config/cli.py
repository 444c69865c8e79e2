"""The `hexcast` command, which is also `manage.py`."""

import difflib
import io
import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import get_commands, load_command_class

from campaigns import __version__
from campaigns.command_line import typed
from config.memory import collect_less_often


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    collect_less_often()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected output is otherwise in the system's code page, which may lack ° or a name's letters.
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(f"hexcast: {error}")
    match sys.argv[1:]:
        case [] | ["-h" | "--help" | "help"]:
            print(overview())
        case ["--version" | "version"]:
            print(f"hexcast {__version__}")
        case ["help", name, *_]:
            run(name, ["--help"])
        case [name, *arguments]:
            run(name, arguments)


def run(name: str, arguments: list[str]) -> None:
    module = name.replace("-", "_")
    if module not in get_commands():
        sys.exit(f"hexcast: there is no command {name!r}. {suggestion(name)}")
    load_command_class(get_commands()[module], module).run_from_argv(["hexcast", name, *arguments])


def suggestion(name: str) -> str:
    close = difflib.get_close_matches(name, our_commands(), n=1)
    return f"Did you mean '{typed(close[0])}'?" if close else f"'{typed('--help')}' lists them."


def our_commands() -> list[str]:
    return sorted(name.replace("_", "-") for name, app in get_commands().items() if app == "campaigns")


def overview() -> str:
    lines = [f"  {name:<17}{summary(name)}" for name in our_commands()]
    return "\n".join(
        [
            "usage: hexcast COMMAND [options]",
            "",
            f"Weather for hex-crawl campaigns and miniatures battles. Start with '{typed('serve')}'.",
            "",
            *lines,
            "",
            "--help after a command explains it. Django's commands, such as 'check --deploy', work too.",
        ]
    )


def summary(name: str) -> str:
    text = load_command_class("campaigns", name.replace("-", "_")).help
    return text.partition(". ")[0].rstrip(".")


if __name__ == "__main__":
    main()

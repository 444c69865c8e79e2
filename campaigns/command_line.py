"""How to run `hexcast` on this machine, for the messages that name a command."""

import os
import shutil
import sys
import sysconfig
from pathlib import Path

_MANAGE_PY = Path(__file__).resolve().parent.parent / "manage.py"


def typed(arguments: str) -> str:
    """The whole command to type. `scripts/run` installs `hexcast` in a folder that is not on the PATH."""
    ours = shutil.which("hexcast", path=sysconfig.get_path("scripts"))
    on_path = shutil.which("hexcast")
    if on_path and (Path(on_path).samefile(ours) if ours else not _MANAGE_PY.exists()):
        return f"hexcast {arguments}"
    if ours:
        return f"{_shown(Path(ours))} {arguments}"
    program = _shown(_MANAGE_PY) if _MANAGE_PY.exists() else "-m config.cli"
    return f"{_shown(Path(sys.executable))} {program} {arguments}"


def _shown(path: Path) -> str:
    """The path with a variable in place of the home folder, since the sign-in page shows it to anyone."""
    text = str(path)
    if (home := os.environ.get("USERPROFILE")) and path.is_relative_to(home):
        # Command Prompt splits a variable's value at its spaces too.
        return f'"{"%USERPROFILE%" / path.relative_to(home)}"'
    if (home := os.environ.get("HOME")) and path.is_relative_to(home):
        text = f"$HOME/{path.relative_to(home)}"
    return f'"{text}"' if " " in text else text

"""A small copy of the checkout, whose pip and programs only write down how they were called."""

import json
import shutil
import sys
import venv

import pytest

from scripts.launcher.environment import Environment
from scripts.server import CHECKOUT

PIP = """
import json, os, pathlib, sys
with open("pip.log", "a") as log:
    print(json.dumps(sys.argv[1:]), file=log)
(pathlib.Path(__file__).parent / "_hexcast.pth").write_text(os.getcwd(), encoding="utf-8")
print("pip speaks")
if os.environ.get("PIP_ENDS") == "killed":
    os.kill(os.getpid(), 9)
sys.exit(os.environ.get("PIP_ENDS") == "offline")
"""
REPORTER = """
import json, os, sys
print(json.dumps({"arguments": sys.argv[1:], "folder": os.getcwd(), "pid": os.getpid()}))
sys.exit(int(os.environ.get("STATUS", 0)))
"""


def pip_calls(environment):
    return [json.loads(line) for line in (environment.root / "pip.log").read_text().splitlines()]


@pytest.fixture
def environment(tmp_path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("needs a POSIX shell and signals")
    root = tmp_path / "Łucja's games & maps (1)"
    unneeded = shutil.ignore_patterns("__pycache__", "benchmarks", "stress", "full_campaign")
    shutil.copytree(CHECKOUT / "scripts", root / "scripts", ignore=unneeded)
    for name in ("run", "test", "lint"):
        (root / "scripts" / name).chmod(0o700)
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(CHECKOUT / name, root)
    for name in ("manage.py", "pytest.py"):
        (root / name).write_text(REPORTER)

    def create(folder, *, symlinks, with_pip):
        venv.EnvBuilder(symlinks=symlinks).create(folder)
        (packages,) = folder.glob("lib/*/site-packages")
        (packages / "pip.py").write_text(f"if __name__ == '__main__': exec({PIP!r})")

    monkeypatch.setattr("venv.create", create)
    for name in ("DATABASE_URL", "PYTHONPATH"):
        monkeypatch.delenv(name, raising=False)
    return Environment(root)

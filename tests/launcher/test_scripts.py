"""The scripts as a user runs them."""

import ast
import json
import os
import shutil
import subprocess
import sys
import tomllib

import pytest

from scripts.launcher import tasks
from scripts.server import CHECKOUT
from tests.launcher.conftest import pip_calls

AWKWARD = ["-m", "not browser", "", "é*$HOME"]
OLD_PYTHON = (
    "import runpy, sys; sys.version, sys.version_info = '3.9.6 (old)', (3, 9, 6); "
    "runpy.run_path(sys.argv[1], run_name='__main__')"
)


@pytest.fixture
def programs(tmp_path, monkeypatch, environment):
    """The whole PATH, which has no Python and no git."""
    folder = tmp_path / "programs"
    folder.mkdir()
    for name in ("sh", "dirname"):
        (folder / name).symlink_to(shutil.which(name))
    monkeypatch.setenv("PATH", str(folder))
    return folder


def write_program(path, line):
    path.write_text(f"#!/bin/sh\n{line}\n")
    path.chmod(0o700)


def add_old_python(programs):
    write_program(programs / "python3", f'exec "{sys.executable}" -c "{OLD_PYTHON}" "$@"')


def start(environment, script, *arguments):
    return subprocess.run(
        [environment.root / "scripts" / script, *arguments], capture_output=True, text=True, check=False
    )


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("shell", [[], ["sh"]], ids=["executable", "from a ZIP"])
def test_run_becomes_the_server_with_its_arguments_and_folder(environment, tmp_path, line_end, shell):
    environment.prepare()
    for path in (environment.root / "scripts").rglob("*"):
        if path.is_file():
            path.write_text(path.read_text("utf-8"), "utf-8", newline=line_end)
            if shell:
                path.chmod(0o600)
    command = [*shell, environment.root / "scripts" / "run", *AWKWARD]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        report = json.load(process.stdout)
    assert report == {"arguments": ["serve", *AWKWARD], "folder": str(tmp_path), "pid": process.pid}


def test_run_installs_postgresqls_client_when_it_is_needed(environment, monkeypatch):
    environment.prepare()
    monkeypatch.setenv("DATABASE_URL", "postgres:///hexcast")
    assert start(environment, "run").returncode == 0
    assert pip_calls(environment)[-1][-1] == ".[postgres]"


def test_test_runs_pytest_in_the_checkout_and_gives_its_status(environment, monkeypatch):
    environment.prepare()
    monkeypatch.setenv("STATUS", "5")
    done = start(environment, "test", *AWKWARD)
    report = json.loads(done.stdout)
    assert report["arguments"] == ["--numprocesses", "auto", "--dist", "worksteal", *AWKWARD]
    assert (done.returncode, report["folder"]) == (5, str(environment.root))
    assert pip_calls(environment)[-1][-1] == ".[dev]"


def test_lint_keeps_off_the_users_data_and_stops_at_the_first_failure(environment, monkeypatch):
    environment.prepare("dev")
    monkeypatch.setenv("DATABASE_URL", "postgres:///hexcast")
    for name in ("ruff", "mypy", "lint-imports", "djlint"):
        write_program(environment.program(name), 'echo "$DATABASE_URL$HEXCAST_DATA_DIR"')
    done = start(environment, "lint")
    *folders, migrations, deployment = done.stdout.splitlines()
    assert (done.returncode, len(folders)) == (0, 5)
    assert folders[0].startswith("/")
    assert folders[0] != os.environ["HEXCAST_DATA_DIR"]
    assert "makemigrations" in migrations
    assert "--deploy" in deployment

    write_program(environment.program("mypy"), "exit 2")
    done = start(environment, "lint")
    assert (done.returncode, len(done.stdout.splitlines())) == (2, 2)


def test_without_python_it_says_what_to_install(environment, programs):
    write_program(programs / "python", "echo 'Python was not found; see the Store.'; exit 49")
    done = start(environment, "run")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("Install Python 3.11 or later")


def test_an_old_python_is_named(environment, programs):
    add_old_python(programs)
    done = start(environment, "run")
    assert done.returncode == 1
    assert done.stderr.startswith("Python 3.9.6 is too old: Hexcast needs 3.11 or later.\nInstall Python")


def test_an_environment_that_is_made_needs_no_python_on_the_path(environment, programs):
    environment.prepare()
    add_old_python(programs)
    done = start(environment, "run")
    assert (done.returncode, done.stderr) == (0, "")


def test_the_version_check_has_no_new_syntax_and_asks_for_what_the_package_does():
    source = (CHECKOUT / "scripts" / "launcher" / "__main__.py").read_text("utf-8")
    assert source.isascii()
    nodes = ast.walk(ast.parse(source, feature_version=(3, 4)))
    assert not any(isinstance(node, ast.JoinedStr | ast.FunctionDef) for node in nodes)
    needed = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]["requires-python"]
    assert f"OLDEST_PYTHON = ({needed.removeprefix('>=').replace('.', ', ')})" in source


def test_where_a_process_cannot_be_replaced_its_status_is_passed_on(monkeypatch):
    monkeypatch.setattr(tasks, "IS_WINDOWS", True)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    with pytest.raises(SystemExit) as ending:
        tasks.become(sys.executable, "-c", "raise SystemExit(7)")
    assert ending.value.code == 7


@pytest.mark.parametrize(("twin", "task"), [("run", "open-or-run"), ("test", "test"), ("lint", "lint")])
def test_a_windows_twin_names_its_task_and_reads_the_same_in_any_code_page(twin, task):
    lines = (CHECKOUT / "scripts" / f"{twin}.cmd").read_text("ascii").splitlines()
    assert lines[-1].split()[-2:] == [task, "%*"]
    assert task in tasks.TASKS

import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from scripts.launcher.environment import Environment, SetUpError, one_at_a_time
from tests.launcher.conftest import pip_calls


def installed(environment):
    return [call[-1] for call in pip_calls(environment)]


def test_each_extra_is_installed_once_by_the_pins_and_nothing_goes_to_standard_output(environment, capfd):
    for extra in ("dev", "dev", "", "postgres", "dev"):
        environment.prepare(extra)
    assert installed(environment) == [".[dev]", ".[postgres]"]
    assert pip_calls(environment)[0][-4:-1] == ["--constraint", "constraints.txt", "--editable"]
    assert capfd.readouterr().out == ""


def test_other_pins_are_installed_and_so_are_the_old_ones_when_they_return(environment):
    for pins, extra in [("django==1", "dev"), ("django==2", ""), ("django==1", "dev")]:
        (environment.root / "constraints.txt").write_text(pins)
        environment.prepare(extra)
    assert installed(environment) == [".[dev]", ".", ".[dev]"]


def test_a_moved_folder_gets_a_new_environment(environment, tmp_path):
    environment.prepare()
    moved = Environment(environment.root.rename(tmp_path / "moved"))
    moved.prepare()
    assert installed(moved) == [".", "."]


@pytest.mark.parametrize("lost", ["bin/python", "lib/*/site-packages/pip.py", "checkout"])
def test_an_environment_with_a_part_missing_is_made_again(environment, lost):
    environment.prepare()
    next(environment.folder.glob(lost)).unlink()
    environment.prepare()
    assert installed(environment) == [".", "."]


@pytest.mark.parametrize(("ending", "is_kept"), [("offline", True), ("killed", False)])
def test_a_failed_install_is_tried_again_and_a_killed_one_afresh(environment, monkeypatch, ending, is_kept):
    monkeypatch.setenv("PIP_ENDS", ending)
    with pytest.raises(SetUpError, match="check your connection"):
        environment.prepare()
    (environment.folder / "package").touch()
    monkeypatch.delenv("PIP_ENDS")
    environment.prepare()
    assert installed(environment) == [".", "."]
    assert (environment.folder / "package").exists() == is_kept


def test_the_checkout_is_found_through_a_path_that_any_code_page_reads(environment):
    environment.prepare()
    assert next(environment.folder.glob("lib/*/site-packages/*.pth")).read_bytes().isascii()
    found = subprocess.check_output([environment.python, "-I", "-c", "import sys; print(sys.path[-1])"])
    assert found.strip() == bytes(environment.root)


@pytest.mark.parametrize("module", ["venv", "ensurepip"])
def test_a_python_without_venv_is_told_its_package(environment, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(SetUpError, match=rf"apt install python3\.{sys.version_info.minor}-venv"):
        environment.prepare()


def test_a_folder_that_cannot_hold_the_environment_is_named(environment):
    environment.folder.touch()
    with pytest.raises(SetUpError, match="a folder that you can write to"):
        environment.prepare()


def test_a_path_that_python_refuses_is_explained(environment, tmp_path):
    with pytest.raises(SetUpError, match=r"(?s)PATH separator.*another folder"):
        Environment(environment.root.rename(tmp_path / "maps: old")).prepare()


def test_a_zip_that_is_not_extracted_says_so(environment, tmp_path):
    archive = shutil.make_archive(tmp_path / "hexcast", "zip", environment.root)
    done = subprocess.run([sys.executable, f"{archive}/scripts/launcher", "run"], capture_output=True)
    assert (done.returncode, done.stderr.endswith(b"Extract the whole ZIP first.\n")) == (1, True)


def test_a_second_start_waits_for_the_first_and_installs_nothing(environment, monkeypatch):
    is_waiting = threading.Event()
    monkeypatch.setattr("scripts.launcher.environment.say", lambda message: is_waiting.set())
    environment.folder.mkdir()
    with ThreadPoolExecutor() as pool, one_at_a_time(environment.lock):
        second = pool.submit(environment.prepare)
        assert is_waiting.wait(60)
        environment.make()
        environment.install("")
    second.result()
    assert installed(environment) == ["."]

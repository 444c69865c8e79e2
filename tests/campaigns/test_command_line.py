import subprocess
import sys

import pytest

from campaigns.command_line import typed


@pytest.fixture
def scripts(monkeypatch, tmp_path):
    """This Python's folder of commands, which is in the home folder and not on the PATH."""
    folder = tmp_path / "my games" / "bin"
    folder.mkdir(parents=True)
    monkeypatch.setattr("sysconfig.get_path", lambda name: str(folder))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    return folder


def test_a_command_that_is_on_the_path_is_named_alone(scripts, tmp_path):
    (scripts / "hexcast").touch(0o700)
    (tmp_path / "hexcast").symlink_to(scripts / "hexcast")
    assert typed("invite") == "hexcast invite"


def test_another_install_on_the_path_is_not_named(scripts, tmp_path):
    (scripts / "hexcast").touch(0o700)
    (tmp_path / "hexcast").touch(0o700)
    assert typed("invite") == '"$HOME/my games/bin/hexcast" invite'


def test_on_windows_the_home_folder_is_named_as_command_prompt_knows_it(scripts, tmp_path, monkeypatch):
    (scripts / "hexcast").touch(0o700)
    monkeypatch.setenv("USERPROFILE", str(tmp_path / "my games"))
    assert typed("invite") == '"%USERPROFILE%/bin/hexcast" invite'


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_a_checkout_without_the_command_names_one_that_runs(scripts, tmp_path):
    done = subprocess.run(
        ["/bin/sh", "-c", typed("--version")], capture_output=True, check=True, cwd=tmp_path
    )
    assert done.stdout.startswith(b"hexcast ")


@pytest.mark.django_db
def test_signing_in_names_the_command_that_works(scripts, client):
    (scripts / "hexcast").touch(0o700)
    assert "$HOME/my games/bin/hexcast&quot; reset-password" in client.get("/login/").text


@pytest.mark.django_db
def test_a_public_server_shows_visitors_none_of_its_folders(scripts, client, settings):
    settings.PUBLIC_URL = "https://weather.example.org"
    assert "<code>hexcast reset-password</code>" in client.get("/login/").text

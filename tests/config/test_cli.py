import pytest

from campaigns import __version__
from config import cli


@pytest.fixture
def hexcast(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "another.project")
        monkeypatch.setattr("sys.argv", ["hexcast", *arguments])
        cli.main()
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("arguments", [[], ["--help"], ["help"]])
def test_the_overview_lists_our_commands_as_they_are_typed(hexcast, arguments):
    assert "  reset-password   Give an account a new random password\n" in hexcast(*arguments)


def test_the_version_is_ours_and_not_djangos(hexcast):
    assert hexcast("--version") == f"hexcast {__version__}\n"


def test_a_mistyped_command_suggests_the_nearest(hexcast):
    with pytest.raises(SystemExit, match=r"Did you mean '.+ serve'"):
        hexcast("server")


def test_help_for_a_command_is_its_own(hexcast, capsys):
    with pytest.raises(SystemExit, match="0"):
        hexcast("help", "reset-password")
    assert capsys.readouterr().out.startswith("usage: hexcast reset-password")


def test_a_bad_setting_is_one_line(install):
    install.variables["HEXCAST_PUBLIC_URL"] = "example.org"
    result = install.run("serve")
    assert result.returncode == 1
    assert result.stderr.startswith("hexcast: HEXCAST_PUBLIC_URL")
    assert result.stderr.count("\n") == 1


def test_the_deployment_check_is_clean_with_a_public_url(install):
    install.variables["HEXCAST_PUBLIC_URL"] = "https://weather.example.org"
    assert "no issues" in install.output("check", "--deploy", "--fail-level", "WARNING")


def test_asking_for_help_makes_no_data_folder(install):
    install.output("--help")
    assert not install.data_dir.exists()

"""What the Windows launcher does about a port that is taken."""

import socket
import threading
from unittest.mock import Mock

import pytest

from campaigns.management.commands.serve import Command
from scripts.launcher import tasks
from scripts.launcher.running import open_if_running
from scripts.server import free_port


@pytest.fixture
def opened(monkeypatch):
    addresses = []
    monkeypatch.setattr("webbrowser.open", addresses.append)
    return addresses


def test_a_running_hexcast_is_opened_and_nothing_is_installed_or_started(install, opened, monkeypatch):
    monkeypatch.setattr(tasks, "run", run := Mock())
    with install.serving() as server:
        port = ["--port", str(server.port)]
        tasks.main("open-or-run", port)
        tasks.main("open-or-run", [f"--port={server.port}", "--no-browser", "--lan"])
        assert not run.called
        tasks.main("open-or-run", [*port, "--help"])
        assert run.call_args.args[1] == [*port, "--help"]
    assert opened == [f"http://127.0.0.1:{server.port}/"]


@pytest.mark.parametrize("answer", [b"HTTP/1.1 200 OK\r\nServer: waitress\r\n\r\nok\n", b"SSH-2.0\r\n", b""])
def test_another_program_on_the_port_is_not_opened(opened, answer):
    def reply():
        with listener.accept()[0] as caller:
            caller.recv(4096)
            caller.sendall(answer)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=reply, daemon=True).start()
        assert not open_if_running(["--port", str(listener.getsockname()[1])])
    assert opened == []


def test_a_program_that_never_answers_is_given_up_on(monkeypatch):
    monkeypatch.setattr("scripts.launcher.running.ANSWER_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert not open_if_running(["--port", str(listener.getsockname()[1])])


def test_a_free_port_and_a_wrong_one_are_left_to_serve():
    assert not any(open_if_running(["--port", port]) for port in (str(free_port()), "0", "70000", "eighty"))


def test_it_looks_on_the_port_that_serve_would_take(monkeypatch):
    monkeypatch.setattr("scripts.launcher.running.is_hexcast", asked := Mock(return_value=False))
    open_if_running([])
    asked.assert_called_once_with(
        "127.0.0.1", Command().create_parser("hexcast", "serve").get_default("port")
    )

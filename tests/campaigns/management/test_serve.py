import re
import socket
import time
from unittest.mock import Mock

import pytest
from django.core.management import CommandError, call_command

from campaigns.links import shareable_url
from campaigns.management.commands.serve import answer_at
from scripts.visitor import Visitor

ACCOUNT = {"username": "ada", "password1": "rain on the moor", "password2": "rain on the moor"}


def join_path(server):
    return re.search(r"/join/\S+", server.log)[0]


def wait_for_text(path):
    for _ in range(600):
        if path.exists() and path.read_text():
            return path.read_text()
        time.sleep(0.1)
    raise TimeoutError(path)


def test_a_first_run_opens_the_link_that_makes_the_account_and_a_second_does_not(install, tmp_path):
    install.variables["BROWSER"] = """sh -c 'printf "$0" > opened' %s"""
    with install.serving("--host", "127.0.0.1") as server:
        assert wait_for_text(tmp_path / "opened") == f"http://127.0.0.1:{server.port}{join_path(server)}"
        gm = Visitor(server.port)
        gm.get(join_path(server))
        assert gm.post(join_path(server), ACCOUNT).status == 302
        server.process.terminate()
        assert server.process.wait(60) == 0

    with install.serving() as server:
        assert "/join/" not in server.log
        assert gm.at(server.port).get("/password/").status == 200


def test_behind_a_proxy_cookies_are_secure_and_callers_are_told_apart(install):
    install.variables["HEXCAST_PUBLIC_URL"] = origin = "https://weather.example.org"
    proxied = {"Host": "weather.example.org", "Origin": origin}
    with install.serving() as server:
        assert f"{origin}/join/" in server.log
        gm = Visitor(server.port, proxied | {"X-Forwarded-For": "192.0.2.1"})
        assert gm.get(join_path(server)).headers["Strict-Transport-Security"]
        cookies = gm.post(join_path(server), ACCOUNT).headers.get_all("Set-Cookie")
        assert all("Secure" in cookie for cookie in cookies)

        typos = Visitor(server.port, proxied | {"X-Forwarded-For": "192.0.2.2"})
        typos.get("/login/")
        statuses = [typos.post("/login/", {"username": "ada", "password": "oops"}).status for _ in range(5)]
        assert statuses == [200, 200, 200, 200, 429]
        gm.sign_in("ada", ACCOUNT["password1"])

        plain = Visitor(server.port, proxied | {"X-Forwarded-Proto": "http"})
        assert plain.get("/login/").headers["Location"] == f"{origin}/login/"
        assert Visitor(server.port, {"Host": "other.example.org"}).get("/login/").status == 400
        assert gm.send("POST", "/login/", None, {"Content-Length": str(2**30)}).status == 413

        Visitor(server.port, proxied).get("/p/mistyped-token/")
        assert "Not Found: /p/[secret]/" in server.log
        assert "Traceback" not in server.log


def test_a_busy_port_names_the_option_that_changes_it():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(CommandError, match=r"busy.*--port"):
        call_command("serve", port=taken.getsockname()[1])


@pytest.mark.parametrize(("port", "cure"), [(80, "above 1023"), (8000, "reserved, or a firewall")])
def test_a_forbidden_port_is_told_its_own_cure(monkeypatch, port, cure):
    monkeypatch.setattr("socket.create_server", Mock(side_effect=PermissionError))
    with pytest.raises(CommandError, match=cure):
        call_command("serve", port=port)


def test_a_port_that_cannot_exist_is_refused():
    with pytest.raises(CommandError, match="no port 70000"):
        call_command("serve", port=70000)


@pytest.mark.usefixtures("adapters")
@pytest.mark.parametrize(
    ("listening", "gm_at", "shared_as"),
    [
        ("0.0.0.0", "localhost:8000", "192.168.1.20:8000"),
        ("0.0.0.0", "172.17.0.1:8000", "172.17.0.1:8000"),
        ("127.0.0.1", "localhost:8000", "localhost:8000"),
    ],
)
def test_a_shared_link_has_an_address_that_a_phone_can_reach(rf, listening, gm_at, shared_as):
    assert answer_at(listening, 8000) == "http://127.0.0.1:8000"
    assert shareable_url(rf.get("/", headers={"Host": gm_at}), "/p/x/") == f"http://{shared_as}/p/x/"


@pytest.mark.usefixtures("adapters", "transactional_db")
@pytest.mark.parametrize(
    ("options", "shared_as"), [({"host": "0.0.0.0"}, "localhost"), ({"lan": True}, "192.168.1.20")]
)
def test_in_a_container_links_name_its_own_address_only_if_asked(rf, monkeypatch, options, shared_as):
    monkeypatch.setenv("container", "oci")
    listener = socket.create_server(("127.0.0.1", 0))
    monkeypatch.setattr("campaigns.management.network.listen", lambda host, port: listener)
    monkeypatch.setattr("campaigns.management.web_server.run", Mock())
    monkeypatch.setattr("campaigns.management.safety_copies.keep_saving", Mock())
    monkeypatch.setattr("campaigns.management.background.start", Mock())
    call_command("serve", **options)
    link = shareable_url(rf.get("/", headers={"Host": "localhost:8000"}), "/p/x/")
    assert link.startswith(f"http://{shared_as}:")


def test_a_shared_link_uses_the_public_url_whatever_host_the_proxy_sent(rf, settings):
    settings.PUBLIC_URL = "https://weather.example.org"
    assert shareable_url(rf.get("/"), "/p/x/") == "https://weather.example.org/p/x/"

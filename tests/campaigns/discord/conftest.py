import socket

import pytest

from tests.campaigns.discord.posting import Time, hook
from tests.campaigns.discord.stand_in import StandIn


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    look_up = socket.getaddrinfo

    def guarded(host, *arguments, **options):
        assert host == "127.0.0.1", "No test may reach another host"
        return look_up(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)


@pytest.fixture
def discord(settings):
    stand_in = StandIn()
    settings.WEBHOOK_ORIGINS = {stand_in.origin}
    yield stand_in
    stand_in.stop()


@pytest.fixture
def hooked(party, discord):
    hook(party, discord)
    return party


@pytest.fixture
def time():
    return Time()

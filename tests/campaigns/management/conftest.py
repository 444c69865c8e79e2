from types import SimpleNamespace

import pytest


@pytest.fixture
def adapters(monkeypatch, settings):
    """A machine on a home network. What `serve` does to the settings ends with the test."""
    settings.ALLOWED_HOSTS = list(settings.LOOPBACK_HOSTS)
    settings.LAN_URL = ""
    found = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "169.254.3.3", "192.168.1.20"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=address) for address in found])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])

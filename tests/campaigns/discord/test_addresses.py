"""By validation alone: nothing here connects to anything."""

import logging

import pytest
from django.core.exceptions import ImproperlyConfigured

from campaigns.discord.addresses import read_address
from campaigns.discord.client import proxies_for
from config.environment import webhook_origins
from config.logs import Formatter
from weather.errors import InputError

PATH = "/api/webhooks/123/SECRET-a_b"
USUAL = f"https://discord.com{PATH}"


@pytest.fixture(autouse=True)
def listed(settings):
    settings.WEBHOOK_ORIGINS = webhook_origins("http://127.0.0.1:9000/, HTTPS://Relay.example:443")


@pytest.mark.parametrize(
    "address",
    [
        USUAL,
        f"{USUAL}?thread_id=5",
        f"https://discordapp.com{PATH}",
        f"https://ptb.discord.com{PATH}",
        f"https://canary.discordapp.com{PATH}",
        "https://discord.com/api/v10/webhooks/123/SECRET",
        f"http://127.0.0.1:9000{PATH}",
        "https://relay.example/hook",
    ],
)
def test_discords_webhooks_and_listed_origins_are_taken(address):
    assert read_address(address).url() == address


@pytest.mark.parametrize(
    "pasted", [f" {USUAL}/\n", f"<{USUAL}>", f"{USUAL}?wait=false", f"HTTPS://Discord.com:443{PATH}"]
)
def test_an_address_as_people_paste_it_reads_like_a_clean_one(pasted):
    assert read_address(pasted).url() == USUAL


@pytest.mark.parametrize(
    "address",
    [
        "",
        f"discord.com{PATH}",
        f"http://discord.com{PATH}",
        f"https://discord.com:8443{PATH}",
        f"https://discord.com.example.org{PATH}",
        f"https://notdiscord.com{PATH}",
        f"https://discord.com@example.org{PATH}",
        f"https://SECRET@discord.com{PATH}",
        f"https://example.org\\.discord.com{PATH}",
        f"https://dıscord.com{PATH}",  # noqa: RUF001
        "https://discord.com/channels/1/2",
        f"{USUAL}/../../../users/@me",
        f"{USUAL}/slack",
        f"{USUAL}#x",
        f"{USUAL}?thread_id=x",
        f"{USUAL}\r\nHost: example.org",
        f"http://127.0.0.1:9001{PATH}",
        f"http://127.0.0.1:90001{PATH}",
        f"https://127.0.0.1:9000{PATH}",
        f"http://localhost:9000{PATH}",
        f"file://{PATH}",
    ],
)
def test_any_other_is_refused_without_being_repeated(address):
    with pytest.raises(InputError) as refusal:
        read_address(address)
    assert "SECRET" not in str(refusal.value)


def test_a_thread_is_named_in_every_request():
    address = read_address(f"{USUAL}?thread_id=5")
    assert address.url(wait=True) == f"{USUAL}?wait=true&thread_id=5"
    assert address.url("77") == f"{USUAL}/messages/77?thread_id=5"


def test_only_discord_is_reached_through_a_proxy(monkeypatch):
    monkeypatch.setenv("https_proxy", "http://proxy.example:3128")
    assert proxies_for(read_address(USUAL))["https"] == "http://proxy.example:3128"
    assert proxies_for(read_address("https://relay.example/hook")) == {}


def test_a_whole_address_among_the_origins_is_refused_without_its_secret():
    with pytest.raises(ImproperlyConfigured, match="HEXCAST_WEBHOOK_ORIGINS") as refusal:
        webhook_origins(USUAL)
    assert "SECRET" not in str(refusal.value)


def test_the_log_hides_an_address():
    assert "SECRET" not in Formatter().format(
        logging.makeLogRecord({"msg": f"Failing row: {USUAL}", "levelno": 40, "name": "x"})
    )

"""The switch that lets phones connect, from the notice that offers it to the next start."""

import socket
from unittest.mock import Mock

import pytest
from django.core.management import call_command

from campaigns.access import phones
from campaigns.models import Battle
from campaigns.play import battles
from tests.campaigns.views.browsing import Browser
from tests.factories import UserFactory, make_campaign

pytestmark = pytest.mark.usefixtures("adapters")


@pytest.fixture(autouse=True)
def start(monkeypatch, settings, tmp_path, db):
    """Runs `serve` up to its first request, and gives the host that it chose. Only loopback is bound."""
    settings.DATA_DIR = tmp_path / "data"
    settings.ALLOWED_HOSTS = ["testserver"]
    settings.LOOPBACK_HOSTS = [*settings.LOOPBACK_HOSTS, "testserver"]
    listen = Mock(side_effect=lambda host, port: socket.create_server(("127.0.0.1", 0)))
    monkeypatch.setattr("campaigns.management.network.listen", listen)
    for name in (
        "web_server",
        "background",
        "safety_copies",
        "database",
        "connection",
        "Command.open_database",
    ):
        monkeypatch.setattr(f"campaigns.management.commands.serve.{name}", Mock())

    def start(**options):
        settings.LAN_URL = ""
        call_command("serve", **options)
        return listen.call_args.args[0]

    return start


@pytest.fixture
def gm(campaign):
    return Browser(campaign.owner)


@pytest.fixture
def link_page(party):
    return f"{party.campaign.get_absolute_url()}parties/{party.pk}/link/"


def test_a_gm_lets_phones_in_from_the_players_link_and_shuts_them_out_again(start, gm, link_page):
    assert start() == "127.0.0.1"
    page = gm.open(link_page)
    assert "works on this computer only" in page.text
    assert "Phones" not in page.words(".masthead")
    page = page.follow("Let phones on your Wi-Fi connect")
    assert "Restart" not in page.text

    page = page.press("Let phones connect")
    assert "Only this computer can connect Address http://192.168.1.20:80 once phones are let in" in page.text
    assert "Restart Hexcast to let phones in" in page.text
    assert "this computer only. Restart Hexcast to let phones in" in page.follow("Back to the link").text

    assert start() == "0.0.0.0"
    page = gm.open(link_page)
    assert page.html.select_one("#share-link")["value"].startswith("http://192.168.1.20:")
    assert "Restart" not in page.follow("Change who can connect").text

    page = gm.open("/").follow("Phones").press("Turn off")
    assert "Other devices can connect Address http://192.168.1.20:" in page.text
    assert "Restart Hexcast to shut phones out" in page.text
    assert "Phones" in page.words(".masthead")
    assert start() == "127.0.0.1"


def test_a_change_that_is_taken_back_needs_no_restart(gm):
    assert "Restart" not in gm.open("/phones/").press("Let phones connect").press("Turn off").text


@pytest.mark.parametrize("on", [False, True])
@pytest.mark.parametrize(
    ("options", "host", "named"),
    [
        ({"lan": True}, "0.0.0.0", "--lan"),
        ({"host": "127.0.0.1"}, "127.0.0.1", "--host 127.0.0.1"),
        ({"host": "192.168.1.20", "lan": True}, "192.168.1.20", "--host 192.168.1.20"),
    ],
)
def test_an_option_overrides_the_switch_and_leaves_it_as_it_is(start, gm, on, options, host, named):
    phones.turn(on=on)
    assert start(**options) == host
    text = gm.open("/phones/").text
    assert f"started with {named}, which overrides" in text
    assert "Restart" not in text
    assert ("Only this computer can connect" in text) == (host == "127.0.0.1")
    assert phones.is_on() == on


def test_with_a_public_url_there_is_no_switch_and_an_old_choice_is_ignored(start, gm, link_page, settings):
    phones.turn(on=True)
    settings.PUBLIC_URL = "http://weather.example.org"
    assert start() == "127.0.0.1"
    assert gm.open("/phones/").status == 404
    assert "phones" not in str(gm.open(link_page).html).lower()


def test_only_the_first_account_that_is_no_sample_has_the_switch(client):
    demo, first, later = UserFactory(username="demo-abc"), UserFactory(), UserFactory()
    for user in (demo, later, first):
        assert not phones.is_on()
        client.force_login(user)
        assert client.post("/phones/", {"turn": "on"}).status_code == (302 if user == first else 404)
    assert phones.is_on()

    campaign = make_campaign(later)
    page = Browser(later).open(f"{campaign.get_absolute_url()}parties/{campaign.parties.get().pk}/link/")
    assert "Whoever set up this Hexcast can let phones" in page.text
    assert "/phones/" not in str(page.html)


def test_a_battles_link_leads_to_the_switch_and_back(gm, campaign):
    battle = Battle.objects.create(
        owner=campaign.owner, game="middle-earth", opening=1, seed="seed", width=48, depth=48
    )
    battles.share(battle)
    page = gm.open(battle.get_absolute_url()).follow("Let phones on your Wi-Fi connect")
    assert page.follow("Back to the link").path == battle.get_absolute_url()


def test_a_machine_on_no_network_says_so(start, gm, monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", list)
    assert "None found" in gm.open("/phones/").press("Let phones connect").text
    start()
    assert "None found" in gm.open("/phones/").text


def test_a_data_folder_that_cannot_be_written_is_named(gm, settings):
    settings.DATA_DIR.touch()
    page = gm.open("/phones/").press("Let phones connect")
    assert "The switch is unchanged" in page.words(".notice.error")
    assert "Switch Off" in page.text

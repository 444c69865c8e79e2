"""Nothing secret reaches a players' link, by any route or download."""

import io
import re
import zipfile
from itertools import count

import pytest
from django.test import Client
from pypdf import PdfReader

from campaigns.history.world import World
from campaigns.journal.formats import FORMATS
from campaigns.journal.pages import PAGES
from campaigns.maps.layers import LAYERS
from campaigns.play.campaigns import change_settings
from campaigns.play.days import next_day
from campaigns.play.journeys import set_out
from campaigns.play.notes import add_note
from campaigns.play.parties import form_party
from tests.campaigns.play.test_map_import import load
from tests.campaigns.views.browsing import Browser
from tests.campaigns.views.routes import every_route
from tests.factories import act, add_hex, first_party, rule, skip
from weather.overland.forecast import Quality


def addresses(party):
    """Every players' route, with every way of asking it for the future or for a hex not seen."""
    prying = "day=12&date=day+12&last=day+12&edition=gm"
    queries = {
        "player-map": [f"{prying}&layer={layer}" for layer in LAYERS] + ["hex=0909", "hex=0102", "hex=spy"],
        "player-journal": [prying, "hex=0909", "search=spy"],
    }
    for route in every_route():
        if "p" in route.parameters:
            for path in {route.path({"p": party.token, "journal": page}) for page in PAGES}:
                yield from (f"{path}?{query}" for query in ["", *queries.get(route.name, [])])
    yield from (f"{party.player_path}journal/download/?format={ending}&{prying}" for ending in FORMATS)


def read(response):
    """Its words, without the CSRF token and the revision, which change by themselves."""
    assert response.status_code in (200, 204, 422)
    data = response.getvalue()
    if data.startswith(b"%PDF"):
        return "".join(page.extract_text() for page in PdfReader(io.BytesIO(data)).pages)
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as book:
            return "".join(book.read(name).decode() for name in book.namelist() if "docProps" not in name)
    return re.sub(r"\b[A-Za-z0-9]{64}\b|revision=\d+", "", data.decode())


def all_that_players_get(party):
    client = Client()
    return {path: read(client.get(path)) for path in addresses(party)}


@pytest.mark.parametrize("quality", [Quality.WEATHER_WISE, Quality.TRUTH])
def test_secrets_change_nothing_that_players_get(campaign, party, quality):
    campaign.seed = "unguessable"
    campaign.save()
    change_settings(campaign=campaign, revision=campaign.revision, forecast=quality.value)
    skip(party, 9)
    act(add_note, party, day=9, text="A heron.", secret=False)
    before = all_that_players_get(party)

    campaign.hexes.update(description="SECRET: a lair")
    rule(party, first_day=12, wind_mph=70, note="SECRET")
    act(add_note, party, day=12, text="SECRET", secret=False)
    act(add_note, party, day=10, text="SECRET: a spy", secret=True)
    unseen = add_hex(campaign, "0909", climate="BWh", name="SECRET")
    others = form_party(campaign=campaign, revision=campaign.revision, name="SECRET", hex=unseen, day=8)
    act(add_note, others, day=8, text="SECRET", secret=False)

    for path, text in all_that_players_get(party).items():
        assert text == before[path], path
        assert "unguessable" not in text, path
        assert "format=" not in path or "A heron." in text, path


def test_an_imported_key_reaches_the_gm_alone(gm_client, campaign, party):
    load(campaign, "hex,terrain,revealed\n0101,hills,yes\n0102,forest,yes\n0103,swamp,no\n0104,hills,yes")
    party = first_party(campaign)
    act(next_day, party, to=campaign.hexes.get(label="0102"))
    act(set_out, party, to=campaign.hexes.get(label="0104"))
    before = all_that_players_get(party)
    load(campaign, "".join(f"010{row} Spy’s Den: a WYRM sleeps here.\n" for row in range(1, 5)))

    assert all_that_players_get(party) == before
    # Once, so not also in the text that is copied to a chat.
    assert gm_client.get(party.get_absolute_url()).text.count("WYRM") == 1


def test_the_gm_sees_an_event_coming_and_the_players_learn_of_it_on_its_day(gm, campaign, party):
    campaign.regions.update(supernatural_table="Frogs fall.")
    change_settings(campaign=campaign, revision=campaign.revision, supernatural=True)
    world = World(campaign)
    skip(party, next(day for day in count(3) if world.event(party.hex, day)) - 2)
    eve = gm.open(party.get_absolute_url())
    assert "Frogs fall." in eve.text
    assert not any("Frogs" in text for text in all_that_players_get(party).values())
    eve.press("Next day")
    assert "Frogs fall." in Browser().open(party.player_path).text


@pytest.mark.parametrize("button", ["Revoke", "Replace"])
def test_an_old_link_opens_nothing(gm, client, party, button):
    gm.open(party.get_absolute_url()).follow("Players’ link").press(button)
    assert {client.get(path).status_code for path in addresses(party)} == {404}

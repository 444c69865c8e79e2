"""A hex's description on the GM's pages."""

import pytest
from django.urls import reverse

from campaigns.history.hexes import search_hexes
from campaigns.lengths import DESCRIPTION_LENGTH
from campaigns.play.days import next_day
from campaigns.play.hexes import save_hex
from tests.factories import act, add_hex
from weather.errors import InputError


@pytest.fixture
def save(gm_client, campaign, party):
    def save(**fields):
        campaign.refresh_from_db()
        land = {"terrain": "hills", "climate": "Cfb", "elevation_ft": 0, "region": party.hex.region_id}
        form = {"label": "0101", "revision": campaign.revision, **land, **fields}
        return gm_client.post(reverse("hex-edit", args=[campaign.slug, party.hex_id]), form)

    return save


def test_a_description_is_shown_as_text_with_its_lines(gm_client, save, campaign, party):
    save(description="A <b>mill</b>.\r\nRats.")
    for address in (party.get_absolute_url(), reverse("hex", args=[campaign.slug, party.hex_id])):
        assert "A &lt;b&gt;mill&lt;/b&gt;.\nRats." in gm_client.get(address).text


def test_a_form_without_the_field_keeps_it_and_an_empty_one_clears_it(save, campaign):
    save(description="A mill.")
    save(name="Ford")
    assert campaign.hexes.values_list("name", "description").get() == ("Ford", "A mill.")
    save(description="")
    assert campaign.hexes.get().description == ""


def test_the_table_shows_the_hex_that_the_party_is_in(gm_client, campaign, party):
    campaign.hexes.update(description="A mill.")
    act(next_day, party, to=add_hex(campaign, "0102", description="A weir."))
    page = gm_client.get(party.get_absolute_url()).text
    assert ("A weir." in page, "A mill." in page) == (True, False)


def test_the_search_finds_words_of_a_description(campaign):
    mill = add_hex(campaign, "0102", description="A ruined mill.\nThe Müller hides here.")
    assert search_hexes(campaign, "muller RUINED") == [mill.pk]


@pytest.mark.parametrize(
    ("text", "cause"), [("x" * (DESCRIPTION_LENGTH + 1), "20,000"), ("\0", "stored")], ids=["long", "NUL"]
)
def test_a_script_cannot_save_a_description_that_the_form_refuses(campaign, text, cause):
    hex = campaign.hexes.get()
    hex.description = text
    with pytest.raises(InputError, match=cause):
        save_hex(hex=hex, revision=campaign.revision)

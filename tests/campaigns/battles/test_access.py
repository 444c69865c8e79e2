import pytest
from django.test import Client
from django.urls import reverse

from campaigns.urls.battles import one_battle
from tests.campaigns.battles.playing import make_battle, press, stored
from tests.factories import UserFactory, first_party, make_campaign


def client_of(user):
    client = Client()
    client.force_login(user)
    return client


@pytest.fixture
def fought(campaign, party):
    return make_battle(campaign.owner, campaign=campaign, party=party, hex=party.hex, day=party.day)


@pytest.fixture
def link(gm_client, fought):
    press(gm_client, fought, "link")
    return reverse("watch", args=[fought.token])


def test_a_stranger_finds_none_of_a_battles_addresses(fought):
    stranger, before = client_of(UserFactory()), stored(fought)
    for route in one_battle:
        url = reverse(route.name, args=[fought.pk, *[1] * len(route.pattern.converters)])
        statuses = {stranger.get(url).status_code, stranger.post(url, {"revision": 0}).status_code}
        assert statuses - {405} == {404}, url
        assert {Client().get(url).status_code, Client().post(url).status_code} - {405} == {302}, url
    assert stored(fought) == before
    assert "Ann against Bo" not in stranger.get(reverse("battles")).text


def test_a_battle_cannot_start_in_anothers_campaign_or_with_anothers_party(gm_client, campaign):
    other = make_campaign(name="Elsewhere")
    new = reverse("battle-new")
    assert gm_client.get(new, {"campaign": other.slug}).status_code == 404
    assert gm_client.get(new, {"campaign": campaign.slug, "party": first_party(other).pk}).status_code == 404


def test_a_co_gm_runs_the_campaigns_battles_but_not_the_owners_own(campaign, fought, battle):
    co_gm = UserFactory()
    campaign.co_gms.add(co_gm)
    assert press(client_of(co_gm), fought, "play").status_code == 200
    assert press(client_of(co_gm), battle, "play").status_code == 404


def test_a_former_co_gm_loses_the_battles_they_started(campaign):
    former = UserFactory()
    assert press(client_of(former), make_battle(former, campaign=campaign), "play").status_code == 404


def test_the_link_shows_the_turn_and_nothing_secret_or_writable(gm_client, fought, link, campaign):
    fought.seed = "secret-seed"
    fought.save()
    press(gm_client, fought, "play")
    page = Client().get(link).text
    assert "Turn 1" in page
    assert [text for text in ["secret-seed", campaign.name, "0101", '"/battles/'] if text in page] == []
    assert Client().post(link).status_code == 405


def test_the_link_answers_a_poll_only_when_something_changed(
    gm_client, fought, link, django_assert_num_queries
):
    with django_assert_num_queries(1):
        assert Client().get(link, {"seen": fought.revision}).status_code == 204
    seen = fought.revision
    press(gm_client, fought, "play", real_dice="yes")
    assert "Now at the table" in Client().get(link, {"seen": seen}).text


def test_a_revoked_link_is_gone_for_good(gm_client, fought, link):
    press(gm_client, fought, "link-revoke")
    assert Client().get(link).status_code == 404
    press(gm_client, fought, "link")
    assert reverse("watch", args=[fought.token]) != link

import pytest
from django.test import Client
from django.urls import reverse

from campaigns import accounts
from tests.campaigns.views.test_accounts import sign_up
from tests.factories import UserFactory, make_campaign


@pytest.fixture
def page(campaign):
    return reverse("co-gms", args=[campaign.slug])


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


@pytest.fixture
def co_gm(campaign):
    user = UserFactory()
    campaign.co_gms.add(user)
    return user


def test_an_invited_newcomer_gets_an_account_and_the_campaign(gm_client, campaign, page):
    shown = gm_client.post(page, {"invite": ""}, follow=True).text
    invitation = campaign.invitations.get()
    assert f"http://testserver/join/{invitation.token}/" in shown
    assert sign_up(Client(), invitation).url == campaign.get_absolute_url()
    assert campaign.co_gms.get().username == "ada"


def test_an_invited_gm_joins_as_themselves_but_not_by_only_looking(campaign):
    link = accounts.invite(campaign).get_absolute_url()
    friend = signed_in(user := UserFactory())
    assert f"Join as {user.username}" in friend.get(link).text
    assert not campaign.co_gms.exists()
    friend.post(link)
    assert campaign.co_gms.get() == user
    assert signed_in(UserFactory()).post(link).status_code == 404


def test_an_owner_who_tries_the_link_does_not_use_it_up(gm_client, campaign, page):
    assert gm_client.post(accounts.invite(campaign).get_absolute_url()).url == page
    assert campaign.invitations.exists()
    assert not campaign.co_gms.exists()


def test_an_owner_withdraws_only_their_own_links(gm_client, campaign, page):
    ours, theirs = accounts.invite(campaign), accounts.invite(make_campaign())
    for invitation in (ours, theirs):
        gm_client.post(page, {"withdraw": invitation.token})
    assert [Client().get(each.get_absolute_url()).status_code for each in (ours, theirs)] == [404, 200]


def test_a_removed_co_gm_is_shut_out_at_once(gm_client, co_gm, page):
    theirs = signed_in(co_gm)
    assert theirs.get(page).status_code == 200
    gm_client.post(page, {"remove": co_gm.username})
    assert theirs.get(page).status_code == 404


def test_a_co_gm_can_leave_but_not_invite_remove_or_see_links(campaign, co_gm, page):
    invitation = accounts.invite(campaign)
    theirs = signed_in(co_gm)
    assert invitation.token not in theirs.get(page).text
    for action in ({"invite": ""}, {"remove": co_gm.username}, {"withdraw": invitation.token}):
        assert theirs.post(page, action).status_code == 404
    theirs.post(page, {"leave": ""})
    assert not campaign.co_gms.exists()

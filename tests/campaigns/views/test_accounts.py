from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.db.models import F
from django.test import Client

from campaigns import accounts
from campaigns.models import Invitation
from tests.factories import UserFactory
from weather.errors import InputError

pytestmark = pytest.mark.django_db
PASSWORD = "rain on the moor"


def sign_up(client, invitation, username="ada", password=PASSWORD):
    fields = {"username": username, "password1": password, "password2": password}
    return client.post(invitation.get_absolute_url(), fields)


def sign_in(client, username="ada", password=PASSWORD):
    return client.post("/login/", {"username": username, "password": password}).status_code


@pytest.fixture
def ada():
    return User.objects.create_user("ada", password=PASSWORD)


def test_a_link_makes_one_account_and_signs_it_in(client):
    invitation = accounts.invite()
    assert client.get(invitation.get_absolute_url()).status_code == 200
    assert sign_up(client, invitation).url == "/"
    assert get_user(client).username == "ada"
    assert sign_up(Client(), invitation, "bob").status_code == 404
    assert User.objects.count() == 1


def test_a_link_expires_after_a_week(client):
    invitation = accounts.invite()
    Invitation.objects.update(created=F("created") - timedelta(days=7))
    assert sign_up(client, invitation).status_code == 404


@pytest.mark.parametrize(
    ("username", "password"),
    [("ADA", PASSWORD), ("Demo-1", PASSWORD), ("a\0", PASSWORD), ("bob", "password")],
)
def test_a_refused_account_leaves_the_link_working(client, ada, username, password):
    invitation = accounts.invite()
    assert sign_up(client, invitation, username, password).status_code == 422
    assert sign_up(client, invitation, "cy").status_code == 302


def test_of_two_who_open_a_link_together_only_one_gets_an_account():
    invitation = accounts.invite()
    accounts.accept(invitation, User(username="ada"))
    with pytest.raises(accounts.InvitationUsedError):
        accounts.accept(invitation, User(username="bob"))
    assert User.objects.count() == 1


def test_a_name_taken_at_the_last_moment_does_not_use_the_link_up(ada):
    with pytest.raises(InputError, match="taken"):
        accounts.accept(accounts.invite(), User(username="ada"))
    assert Invitation.objects.count() == 1


def test_the_first_run_link_outlasts_restarts_and_sample_accounts():
    first = accounts.first_run_invitation()
    UserFactory(username="demo-1a2b")
    assert accounts.first_run_invitation() == first


def test_the_first_run_link_is_nobodys_invitation_and_ends_with_any_first_account(client):
    for_a_friend = accounts.invite()
    first = accounts.first_run_invitation()
    assert first != for_a_friend
    sign_up(client, for_a_friend)
    assert client.get(first.get_absolute_url()).status_code == 404
    assert accounts.first_run_invitation() is None


def test_the_operator_invites_at_the_public_address(client, settings, capsys):
    settings.PUBLIC_URL = "https://weather.example.org"
    call_command("invite")
    invitation = Invitation.objects.get(campaign=None)
    assert capsys.readouterr().out == f"https://weather.example.org/join/{invitation.token}/\n"


def test_five_typos_lock_out_one_account_for_a_while_and_not_the_table(client, ada):
    User.objects.create_user("bob", password=PASSWORD)
    assert [sign_in(client, password="oops") for _ in range(5)] == [200, 200, 200, 200, 429]
    assert sign_in(client) == 429
    assert sign_in(client, "bob") == 302
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert sign_in(client) == 302


def test_changing_a_password_signs_out_the_other_devices_only(client, ada):
    phone = Client()
    phone.force_login(ada)
    client.force_login(ada)
    fields = {
        "old_password": PASSWORD,
        "new_password1": "snow in the pass",
        "new_password2": "snow in the pass",
    }
    assert client.post("/password/", fields).url == "/"
    assert get_user(client) == ada
    assert get_user(phone).is_anonymous
    assert sign_in(phone, password="snow in the pass") == 302


def test_a_reset_prints_a_new_password_and_lifts_a_lock_out(client, ada, capsys):
    for _ in range(5):
        sign_in(client, password="oops")
    call_command("reset_password", "ada")
    assert sign_in(client) == 200
    assert sign_in(client, password=capsys.readouterr().out.strip()) == 302


def test_resetting_an_unknown_account_lists_the_known(ada):
    with pytest.raises(CommandError, match="The accounts are: ada"):
        call_command("reset_password", "adda")


def test_a_page_says_so_while_the_database_is_down_and_works_again_after(client, ada):
    def fail(*arguments):
        raise OperationalError("the server closed the connection")

    client.force_login(ada)
    with connection.execute_wrapper(fail):
        response = client.get("/password/")
    assert response.status_code == 503
    assert "database" in response.text
    assert client.get("/password/").status_code == 200

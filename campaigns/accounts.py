"""GMs' accounts, invitations and password resets. There is no open sign-up, only one-time links."""

import secrets

from axes.utils import reset as lift_lockout
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction

from campaigns.command_line import typed
from campaigns.models import Campaign, Invitation
from campaigns.models.invitation import Invitations
from campaigns.models.keys import new_token
from weather.errors import InputError

DEMO_PREFIX = "demo-"
# No ordinary token has a dot in it.
FIRST_RUN_PREFIX = "first."


class InvitationUsedError(Exception):
    """Another request used the invitation first."""


def first_gm() -> User | None:
    """The account that set this install up."""
    return User.objects.exclude(username__startswith=DEMO_PREFIX).order_by("pk").first()


def has_a_gm() -> bool:
    return first_gm() is not None


def first_run_invitation() -> Invitation | None:
    """The link that makes the first account, for as long as there is none."""
    if has_a_gm():
        return None
    return first_run_invitations().unexpired().first() or invite(prefix=FIRST_RUN_PREFIX)


def first_run_invitations() -> Invitations:
    return Invitation.objects.filter(token__startswith=FIRST_RUN_PREFIX)


def invite(campaign: Campaign | None = None, *, prefix: str = "") -> Invitation:
    return Invitation.objects.create(campaign=campaign, token=prefix + new_token())


@transaction.atomic
def accept(invitation: Invitation, user: User) -> None:
    """Uses the link up, and saves the user if they are new."""
    was_unused, _ = Invitation.objects.filter(pk=invitation.pk).delete()
    if not was_unused:
        raise InvitationUsedError
    if user.pk is None:
        open_account(user)
    if invitation.campaign:
        invitation.campaign.co_gms.add(user)


def open_account(user: User) -> None:
    try:
        user.save()
    except IntegrityError as error:
        raise InputError("That name was taken a moment ago. Choose another.", field="username") from error
    first_run_invitations().delete()


def new_password() -> str:
    return secrets.token_urlsafe(12)


@transaction.atomic
def reset_password(username: str) -> str:
    """Returns a new random password. The change signs the account out everywhere."""
    user = account_named(username)
    password = new_password()
    user.set_password(password)
    user.save(update_fields=["password"])
    lift_lockout(username=username)
    return password


def account_named(username: str) -> User:
    if user := User.objects.filter(username=username).first():
        return user
    raise InputError(f"There is no account named {username!r}. {known_accounts()}")


def known_accounts() -> str:
    names = User.objects.order_by("username").values_list("username", flat=True)
    return f"The accounts are: {', '.join(names)}." if names else f"'{typed('serve')}' makes the first."

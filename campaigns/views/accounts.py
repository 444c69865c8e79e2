"""The pages for signing in, changing a password and accepting an invitation."""

from typing import Any

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.models import User
from django.contrib.auth.views import LoginView, PasswordChangeView
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy

from campaigns import accounts
from campaigns.access.campaigns import campaigns_of
from campaigns.forms.accounts import NewAccountForm, PasswordChangeForm
from campaigns.models import Campaign, Invitation
from campaigns.models.invitation import LIFETIME
from campaigns.views.acting import OK, REFUSED, posted
from weather.errors import InputError


class SignIn(LoginView):
    template_name = "accounts/login.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(is_first_run=not accounts.has_a_gm(), **context)


class ChangePassword(SuccessMessageMixin[Any], PasswordChangeView):
    form_class = PasswordChangeForm
    template_name = "accounts/password.html"
    success_url = reverse_lazy("home")
    success_message = "Your password is changed."


def join(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST uses the link up, because chat apps open links to preview them."""
    invitation = Invitation.objects.unexpired().filter(token=token).first()
    if invitation is None:
        return link_used(request)
    try:
        if invitation.campaign and isinstance(request.user, User):
            return join_signed_in(request, invitation, invitation.campaign, request.user)
        return join_with_new_account(request, invitation)
    except accounts.InvitationUsedError:
        return link_used(request)


def join_signed_in(
    request: HttpRequest, invitation: Invitation, campaign: Campaign, gm: User
) -> HttpResponse:
    if campaigns_of(gm).contains(campaign):
        messages.info(
            request, "You are a GM of this campaign already, so the link still works for someone else."
        )
        return redirect("co-gms", campaign.slug)
    if request.method != "POST":
        return render(request, "accounts/join.html", {"invited_to": campaign})
    accounts.accept(invitation, gm)
    return redirect(campaign)


def join_with_new_account(request: HttpRequest, invitation: Invitation) -> HttpResponse:
    form = NewAccountForm(posted(request))
    if form.is_valid():
        try:
            accounts.accept(invitation, form.save(commit=False))
        except InputError as error:
            form.add_error(error.field, str(error))
        else:
            login(request, form.instance, backend="django.contrib.auth.backends.ModelBackend")
            return redirect(invitation.campaign or "home")
    context = {"form": form, "invited_to": invitation.campaign}
    return render(request, "accounts/join.html", context, status=REFUSED if form.is_bound else OK)


def link_used(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/link_used.html", {"lifetime": LIFETIME}, status=404)

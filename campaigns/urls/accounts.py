"""The addresses for signing in, passwords, invitations, co-GMs and letting phones connect."""

from django.contrib.auth.views import LogoutView
from django.urls import path

from campaigns.views import accounts, co_gms, phones

urlpatterns = [
    path("login/", accounts.SignIn.as_view(), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("password/", accounts.ChangePassword.as_view(), name="password-change"),
    path("phones/", phones.phones_switch, name="phones"),
    path("join/<str:token>/", accounts.join, name="join"),
    path("c/<slug:slug>/gms/", co_gms.co_gms, name="co-gms"),
]

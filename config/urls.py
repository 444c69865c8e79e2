"""The root URL configuration. The addresses themselves are in `campaigns.urls`."""

from django.urls import include, path

urlpatterns = [path("", include("campaigns.urls"))]
handler404 = "campaigns.views.not_found.not_found"

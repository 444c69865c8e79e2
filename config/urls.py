"""The root URL configuration. The addresses themselves are in `campaigns.urls`."""

from django.urls import include, path

urlpatterns = [path("", include("campaigns.urls"))]

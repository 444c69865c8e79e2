"""Every address of the app, with one module for each part."""

from django.urls import include, path

from campaigns.views.manual import manual_page
from campaigns.views.units import choose_units

urlpatterns = [
    path("units/", choose_units, name="units"),
    path("help/", manual_page, name="help"),
    path("help/<slug:name>/", manual_page, name="help"),
    path("", include("campaigns.urls.accounts")),
    path("", include("campaigns.urls.world")),
    path("", include("campaigns.urls.play")),
    path("", include("campaigns.urls.players")),
    path("", include("campaigns.urls.climates")),
    path("", include("campaigns.urls.map")),
    path("", include("campaigns.urls.moving_in")),
    path("", include("campaigns.urls.journal")),
    path("", include("campaigns.urls.map_import")),
    path("", include("campaigns.urls.calendar")),
    path("", include("campaigns.urls.battles")),
]

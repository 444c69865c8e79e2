"""The addresses for importing and exporting a map."""

from django.urls import path

from campaigns.views.map_import import map_export, map_import

urlpatterns = [
    path("c/<slug:slug>/map/import/", map_import, name="map-import"),
    path("c/<slug:slug>/map/export.csv", map_export, name="map-export"),
]

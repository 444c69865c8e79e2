"""The addresses of the GM's and the players' maps, and of painting."""

from django.urls import path

from campaigns.views import map, map_painting

urlpatterns = [
    path("c/<slug:slug>/map/", map.gm_map, name="map"),
    path("c/<slug:slug>/map/grid/", map_painting.grid, name="map-grid"),
    path("c/<slug:slug>/map/paint/", map_painting.paint, name="map-paint"),
    path("c/<slug:slug>/map/paint/history/", map_painting.paint_history, name="map-paint-history"),
    path("p/<str:token>/map/", map.player_map, name="player-map"),
]

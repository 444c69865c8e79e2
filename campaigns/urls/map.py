"""The addresses of the GM's and the players' maps, of painting, and of the GM's picture."""

from django.urls import path

from campaigns.views import map, map_painting, picture, picture_files

urlpatterns = [
    path("c/<slug:slug>/map/", map.gm_map, name="map"),
    path("c/<slug:slug>/map/grid/", map_painting.grid, name="map-grid"),
    path("c/<slug:slug>/map/paint/", map_painting.paint, name="map-paint"),
    path("c/<slug:slug>/map/paint/history/", map_painting.paint_history, name="map-paint-history"),
    path("c/<slug:slug>/map/picture/", picture.picture_page, name="map-picture"),
    path("c/<slug:slug>/map/picture/line-up/", picture.line_up, name="map-picture-line-up"),
    path("c/<slug:slug>/map/picture/players/", picture.players_view, name="map-picture-players"),
    path("c/<slug:slug>/map/picture/remove/", picture.remove, name="map-picture-remove"),
    path("c/<slug:slug>/map/picture/whole.jpg", picture_files.whole, name="map-picture-file"),
    path(
        "c/<slug:slug>/map/picture/parties/<int:pk>/part.webp",
        picture_files.preview,
        name="map-picture-preview",
    ),
    path("p/<str:token>/map/", map.player_map, name="player-map"),
    path("p/<str:token>/map/picture.webp", picture_files.players_part, name="player-map-picture"),
]
